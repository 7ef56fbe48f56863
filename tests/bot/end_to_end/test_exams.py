from tests.core.reading import makers
from tests.support.texts import PHYSICS_TEST, STORY
from tests.support.wording import says


def test_a_test_gets_a_map_a_table_and_a_list_for_rereading(user):
    user.send_file(makers.docx(PHYSICS_TEST), "nazorat.docx", caption="6 sinf uchun boladimi")
    verdict, rows = user.reply(), user.reply().fields["document"].decode("utf-8-sig").splitlines()
    assert says(verdict, "Questions that are too early", grade=6, beyond=2, all=7) and "Fotoelektrik" in verdict.text
    assert [row.split(";")[-1] for row in rows[1:]] == 5 * ["yo‘q"] + 2 * ["ha"]
    reread = user.ask("6 va 3 ni xato qildim nimani oqiy").text
    assert reread.index("Paskal") < reread.index("Fotoelektrik") and "Zichlik" not in reread
    assert says(user.ask("12-savol qaysi betda"), "The test has no such", numbers=12)
    assert says(user.ask("11 sinfgachi"), "No question is too early", grade=11)


def test_a_short_problem_is_a_new_text(user):
    user.ask(STORY)
    reply = user.ask("Uchburchak katetlari 3 va 4, gipotenuzasini toping. 5 sinfga bersa boladimi")
    assert says(reply, "Too hard {", grade=5) and "Geometriya" in reply.text


def test_a_quiz_poll_is_a_question(user):
    options = [{"persistent_id": text, "text": text, "voter_count": 0} for text in ("Kir II", "Doro I", "Aleksandr")]
    flags = dict.fromkeys(
        ("is_closed", "is_anonymous", "allows_multiple_answers", "allows_revoting", "members_only"), False
    )
    poll = {"id": "1", "question": "To‘maris kimga qarshi kurashgan?", "options": options, "total_voter_count": 0}
    reply = user.ask(None, poll=poll | flags | {"type": "quiz"})
    assert "tarix" in reply.text.lower() and "-betlar" in reply.text


@makers.needs_tesseract
def test_a_photographed_question(user):
    user.send_photo(
        makers.photo(
            "Insulin gormoni qaysi bezdan ishlab chiqariladi?\nA) gipofiz\nB) meda osti bezi\nC) qalqonsimon bez"
        )
    )
    assert "Biologiya, 8" in user.reply().text
