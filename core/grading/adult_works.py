"""Recognising the shelf's adult novels in what a user sends: no word list catches them all."""

from functools import cache

from core.corpus.shelf import shelf
from core.digest import Digest
from core.model.curriculum import Curriculum
from core.training.curriculum import fit_curriculum


def adult_work(digest: Digest) -> str | None:
    """The name of the novel that holds most of the text."""
    return next((match.book for match in _index().find(digest) if match.holds_most), None)


@cache
def _index() -> Curriculum:
    return fit_curriculum([work.book() for work in shelf().values() if work.audience == "adult"])
