"""What /addbook must know of a file before it takes it for a textbook. This runs in a worker."""

import re
from dataclasses import dataclass

from bot.home.added_books import AddedBooks
from core.catalogue.works import Work
from core.corpus.book import Book
from core.study import Study
from core.text.grades import edition_year, title_page_grades

# Whole commands: a novel is full of tushundim and topshirib.
_TASK_WORD = re.compile(
    r"topshiri[qg]|mashq|darsli[kg]|mavzu|(?:izohla|tushuntiri|aniqla|taqqosla|hisobla|yechi|bajari|yozi|topi|tuzi)ng$"
)
_TASK_SHARE = 0.0014  # nine in ten textbooks have more, and hardly any fiction


@dataclass(frozen=True)
class Inspection:
    book: Book
    title_page_grades: list[int]
    year: str  # of the edition, or empty
    sets_tasks: bool
    duplicate: str | None
    is_read_whole: bool
    work: Work | None


def inspect_textbook(study: Study, added: AddedBooks, name: str) -> Inspection:
    book = Book.of(name, study.text)
    duplicate = book.duplicate_among(added.each_book())
    tasks = study.digest.counts @ [bool(_TASK_WORD.match(word)) for word in study.text.vocabulary.strings()]
    return Inspection(
        book,
        title_page_grades(study.text.source),
        edition_year(study.text.source),
        sets_tasks=bool(tasks > _TASK_SHARE * len(study.digest)),
        duplicate=duplicate.name if duplicate else None,
        is_read_whole=not study.intake.document.unread_pages,
        work=study.work,
    )
