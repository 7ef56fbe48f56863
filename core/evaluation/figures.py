"""Every figure of `sinf evaluate`."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from core.corpus.book import Book
from core.evaluation.literature import literature_test
from core.evaluation.readers import readers_test
from core.evaluation.running_text import artefact_test, passage_test
from core.evaluation.seen import corpus_statistics, seen_test
from core.evaluation.unseen import unseen_test
from core.evaluation.written_texts import ladders_test, read_rows, topics_test
from core.text.pipeline import Text
from core.training.trainer import Trainer


def all_figures(books: Sequence[Book], texts: Mapping[str, Text], checks: Sequence[Path] = ()) -> dict[str, Any]:
    """`texts` is empty when there are only digests. Each of `checks` is a table of topic texts or of ladders."""
    tables = {path.stem: read_rows(path) for path in checks}
    trainer = Trainer(books)
    without = {course: trainer.without_course(course) for course in trainer.courses()}
    figures = {
        "model": trainer.model.version,
        "corpus": corpus_statistics(trainer.books),
        "seen": seen_test(trainer.books, trainer.model),
        "unseen": unseen_test(trainer.courses(), without, texts),
        "reader_works": readers_test(trainer),
        "literature": literature_test(trainer.model),
        "checks": {
            name: ladders_test(rows, trainer.model) if "rung" in rows[0] else topics_test(rows, trainer.model, without)
            for name, rows in tables.items()
        },
    }
    if texts:
        figures |= {"passages": passage_test(texts, trainer.model), "artefacts": artefact_test(texts, trainer.model)}
    return figures
