import pytest

from bot.i18n import LANGUAGES
from tests.support.harness import User, until
from tests.support.texts import ESSAY, STORY, shuffled

BOOK = (shuffled(STORY, 3000) + "\n" + shuffled(ESSAY, 1000) + "\n" + ESSAY).encode()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_button_answers_in_every_language(language, user):
    user.press(user.ask("/language"), LANGUAGES[language])
    user.send_file(BOOK)
    verdict = user.reply()
    replies = {
        data.partition(":")[0]: user.press(verdict, label)
        for label, data in verdict.buttons.items()
        if "👍" not in label
    }
    assert "120" in replies["why"].text and "1. " in replies["hard"].text
    assert replies["chart"].fields["photo"].startswith(b"\x89PNG") and "75–100%" in replies["chart"].text
    assert "liberallashtirish" in user.press(replies["words"], "Excel").fields["document"].decode("utf-8-sig")
    assert {"uz": "sinf", "uz_Cyrl": "синф", "ru": "класс", "en": "grade"}[language] in verdict.text


def test_ratings_reach_the_statistics(user, admin):
    verdict = user.ask(STORY)
    assert "Rahmat" in user.notice(verdict, verdict.buttons["👍 To‘g‘ri"])
    choices = user.press(user.ask(STORY), "Menimcha")
    user.notice(choices, choices.buttons["9"])
    assert "fikri: 2 ta. Javobga qo‘shilganlar — 50%" in admin.ask("/stats").text


def test_no_button_opens_another_users_result(user, running):
    verdict, stranger = user.ask(ESSAY), User(running.api)
    own = stranger.ask(STORY)
    number = verdict.buttons["❓ Nega?"].split(":")[1]
    for name in ("why", "words", "glossary", "hard", "chart", "methods", "open", "vote", "differ"):
        assert "boshqa kishiniki" in stranger.notice(own, f"{name}:{number}:5")
    for forged in (
        "",
        "why",
        "why:1e9:5",
        "why:" + "9" * 30 + ":5",
        "stats-csv:",
        "install:../..",
        "language:xx",
        "\0",
    ):
        stranger.notice(own, forged)
    assert not stranger.unread
    assert "So‘rayotgan matningizni" in stranger.ask("/check 5", reply_to_message=verdict.message).text


def test_forget_erases_every_trace(user, running):
    user.send_file((STORY + " maxfiyso‘zcha" * 2).encode(), "maxfiy-fayl.txt")
    verdict = user.reply()
    assert "maxfiy-fayl.txt" in user.ask("/history").text and "7 kun" in user.ask("/privacy").text
    user.ask("/forget")
    assert "yo‘q" in user.ask("/history").text and "o‘chirilgan" in user.notice(verdict, verdict.buttons["❓ Nega?"])
    assert (
        running.sql("SELECT id FROM users WHERE id = ?1 UNION SELECT id FROM queries WHERE user_id = ?1", user.id) == []
    )
    until(lambda: b"maxfiy" not in running.stored_bytes())


def test_the_log_holds_the_facts_and_the_text_is_erased(user, running):
    user.ask(STORY)
    [row] = running.sql(
        "SELECT kind, size, grade, reason, seconds > 0, length(model) FROM queries WHERE user_id = ?", user.id
    )
    assert row == ("text", len(STORY.strip()), 4, None, 1, 8)
    until(lambda: b"Bobosining hovlisi" not in running.stored_bytes() and b"Sinov" not in running.stored_bytes())


def test_buttons_outlive_the_process_and_their_quotations_expire(bot):
    user = User(bot.start().api)
    verdict = user.ask(ESSAY)
    bot.stop()
    bot.start()
    assert "Fuqarolik jamiyati" in user.press(verdict, "Qiyin gaplar").text
    bot.sql("UPDATE details SET expires = 0")
    assert "7 kun" in user.press(verdict, "Qiyin gaplar").text
