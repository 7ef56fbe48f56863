"""What stands behind a verdict's buttons."""

from bot.i18n import Translator
from core.explaining.explanation import WORDS_PER_MINUTE, Explanation, known_up_to, reading_minutes
from core.explaining.profile import Stretch
from core.export.spreadsheet import Cell, spreadsheet
from core.grading.report import Report
from core.model.estimator import PRIMARY
from core.model.norms import NEVER

_WORDS_SHOWN = 20


def why(_: Translator, report: Report, explanation: Explanation, grade: int) -> str:
    grade = max(grade, PRIMARY)
    own, usual = explanation.measures(grade, known_up_to(report, grade))
    hours, minutes = divmod(reading_minutes(report), 60)
    time = _("{hours} h {minutes} min", hours=hours, minutes=minutes) if hours else _("{minutes} min", minutes=minutes)
    lines = [
        _("<b>Beside the textbooks of grade {grade}</b>", grade=grade),
        _(
            "• Words in a sentence: {own} (usually {usual})",
            own=_.number(own.sentence_length),
            usual=_.number(usual.sentence_length),
        ),
        _(
            "• Letters in a word: {own} (usually {usual})",
            own=_.number(own.word_length, 1),
            usual=_.number(usual.word_length, 1),
        ),
        _("• New words: {own} (usually {usual})", own=f"{own.new_words:.0%}", usual=f"{usual.new_words:.0%}"),
        _("• Reading time: about {time}, at {speed} words a minute", time=time, speed=WORDS_PER_MINUTE),
        "",
        _("The grade comes from the words and their endings: I compare them with those of each grade’s textbooks.")
        if report.basis == "estimate"
        else _("The grade is that of the textbook in which this text is printed."),
    ]
    return "\n".join(lines)


def new_words(_: Translator, explanation: Explanation, grade: int) -> str:
    words = explanation.words_to_teach(grade)
    if not words:
        return _("I found no new words here beyond our textbooks up to grade {grade}.", grade=grade)
    lines = [_("<b>Words to explain first</b>")]
    lines += [
        _("• {word}", word=word.forms[0]) + (f" ({word.uses})" if word.uses > 1 else "")
        for word in words[:_WORDS_SHOWN]
    ]
    note = _(
        "These are not found in our textbooks up to grade {grade}. We do not have every textbook, "
        "so pupils may know some of them. In brackets: how often a word is used.",
        grade=grade,
    )
    return "\n".join([*lines, "", note])


def glossary(_: Translator, explanation: Explanation, grade: int) -> bytes:
    rows: list[list[Cell]] = [[_("Word"), _("Uses"), _("Other forms"), _("First grade in our textbooks")]]
    rows += [
        [word.forms[0], word.uses, " / ".join(word.forms[1:]), None if word.first_grade == NEVER else word.first_grade]
        for word in explanation.words_to_teach(grade)
    ]
    return spreadsheet(rows, _.decimal_comma)


def hard_sentences(_: Translator, explanation: Explanation) -> str:
    if not explanation.hard_sentences:
        return _("No sentence stands out as hard.")
    numbered = [
        _("{number}. {text}", number=number, text=text) for number, text in enumerate(explanation.hard_sentences, 1)
    ]
    return "\n\n".join([_("<b>The hardest sentences</b>"), *numbered])


def chart_words(_: Translator) -> dict[str, str]:
    return {
        "title": _("Difficulty from start to end"),
        "x": _("Share of the text"),
        "y": _("Grade"),
        "easiest": _("easiest"),
        "hardest": _("hardest"),
    }


def chart_caption(_: Translator, stretches: list[Stretch]) -> str:
    def located(stretch: Stretch) -> str:
        where = _("{start}–{end}% of the text", start=stretch.start, end=stretch.end)
        if stretch.page:
            where += _(", from page {page} of the file", page=stretch.page)
        return where + (f": «{stretch.opening}…»" if stretch.opening else "")

    easiest, hardest = (pick(stretches, key=lambda stretch: stretch.level) for pick in (min, max))
    lines = [
        _("🟢 <b>Easiest:</b> {where}", where=located(easiest)),
        _("🔴 <b>Hardest:</b> {where}", where=located(hardest)),
        _("The shaded band is the range for the whole text."),
    ]
    return "\n".join(lines)


def methods(_: Translator, report: Report) -> str:
    given = report.methods
    return _(
        "<b>Second opinion: three methods from a research paper</b>\n"
        "• Linear regression: grade {regression}\n"
        "• Nearest neighbours (k-NN): grade {knn}\n"
        "• Cosine similarity: grade {cosine}\n\n"
        "They look mostly at the topic, and on a new book they miss by about two grades. Trust the main answer more.",
        regression=given.linear_regression,
        knn=given.knn,
        cosine=", ".join(map(str, given.cosine)),
    )
