"""A digested book, and its file: plain compressed arrays with no pickle and no running text."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from core.arrays import Ints
from core.corpus.names import BookName, CorpusError
from core.corpus.pages import printed_pages
from core.digest import Digest, sorted_by_passage
from core.files import replacing
from core.text import words
from core.text.pipeline import PIPELINE_VERSION, Text
from core.text.sentences import sentence_length, sentence_starts
from core.text.spelling import skeleton

SUFFIX = ".npz"
_DUPLICATE = 0.7  # two extractions of one PDF share about 0.9 of their runs, and two editions about 0.1


@dataclass(frozen=True)
class Book:
    name: str
    digest: Digest
    pages: Ints  # (pages, 2) first word and printed number
    sentence_length: float

    @classmethod
    def of(cls, name: str, text: Text) -> "Book":
        digest = Digest.of(text)
        return cls(name, digest.part(0, len(digest)), printed_pages(text), sentence_length(text, sentence_starts(text)))

    @property
    def label(self) -> BookName:
        return BookName.parse(self.name)

    def duplicate_among(self, books: Iterable["Book"]) -> "Book | None":
        """A book that holds nearly all of this one. A revised edition shares less, and counts as new."""
        own = np.unique(self.digest.run_hashes)
        return next((book for book in books if np.isin(own, book.digest.run_hashes).mean() > _DUPLICATE), None)

    def save(self, folder: Path) -> None:
        # Alphabetical words and small differences compress to half of what keys and positions would.
        order = self.digest.vocabulary.argsort()
        bags = sorted_by_passage(order.argsort()[self.digest.bags])
        steps = np.diff(bags, prepend=0).astype("<i4")
        with replacing(folder / (self.name + SUFFIX)) as file:
            np.savez_compressed(
                file,
                version=PIPELINE_VERSION,
                vocabulary=np.frombuffer(words.join(self.digest.vocabulary[order]), dtype=np.uint8),
                bag_steps=steps.view(np.uint8).reshape(-1, 4).T.copy(),
                run_hashes=self.digest.run_hashes,
                run_steps=np.diff(self.digest.run_positions, prepend=0),
                mention_positions=[position for position, _ in self.digest.mentions],
                mention_stems=[stem for _, stem in self.digest.mentions],
                script=self.digest.script,
                pages=self.pages,
                sentence_length=self.sentence_length,
            )

    @classmethod
    def load(cls, path: Path) -> "Book":
        with np.load(path) as stored:
            if stored["version"] != PIPELINE_VERSION:
                raise CorpusError(f"{path.name} was digested by another version of the program")
            vocabulary = words.split(stored["vocabulary"].tobytes())
            keys = words.keys(vocabulary)
            order = keys.argsort()
            bags = sorted_by_passage(order.argsort()[stored["bag_steps"].T.copy().view("<i4").cumsum()])
            runs = stored["run_hashes"], stored["run_steps"].cumsum()
            mentions = tuple(zip(stored["mention_positions"].tolist(), stored["mention_stems"].tolist(), strict=True))
            digest = Digest(
                vocabulary[order],
                keys[order],
                skeleton(vocabulary[order]),
                bags,
                *runs,
                mentions,
                str(stored["script"]),
            )
            return cls(path.name.removesuffix(SUFFIX), digest, stored["pages"], float(stored["sentence_length"]))


def load_books(folder: Path) -> list[Book]:
    return [Book.load(path) for path in sorted(folder.glob(f"*{SUFFIX}"))]
