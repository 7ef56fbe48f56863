"""The whole model, and its file: built-in types and arrays, so that loading needs no scikit-learn."""

import zlib
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

import joblib
import numpy as np

from core.errors import UserError
from core.files import replacing
from core.model.curriculum import Curriculum
from core.model.estimator import Estimator
from core.model.norms import Norms
from core.model.paper import Paper
from core.text.pipeline import PIPELINE_VERSION

FILE_NAME = "model.joblib"
FORMAT_VERSION = 1

_PARTS = {"estimator": Estimator, "paper": Paper, "curriculum": Curriculum, "norms": Norms}


class ModelError(UserError):
    """The model file is missing, damaged or of another version."""


@dataclass(frozen=True)
class Model:
    version: str  # a hash: the same books and method give the same version
    unseen_levels: dict[str, float]  # each volume's level when its course was left out of the training
    estimator: Estimator
    paper: Paper
    curriculum: Curriculum
    norms: Norms

    def save(self, folder: Path) -> None:
        parts = {
            name: {field.name: getattr(getattr(self, name), field.name) for field in fields(kind)}
            for name, kind in _PARTS.items()
        }
        parts["about"] = {"version": self.version, "unseen_levels": self.unseen_levels}
        stored = {"format": [FORMAT_VERSION, PIPELINE_VERSION], "parts": parts}
        with replacing(folder / FILE_NAME) as file:
            joblib.dump(stored | {"checksum": _checksum(parts)}, file)

    @classmethod
    def load(cls, folder: Path) -> "Model":
        path = folder / FILE_NAME
        if not path.is_file():
            raise ModelError(f"there is no {FILE_NAME} in {folder}")
        try:
            stored = joblib.load(path)
            is_current = stored["format"] == [FORMAT_VERSION, PIPELINE_VERSION]
            is_whole = is_current and stored["checksum"] == _checksum(stored["parts"])
        except Exception as error:  # unpickling a damaged file can raise anything
            raise ModelError(f"{path} is damaged; train the model again") from error
        if not is_current:
            raise ModelError(f"{path} was made by another version of the program; train the model again")
        if not is_whole:
            raise ModelError(f"{path} is damaged; train the model again")
        parts = stored["parts"]
        return cls(**parts["about"], **{name: kind(**parts[name]) for name, kind in _PARTS.items()})


def _checksum(parts: dict[str, dict[str, Any]]) -> int:
    checksum = 0
    for part in parts.values():
        for name, value in part.items():
            content = np.ascontiguousarray(value).data if isinstance(value, np.ndarray) else repr(value).encode()
            checksum = zlib.crc32(content, zlib.crc32(name.encode(), checksum))
    return checksum
