import pytest

from core.limits import MEGABYTE
from tests.core.reading import makers
from tests.support.api_server import BOT
from tests.support.harness import User, until
from tests.support.texts import CRIME, ESSAY, RUSSIAN, STORY, shuffled

PRIMARY = "📗 Boshlang‘ich sinflarga mos"
STICKER = {"file_id": "s", "file_unique_id": "s", "type": "regular", "width": 1, "height": 1}


def test_start_is_in_uzbek_and_offers_an_example(user):
    welcome = user.ask("/start")
    assert welcome.text.startswith("Assalomu alaykum") and "Русский" in welcome.buttons
    assert "Bobomning bog‘i" in user.press(welcome, "Namuna").text
    assert user.reply().text.startswith(PRIMARY)


def test_a_text_gets_a_grade_and_three_textbooks_on_one_screen(user):
    verdict = user.ask(STORY)
    assert verdict.text.startswith(PRIMARY) and verdict.text.count("%") == 3 and len(verdict.text) < 600
    assert user.press(verdict, "Uch usul").text.count("-sinf") == 3


def test_a_file_name_stays_text(user):
    user.send_file(makers.docx(STORY), "<b>insho & *x*.docx")
    assert "<b>insho & *x*.docx · 220" in user.reply().text


def test_a_theme_warning_leads(user):
    first, second, *_ = user.ask(CRIME).text.splitlines()
    assert "mos" not in first and second.startswith("⚠️") and "jinoyat" in second


@pytest.mark.parametrize(
    ("send", "expected"),
    [
        (lambda user: user.send_file(b""), "matn yo‘q"),
        (lambda user: user.send_file(bytes(range(256)) * 50), "o‘qiy olmayman"),
        (lambda user: user.send_file(b"x", stated={"file_size": 21 * MEGABYTE}), "20 MB"),
        (lambda user: user.send_file(b"x" * 21 * MEGABYTE, stated={"file_size": 5}), "20 MB"),
        (lambda user: user.send_file(b"x", stated={"file_id": "gone"}), "topilmadi"),
        (lambda user: user.send(sticker=STICKER | {"is_animated": False, "is_video": False}), "Matn, sahifa surati"),
        (lambda user: user.send(RUSSIAN), "o‘zbek tilida emas"),
        (lambda user: user.send(" ".join(STORY.split()[:20])), "Kamida 30"),
        (lambda user: user.send("Salom, qalaysiz?"), "/help"),
        (lambda user: user.send("Katta rahmat!"), "Arzimaydi"),
        (lambda user: user.send(rich_message={"blocks": []}), "Matn, sahifa surati"),
        (lambda user: user.send(" ".join(STORY.split()[2:19]) + "\n5-sinfga mosmi?"), "Kamida 30"),
        (lambda user: user.send("/nima"), "/help"),
        (lambda user: user.send("/check 14"), "11-sinfgacha"),
        (lambda user: user.send("6-sinfga mosmi?"), "So‘rayotgan matningizni"),
        (lambda user: user.send("Sariq devni minib nechanchi sinfga mos?"), "Faylini"),
    ],
)
def test_what_cannot_be_graded_gets_guidance(send, expected, user):
    send(user)
    reply = user.reply()
    assert expected in reply.text and not reply.buttons


@pytest.mark.parametrize(
    "ask",
    [
        lambda user: user.send(f"Bu matn 11-sinfga mos keladimi?\n{STORY}"),
        lambda user: user.send(f"/check 11 {STORY}"),
        lambda user: user.send_file(STORY.encode(), caption="/check 11"),
        lambda user: user.send_file(STORY.encode(), caption="подойдёт для 11 класса?"),
        lambda user: (user.ask(ESSAY), user.ask("Quyidagi matn 11-sinfga mosmi?"), user.send(STORY)),
        lambda user: user.send_photo(b"not read", caption=f"{STORY}\n11-sinfga mosmi?"),
        lambda user: user.send("XI sinf", reply_to_message=user.message(text=STORY)),
        lambda user: (user.ask(STORY), user.send("o‘n birinchi sinf uchun bo‘ladimi")),
        lambda user: user.send("/check 11", reply_to_message=[user.ask(STORY), user.ask(ESSAY)][0].message),
    ],
)
def test_every_way_to_ask_about_a_grade(ask, user):
    ask(user)
    reply = user.reply().text
    assert reply.startswith("🟢 11-sinf uchun oson") and "220 ta so‘z" in reply


@pytest.mark.parametrize("refused", [RUSSIAN, "Sariq devni minib nechanchi sinfga mos?"], ids=["text", "title"])
def test_a_follow_up_to_a_refusal_is_not_answered_about_an_older_text(refused, user):
    user.ask(STORY), user.ask(refused)
    assert "So‘rayotgan matningizni" in user.ask("/check 6").text


def test_an_early_question_is_about_the_next_text_alone(user):
    user.ask("Quyidagi matn 9-sinfga mosmi?")
    assert "11-sinf uchun" in user.ask(f"/check 11 {STORY}").text
    assert user.ask(STORY).text.startswith(PRIMARY)


def test_a_long_paste_gets_one_verdict(user):
    parts = [user.send(shuffled(STORY, words, seed)) for seed, words in enumerate((400, 400, 50))]
    assert "850 ta so‘z" in user.reply().text
    assert "850 ta so‘z" in user.ask("6-sinfga mosmi?", reply_to_message=parts[-1]).text


def test_a_groups_paste_names_the_bot_only_in_its_first_part(running):
    member = User(running.api, group=-6)
    member.send(f"@{BOT['username']} {shuffled(STORY, 400)}")
    assert "450 ta so‘z" in member.ask(shuffled(STORY, 50, 1)).text


def test_a_long_polite_question_is_not_graded_as_a_text(user):
    question = (
        "Assalomu alaykum, hurmatli bot. Men viloyatimizdagi maktabda ona tili va adabiyot fanidan dars beraman. "
        "Kelgusi hafta ochiq dars o‘tishim kerak edi. Shunga Shum bola asarini 6-sinf o‘quvchilariga bersam bo‘ladimi "
        "yoki ularga og‘irlik qiladimi? Iltimos, maslahat bering, oldindan katta rahmat."
    )
    reply = user.ask(question).text
    assert reply.startswith("🟡 6-sinf") and "«Shum bola»" in reply


def test_the_primary_grades_are_not_told_apart(user):
    reply = user.ask(f"/check 1 {STORY}").text
    assert reply.startswith(PRIMARY) and "ajrata olmayman" in reply


def test_a_shelved_adult_novel_is_recognised_when_sent(user, real_text):
    assert "kattalar uchun yozilgan" in user.ask(real_text("adult_muqaddas")[50_000:51_500]).text


def test_a_burst_of_files_gets_one_table_and_a_csv(user):
    for name, text in {"=qiyin.txt": ESSAY, "ruscha.txt": RUSSIAN, "oson.txt": STORY}.items():
        user.send_file(text.encode(), name)
    table, rows = user.reply(), user.reply().fields["document"].decode("utf-8-sig").splitlines()
    assert table.text.index("oson.txt") < table.text.index("=qiyin.txt") < table.text.index("ruscha.txt")
    assert [row.split(";")[0] for row in rows] == ["Fayl", "oson.txt", "'=qiyin.txt", "ruscha.txt"]
    assert user.press(table, "1").text.startswith(PRIMARY)
    assert user.ask("5-sinfga mosmi?").text.count("5-sinf uchun") == 2


@makers.needs_tesseract
def test_an_album_of_photos_is_one_text(user):
    for text in (makers.LATIN, makers.CYRILLIC):
        user.send_photo(makers.photo(text), media_group_id="album")
    assert "2 sahifadan 2 tasi" in user.reply().text


def test_an_edit_runs_nothing(user):
    user.api.push(edited_message=user.message(text=STORY, edit_date=1))
    assert user.ask("/help").text.startswith("Assalomu")


def test_a_title_gets_the_shelfs_verdict(user):
    assert "Adabiyot, 6-sinf, 1-qism (2017), 15–35-betlar" in user.ask("Шум бола нечанчи синфга мос?").text
    assert "kattalar uchun" in user.ask("Yulduzli tunlar qaysi sinfga?").text


def test_books_lists_an_adult_novel_only_as_its_excerpt(user):
    recommended, excerpts = user.ask("/books 7").text.split("Kattalar uchun")
    assert "Shum bola" in recommended and "Mehrobdan" not in recommended and "Shaytanat" not in recommended + excerpts
    assert "Mehrobdan chayon" in excerpts and "betlar" in excerpts


def test_in_a_group_it_speaks_only_when_asked(running):
    member, admin = User(running.api, group=-5), User(running.api, 1, group=-5)
    story = member.send(STORY)
    member.send("/help@other_bot")
    member.send("rahmat", reply_to_message=member.message(text="…") | {"from": BOT})
    assert member.ask(f"/check@{BOT['username']} 11", reply_to_message=story).text.startswith("🟢")
    for command in ("/stats", "/history"):
        admin.send(command)
        assert "shaxsiy" in member.reply().text
    until(running.is_idle)
    assert not member.unread
