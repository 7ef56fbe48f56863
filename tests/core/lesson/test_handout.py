import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.lesson.handout import LONGEST_TEXT, make_handout
from core.lesson.handout import shuffled as exercise_order
from core.study import Study
from tests.support.texts import ESSAY, STORY, shuffled

PRIMER = (
    "Lola turdi. Lola yuvindi. Lola kiyindi. Oyisi keldi. Lola choy ichdi. Lola non yedi. Kun isidi. "
    "Lola hovliga chiqdi. Kuchuk yugurdi. Lola kuldi. Dadasi chaqirdi. Lola uyga kirdi. Kech kirdi. Lola uxladi."
)


@pytest.fixture
def handout(model):
    def make(source, grade, **options):
        return make_handout(Study.of(source, model, **options), grade)

    return make


def paragraphs(handout):
    return ["".join(run.text for run in runs).strip() for runs in handout.paragraphs]


def test_the_text_is_kept_whole_with_its_paragraphs(handout):
    body = STORY.strip().split("\n\n")[1:]
    assert paragraphs(handout("\n\n".join(body), 3)) == body


def test_numbers_and_formulas_are_printed_where_they_stand(handout):
    body = [
        "1402-yili katta jang bo‘ldi. 20 kundan keyin qo‘shin shaharga qaytdi va uni 3 oy obod qildi.",
        "Tenglamani yeching, masalan x2 = 4. 2 va (-2) sonlari uning ildizi bo‘ladi, chunki 2 * 2 = 4.",
        "Do‘konda 15 kg olma bor edi. Uning 40 foizi sotildi. Qolgani shunday topiladi: 15 - 6 = 9.",
        "Bo‘sh joyga _____ sonini qo‘ying va a * b ko‘paytmani hisoblang:\n1) 15 + 6 = ___\n2) 20*4",
    ]
    assert paragraphs(handout("\n\n".join(body), 6)) == body


WORKSHEET = """\
1. Bo‘sh katakka mos sonni qo‘ying va javobni tekshiring:
72 − □ = 30
2. Sonlarni taqqoslang (>, <, =):
1/2 ... 1/4
3. Yuzi 24 m² bo‘lgan xonaning eni necha metr bo‘lishi mumkin?
A) 2
B) 3
4. Bu yerda m — jismning massasi, CO₂ esa havodagi gaz hisoblanadi. Odamda nechta xromosoma bor?
A) 23 B) 46 C) 48 D) 44"""


def test_a_worksheet_is_printed_line_for_line(handout):
    made = handout(WORKSHEET, 5)
    assert made.is_worksheet and "\n".join(paragraphs(made)) == WORKSHEET
    assert made.gaps and not any(gap.before[:1].isdigit() for gap in made.gaps)


@given(
    st.lists(st.sampled_from([*"4 1402 12,5 = + : . ?! — ( ) % ² □ ___ 3/4".split(), " ", "\n"]), max_size=40),
    st.data(),
)
def test_no_number_or_sign_between_words_is_lost(model, signs, data):
    words = ESSAY.split(" ")
    for sign in signs:
        words.insert(data.draw(st.integers(0, len(words))), sign)
    source = "\n".join(line for line in " ".join(words).split("\n") if line.strip(" =:"))
    made = make_handout(Study.of(source, model), 5)
    assert " ".join([made.title.removeprefix("Matn"), *paragraphs(made)]).split() == source.split()


def test_a_long_text_with_a_plan_is_no_worksheet(handout):
    assert not handout(f"Reja:\n1. Kirish\n2. Asosiy qism\n3. Xulosa\n{STORY}", 5).is_worksheet


def test_the_letters_of_an_old_font_are_printed_as_they_looked(handout):
    garbled = ESSAY.replace("Zamonaviy", "Zàmînàviy").replace("mexanizmlarini", "måõànizmlàrini")
    assert paragraphs(handout(f"ÕI àsr. {garbled}", 9)) == [f"XI asr. {ESSAY}"]


def test_a_chapters_heading_is_not_printed_again_in_its_text(model):
    book = "".join(f"{number}-BOB\nBOG‘DAGI KUN\n{shuffled(STORY, 200, number)}\n" for number in (1, 2, 3))
    made = make_handout(Study.of(book, model, chapter=2), 3)
    assert made.title == "2-BOB BOG‘DAGI KUN" and made.paragraphs[-1][-2].count == 200


def test_a_gap_keeps_the_year_that_opens_its_sentence(handout):
    [first, *_] = handout("1469-yilda strategik islohotlar boshlandi. " + STORY.split("\n\n", 1)[1], 5).gaps
    assert first.before.startswith("1469-yilda")


def test_markdown_is_not_printed(handout):
    first, second, *rest = ESSAY.split()
    assert paragraphs(handout(f"# **{first}** _{second}_ {' '.join(rest)}\n* * *\n", 3)) == [ESSAY]


def test_a_refrain_is_printed_every_time(handout):
    song = "\n\n".join(f"{shuffled(STORY, 20, seed)}\nAlla, bolam, allayo." for seed in range(8))
    assert " ".join(paragraphs(handout(song, 3))).count("allayo") == 8


def test_the_running_counts_are_true(handout):
    runs = [run for paragraph in handout(ESSAY, 5).paragraphs for run in paragraph]
    marks = [place for place, run in enumerate(runs) if run.count]
    assert len(marks) > 1 and runs[marks[-1]].count == len(ESSAY.split())
    for place in marks:
        assert runs[place].count == len("".join(run.text for run in runs[: place + 1]).split())


def test_the_exercises_come_from_the_text(handout):
    made = handout(ESSAY, 5)
    assert len(made.gaps) >= 3 and all(gap.before + gap.word + gap.after in ESSAY for gap in made.gaps)
    assert made.pairs_are_words and set(made.pairs) <= set(made.glossary)


def test_no_half_of_a_sentence_is_offered_twice(handout):
    made = handout(PRIMER, 1)
    assert not made.pairs_are_words and len(made.pairs) >= 3
    assert all(len(set(side)) == len(made.pairs) for side in zip(*made.pairs, strict=True))


def test_a_chapter_of_a_book_teaches_no_misprints(handout):
    chapter = ESSAY.replace("muhim omili", "muhim zumbalog omili")
    others = [f"{number}-bob\n{shuffled(STORY, 2000, number)}\n" for number in (1, 2)]
    made = handout("".join(others) + f"3-bob\n{chapter}", 9, chapter=3)
    assert made.glossary and "zumbalog" not in dict(made.glossary)


def test_a_book_gives_one_passage(handout):
    made = handout(shuffled(STORY, LONGEST_TEXT + 1000), 4)
    assert made.is_excerpt and 100 < len(" ".join(paragraphs(made)).split()) < 600


@pytest.mark.parametrize("count", range(2, 9))
def test_no_item_of_an_exercise_stands_beside_its_answer(count):
    order = exercise_order(count)
    assert sorted(order) == list(range(count)) and all(place != item for place, item in enumerate(order))


def test_no_gap_shows_its_own_answer(handout):
    gaps = handout(f"Obdasta juda og‘ir, chunki obdasta qalin jezdan yasalgan. {PRIMER}", 3).gaps
    assert gaps and not any(gap.word.lower() in f"{gap.before} {gap.after}".lower() for gap in gaps)
