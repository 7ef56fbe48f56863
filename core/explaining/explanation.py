"""Everything behind a verdict that needs the text itself. It quotes the text, so it is kept only briefly."""

from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from core.arrays import Flags
from core.corpus.names import GRADES
from core.digest import Digest
from core.explaining.glossary import NewWord, new_words
from core.explaining.hard_sentences import hardest_sentences
from core.explaining.profile import Stretch, profile
from core.grading.report import Report
from core.model.estimator import PRIMARY
from core.model.model import Model
from core.model.norms import Measures, word_length
from core.text.mentions import entries
from core.text.pipeline import Text
from core.text.sentences import sentence_length, sentence_starts
from core.text.stems import stems

WORDS_PER_MINUTE = 120
_UNPRINTABLE_THEMES = ("profanity", "sex")
_PROOFREAD_LENGTH = 2000  # in a longer text, single uses of unknown words are mostly misprints


@dataclass(frozen=True)
class Explanation:
    sentence_length: float
    word_length: float
    new_word_shares: list[float]  # for each of `GRADES`
    usual: list[Measures]  # for each of `GRADES`
    glossary: list[NewWord]
    hard_sentences: list[str]
    profile: list[Stretch]

    def measures(self, grade: int, known_up_to: int) -> tuple[Measures, Measures]:
        """This text's for a reader of the grade, and the grade's usual ones."""
        own = Measures(self.sentence_length, self.word_length, self.new_word_shares[GRADES.index(known_up_to)])
        return own, self.usual[GRADES.index(max(grade, PRIMARY))]

    def words_to_teach(self, grade: int) -> list[NewWord]:
        return [word for word in self.glossary if word.first_grade > grade]

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> "Explanation":
        kinds = {"usual": Measures, "glossary": NewWord, "profile": Stretch}
        nested: dict[str, Any] = {name: [kind(**item) for item in fields[name]] for name, kind in kinds.items()}
        return cls(**fields | nested)


def reading_minutes(report: Report) -> int:
    return max(round(report.words / WORDS_PER_MINUTE), 1)


def known_up_to(report: Report, grade: int) -> int:
    """The last grade whose words a reader knows. Those of the textbook that prints the text are yet to be learned."""
    is_own_textbook = report.basis == "textbook" and grade == report.grade
    return max(grade - is_own_textbook, PRIMARY)


def explain(text: Text, digest: Digest, model: Model, scanned: bool = False) -> Explanation:
    word_stems = stems(text.vocabulary)
    first_grades = model.norms.first_grade(word_stems, text.skeletons)
    unprintable = _unprintable(text, digest)
    sentences = sentence_starts(text)
    trust_rare = not scanned and len(digest) < _PROOFREAD_LENGTH
    return Explanation(
        sentence_length=sentence_length(text, sentences),
        word_length=round(word_length(digest), 2),
        new_word_shares=[round(float(digest.counts @ (first_grades > grade)) / len(digest), 4) for grade in GRADES],
        usual=[model.norms.usual(grade) for grade in GRADES],
        glossary=new_words(text, word_stems, first_grades, unprintable, trust_rare),
        hard_sentences=hardest_sentences(text, sentences, first_grades, unprintable),
        profile=profile(text, sentences, digest, model.estimator, unprintable),
    )


def _unprintable(text: Text, digest: Digest) -> Flags:
    """Which distinct words no reply may quote."""
    positions = [position for position, stem in digest.mentions if entries()[stem].theme in _UNPRINTABLE_THEMES]
    flags = np.zeros(len(text.vocabulary), dtype=np.bool_)
    flags[text.ids[positions]] = True
    return flags
