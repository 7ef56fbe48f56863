"""Every figure of `sinf evaluate`."""

from collections.abc import Mapping, Sequence
from typing import Any

from core.corpus.book import Book
from core.evaluation.literature import literature_test
from core.evaluation.running_text import artefact_test, passage_test
from core.evaluation.seen import corpus_statistics, seen_test
from core.evaluation.unseen import unseen_test
from core.text.pipeline import Text
from core.training.trainer import Trainer


def evaluate(books: Sequence[Book], texts: Mapping[str, Text]) -> dict[str, Any]:
    """`texts` is empty when there are only digests."""
    trainer = Trainer(books)
    figures = {
        "model": trainer.model.version,
        "corpus": corpus_statistics(trainer.books),
        "seen": seen_test(trainer.books, trainer.model),
        "unseen": unseen_test(trainer, texts),
        "literature": literature_test(trainer.model),
    }
    if texts:
        figures |= {"passages": passage_test(texts, trainer.model), "artefacts": artefact_test(texts, trainer.model)}
    return figures
