"""Making the files of `data/` that come from books."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from core import resources
from core.catalogue.fingerprints import save_fingerprints
from core.corpus import library
from core.corpus.book import SUFFIX, Book
from core.corpus.names import CorpusError
from core.files import files_in
from core.text import lexicon
from core.training.folder import read_text, read_textbooks


def rebuild(textbooks: Path, literature: Path | None, general: Path | None, out: Path) -> int:
    """Returns how many books were digested. The fingerprints and word lists need all three folders."""
    books = [book for book, _ in read_textbooks(textbooks)]
    tests, trainers = (_read_works(folder) if folder else [] for folder in (literature, general))
    printed, works = np.unique(np.concatenate([book.digest.run_hashes for book in books])), tests + trainers
    _replace_all(books, out / resources.TEXTBOOK_DIGESTS.name)
    if tests:  # nothing need be kept out of their samples
        _replace_all([library.sample_of(book, printed[:0]) for book in tests], out / resources.LITERATURE_DIGESTS.name)
    if trainers:
        _replace_all([library.sample_of(book, printed) for book in trainers], out / resources.LIBRARY_DIGESTS.name)
    if literature and general:
        save_fingerprints(works, out)
        np.save(out / lexicon.COMMON_WORDS, library.common_words(books + works))
        np.save(out / lexicon.FAMILIAR_WORDS, library.familiar_words(works))
    return len(books + works)


def _read_works(folder: Path) -> list[Book]:
    paths = [path for path in files_in(folder) if path.suffix != ".list"]
    if not paths:
        raise CorpusError(f"{folder}: no such folder, or no books in it")
    return [Book.of(path.stem, read_text(path)) for path in paths]


def _replace_all(books: Iterable[Book], folder: Path) -> None:
    for old in folder.glob(f"*{SUFFIX}"):
        old.unlink()
    for book in books:
        book.save(folder)
