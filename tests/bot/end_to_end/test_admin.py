import json

import pytest

from tests.core.reading import makers
from tests.support.harness import ADMIN, User, until
from tests.support.texts import CRIME, ESSAY, RUSSIAN, STORY, shuffled

TEXTBOOK = shuffled(STORY + ESSAY + CRIME, 3000)
PASSAGE = " ".join(TEXTBOOK.split()[500:600])


def add(admin, text, caption="/addbook 8 adabiyot"):
    admin.send_file(makers.docx(text), caption=caption)
    return admin.reply().text


def retrain(admin):
    """Installs the new model, better or worse."""
    admin.ask("/retrain")
    result = admin.reply(120)
    return admin.press(result, "Baribir") if result.buttons else result


@pytest.mark.parametrize(
    "command", ["/stats", "/retrain", "/rollback", "/corpus", "/addbook 8 adabiyot", "/removebook x"]
)
def test_rights_rest_on_the_user_id(command, user):
    assert "faqat administratorlar" in user.ask(command).text


def test_only_the_admins_menu_has_their_commands(running):
    menus = until(lambda: len(calls := running.api.called("setMyCommands")) >= 2 and calls)
    assert ["stats" in [entry["command"] for entry in menu["commands"]] for menu in menus[:2]] == [False, True]
    assert menus[1]["scope"] == {"type": "chat", "chat_id": ADMIN}


def test_stats(user, admin):
    user.ask(STORY), user.ask(RUSSIAN)
    stats = admin.ask("/stats")
    assert all(line in stats.text for line in ("Bugun: 2 / 1", "4-sinf: 1", "not_uzbek: 1", "Darsliklar soni: 80"))
    assert admin.press(stats, "Grafik").fields["photo"].startswith(b"\x89PNG")
    assert admin.press(stats, "CSV").fields["document"].decode().splitlines()[1].endswith(";2;1;1")


def test_a_wrong_book_is_caught(admin):
    assert "9-sinf deb" in add(admin, "ADABIYOT\n9-sinf uchun\n" + TEXTBOOK)
    assert "o‘zbek tilida emas" in add(admin, RUSSIAN)
    assert "kamida 1000" in add(admin, STORY)
    assert "kabi izoh" in add(admin, TEXTBOOK, "/addbook 12 tarix")
    assert "qo‘shilmagan" in admin.ask("/removebook 8_algebra_2014").text


def test_a_book_is_added_learned_backed_up_and_removed(bot, tmp_path):
    admin, user = User(bot.start().api, ADMIN), User(bot.api)
    assert "bo‘lishi mumkin: Adabiyot" in admin.ask("/corpus").text
    assert "Qo‘shildi" in add(admin, TEXTBOOK, "/addbook Adabiyot 8-sinf 2-qism 2022")
    assert "bizda bor" in add(admin, TEXTBOOK.upper(), "/addbook 9 tarix")

    admin.ask("/retrain")
    assert "hozir o‘qitilyapti" in admin.ask("/retrain").text
    assert "darslikda bor" not in user.ask(PASSAGE).text
    result = admin.reply(120)
    assert "66 ta kitobda" in result.text
    assert "Darsliklar soni: 81" in (admin.press(result, "Baribir") if result.buttons else result).text
    verdict = user.ask(PASSAGE)
    assert "darslikda bor: Adabiyot, 8-sinf" in verdict.text

    assert bot.run("backup", "saved.zip").returncode == 0
    bot.stop()
    assert "already holds" in bot.run("restore", "saved.zip").stderr
    bot.settings["HOME"] = str(tmp_path / "new")
    assert "damaged" in bot.run("restore", "log").stderr
    assert bot.run("restore", "saved.zip").returncode == 0
    bot.start()
    assert "darslikda bor" in user.ask(PASSAGE).text and "3. " in user.ask("/history").text
    assert "7 kun" in user.press(verdict, "Qiyin gaplar").text  # a backup holds no quotations

    assert "Darsliklar soni: 80" in admin.ask("/rollback").text
    assert "darslikda bor" not in user.ask(PASSAGE).text
    assert "oldingi model yo‘q" in admin.ask("/rollback").text
    assert "O‘chirildi" in admin.ask("/removebook 8 adabiyot").text
    assert "Darsliklar: 80" in admin.ask("/corpus").text


def test_a_worse_model_waits_for_a_yes(bot):
    admin = User(bot.start().api, ADMIN)
    add(admin, shuffled(ESSAY, 3000), "/addbook 2 huquq")
    add(admin, shuffled(STORY, 3000), "/addbook 11 adabiyot")
    admin.ask("/retrain")
    question = admin.reply(120)
    assert "o‘rnatilmadi" in question.text and "Darsliklar soni: 80" in admin.ask("/stats").text
    assert "Darsliklar soni: 82" in admin.press(question, "Baribir").text


def test_a_failed_retraining_leaves_the_old_model(bot):
    admin = User(bot.start().api, ADMIN)
    (bot.home / "books" / "originals").mkdir(parents=True)
    (bot.home / "books" / "originals" / "8_tarix_added-1").write_bytes(b"%PDF-1.4 broken")
    assert "eskisi ishlayveradi" in retrain(admin).text
    assert admin.ask(STORY).buttons


def test_retraining_recovers_from_a_kill_a_damaged_model_and_an_upgrade(bot):
    admin = User(bot.start().api, ADMIN)
    admin.ask("/retrain")
    bot.kill()
    bot.start()
    assert "boshlandi" in admin.reply().text and "✅" in admin.reply(120).text

    bot.stop()
    next(bot.home.glob("models/*/model.joblib")).write_bytes(b"damaged")
    bot.start().stop()  # before the new training can end
    bot.start()
    assert admin.ask(STORY).buttons and "Saqlangan model ochilmadi" in admin.reply(120).text

    bot.stop()
    history = bot.home / "models" / "history.json"
    history.write_text(json.dumps(json.loads(history.read_text()) | {"shipped": "older"}))
    bot.start()
    assert "yangi darslik ma’lumotlari" in admin.reply(120).text


def test_real_novels_are_graded_before_and_after_retraining(shared, bot):
    admin = User(bot.start().api, ADMIN)

    def verdicts():
        for name in ("teen_shum-bola.txt", "teen_garri-potter-1.txt"):
            admin.send_file((shared / "literature" / name).read_bytes(), name)
            yield admin.reply().text

    before = list(verdicts())
    assert [text.splitlines()[0] for text in before] == ["📗 7-sinfga mos", "📗 6-sinfga mos"]
    assert "Bugun: 2 / 1" in admin.ask("/stats").text and "✅" in retrain(admin).text
    assert list(verdicts()) == before
