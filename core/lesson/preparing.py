"""Each thing that a teacher may ask of a text, as one function that the bot and the command both run in a worker."""

from enum import Enum

from core.explaining.wording import Word
from core.lesson.adapting import Advice, advise
from core.lesson.glossary import examples
from core.lesson.handout import make_handout
from core.lesson.passages import DEFAULT_WORDS, Passage, find_passages
from core.study import Study


class Shortfall(Enum):
    """What a handout lacks of its source, as the command says it."""

    EXCERPT = "The text is long, so it holds one passage. For a chapter, see `sinf chapters` and --chapter."
    LAYOUT = "Only the file's text is in it. Compare any formulas, tables and pictures with the original."
    SCAN = "The text was read from pictures, so proofread it."
    UNREAD = "Some pages could not be read, and are not in it."
    SCRIPT = "Your document stays in its own script, so that its formulas and layout are kept."


def sentences_with(study: Study, words: list[Word]) -> list[str]:
    return examples(words, study.wording)


def passages(study: Study, grade: int, length: int | None) -> list[Passage]:
    """With no length asked for, a short text is its own dictation, and a shorter passage is better than none."""
    lengths = [length] if length else [min(each, len(study.digest)) for each in (DEFAULT_WORDS, 80, 50, 30)]
    found = (find_passages(study.main_wording, study.model.scale, grade, each) for each in dict.fromkeys(lengths))
    return next(filter(None, found), [])


def advice(study: Study, grade: int) -> tuple[float, Advice]:
    """With the level as it is now."""
    return study.report.level, advise(study.wording, grade)


def handout(study: Study, grade: int, script: str) -> tuple[bytes, list[Shortfall]]:
    """The Word file, and how it differs from what was sent."""
    from core.lesson import own_document, word_file  # python-docx is slow to import

    made, document = make_handout(study, grade), study.intake.document
    is_whole, is_in_its_script = not (made.is_excerpt or study.chapter), study.text.script == script
    own = own_document.opened(document.word_file) if document.word_file and is_whole else None
    is_plain = bool(own and not own_document.holds_more_than_text(own)) or not document.has_layout
    if is_plain and not (made.is_worksheet and is_in_its_script):
        own = None
    shortfalls = {
        Shortfall.EXCERPT: made.is_excerpt,
        Shortfall.LAYOUT: not (own or is_plain) and (made.is_worksheet or not study.work),
        Shortfall.SCAN: bool(document.scanned_pages),
        Shortfall.UNREAD: bool(document.unread_pages) and not own,
        Shortfall.SCRIPT: own is not None and not is_in_its_script,
    }
    return word_file.handout_docx(made, script, own), [each for each, is_so in shortfalls.items() if is_so]
