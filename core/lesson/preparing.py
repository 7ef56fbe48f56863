"""Each thing that a teacher may ask of a text, as one function that the bot and the command both run in a worker."""

from pathlib import PurePath

from core.explaining.wording import Word
from core.lesson.adapting import Advice, advise
from core.lesson.glossary import examples
from core.lesson.handout import make_handout, without_heading
from core.lesson.passages import DEFAULT_WORDS, Passage, find_passages
from core.study import Study


def sentences_with(study: Study, words: list[Word]) -> list[str]:
    return examples(words, study.wording)


def passages(study: Study, grade: int, length: int | None) -> list[Passage]:
    """With no length asked for, a short text is its own dictation, and a shorter passage is better than none."""
    lengths = [length] if length else [min(each, len(study.digest)) for each in (DEFAULT_WORDS, 80, 50, 30)]
    found = (find_passages(study.wording, study.model.scale, grade, each) for each in dict.fromkeys(lengths))
    return next(filter(None, found), [])


def advice(study: Study, grade: int) -> tuple[float, Advice]:
    """With the level as it is now."""
    return study.report.level, advise(study.wording, grade)


def handout(study: Study, grade: int, script: str) -> tuple[bytes, bool]:
    """The Word file, and whether it holds only a passage of the text."""
    from core.lesson.word_file import handout_docx  # python-docx is slow to import

    named = study.work.title if study.work else PurePath(study.file_name).stem.replace("_", " ").strip("- ")
    chapter = study.chosen_chapter.title if study.chosen_chapter else ""
    heading, body = without_heading(study.wording, chapter)
    title = ". ".join(filter(None, [named, chapter])) if study.work or chapter else heading or named
    made = make_handout(body, study.model.scale, grade, title or "Matn")
    return handout_docx(made, script), made.is_excerpt
