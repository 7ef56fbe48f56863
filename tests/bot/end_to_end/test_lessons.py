import io

import docx
import pytest

from bot.i18n import LANGUAGES
from tests.support.texts import ESSAY, STORY, shuffled
from tests.support.wording import says

BOOK = "\n\n".join(
    f"{number}-bob\n\n{text}" for number, text in enumerate([shuffled(STORY, 900), shuffled(ESSAY, 900), STORY * 2], 1)
)


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("nega", "A middling text"),
        ("5-sinf uchun qiyin sozlar", "Words to explain first"),
        ("uchta usul", "Second opinion"),
        ("necha soatda oqiladi", "In grade {grade} it takes"),
        ("5-sinfga moslab ber", "Split these sentences"),
        ("10 yoshga boladimi", "Too hard {"),
    ],
)
def test_what_a_button_does_can_be_asked_in_words(question, expected, user):
    user.ask(ESSAY)
    assert says(user.ask(question), expected)


def test_a_chapter_is_picked_and_becomes_a_handout_in_the_teachers_script(user):
    user.press(user.ask("/language"), LANGUAGES["uz_Cyrl"])
    user.send_file(BOOK.encode())
    user.reply()
    chapter = user.press(user.ask("qaysi bobini oqitay"), "2")
    handout = docx.Document(io.BytesIO(user.press(chapter, "handout").fields["document"]))
    printed = " ".join(paragraph.text for paragraph in handout.paragraphs)
    assert "ҳуқуқий" in printed and "Сардор" not in printed


def test_a_bare_number_answers_the_question_for_a_grade_and_an_edit_is_compared(user):
    assert says(user.press(user.press(user.ask(ESSAY), "more"), "adapt"), "For which grade?")
    assert says(user.ask("6"), "To make it easier ", grade=6)
    assert says(user.ask(ESSAY.replace(" va ", ". Yana ")), "Level before your changes", grade=6)


def test_a_dictation_comes_from_the_text(user):
    user.ask(STORY)
    assert "Sardor" in user.ask("3-sinfga 40 so‘zlik diktant kerak").text


def test_a_deleted_text_is_asked_for_again(user):
    sent = user.send(STORY)
    verdict = user.reply()
    del user.api.messages[user.id, sent["message_id"]]
    assert says(user.press(verdict, "handout"), "I do not keep texts")
