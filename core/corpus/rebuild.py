"""Making the files of `data/` that come from books."""

from pathlib import Path

import numpy as np

from core import resources
from core.corpus import shelf
from core.corpus.book import SUFFIX, Book
from core.corpus.folder import read_text, read_textbooks
from core.files import files_in
from core.text import lexicon


def rebuild(textbooks: Path, literature: Path | None, out: Path) -> int:
    """Returns how many books were digested. The common words need both folders: Navoiy is in no textbook whole."""
    books = [book for book, _ in read_textbooks(textbooks)]
    _replace_all(books, out / resources.TEXTBOOK_DIGESTS.name)
    if literature:
        works = [Book.of(path.stem, read_text(path)) for path in files_in(literature) if path.stem in shelf.shelf()]
        _replace_all(works, out / shelf.FOLDER)
        books += works
        np.save(out / lexicon.FILE_NAME, lexicon.common_keys_of([book.digest.skeletons for book in books]))
    return len(books)


def _replace_all(books: list[Book], folder: Path) -> None:
    for old in folder.glob(f"*{SUFFIX}"):
        old.unlink()
    for book in books:
        book.save(folder)
