import os
from pathlib import Path

import pytest
from hypothesis import settings

from core import resources
from core.model.model import Model
from core.reading import read

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """The folder of real books, which cannot be part of the project."""
    folder = os.environ.get("SINF_SHARED")
    if not folder:
        pytest.skip("SINF_SHARED does not name the folder of real books")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def model():
    return Model.load(resources.SHIPPED_MODEL)


@pytest.fixture(scope="session")
def real_text(shared):
    """A textbook or a work of literature, by its name."""
    return lambda name: read(next(shared.glob(f"*/{name}.txt")).read_bytes()).text
