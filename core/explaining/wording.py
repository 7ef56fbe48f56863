"""A text's words by their dictionary forms, and which of them are worth teaching."""

import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from core.arrays import Flags, Floats, Ints
from core.digest import Digest
from core.model.norms import NEVER, Norms
from core.text.alphabet import FOREIGN
from core.text.lemmas import is_known, lemma
from core.text.mentions import theme_words
from core.text.pipeline import Text
from core.text.screening import is_run_together
from core.text.sentences import sentence_starts
from core.text.transliteration import in_script, to_latin

FIRST_TEXTBOOKS = 2  # our earliest grade: its words count as known to everybody

_MOST_FORMS = 5
_SHORTEST_NEW_WORD = 3
_SHORTEST_TERM = 6
_PROOFREAD_LENGTH = 16_000  # characters; in a longer text, the words that no dictionary has are mostly misprints
_UNQUOTABLE_THEMES = ("profanity", "sex")
_NAME_ENDINGS = ("ov", "ova", "ev", "eva", "xon", "jon", "bek", "voy", "boy", "oy", "gul", "iddin")
_DEBRIS = re.compile(r"[|w]|c(?!h)|[^aeiou‘]{5}|(.)\1\1|^[^aeiou]*$")
_PAIR = re.compile(r"(?<=[\w‘’'`ʻ])[-‐‑](?=\w)")
_BREAK = re.compile(r"-\s|[\s\xad\u200b]")
_NOT_A_WORD = re.compile(r'[\d"“”«»]')
_OF_A_LOAN = re.compile("(?i)[цьъ]")
_QUOTES = "‘’'`"
_TUTUQ = re.compile("(?<![og])‘")


@dataclass(frozen=True)
class Word:
    forms: list[str]  # as the text spells them, the shortest first
    uses: int
    first_grade: int  # of the textbooks that have it
    lemma: str  # in the text's script


@dataclass(frozen=True)
class Wording:
    """What is known of each word of a text. Arrays have a row for each distinct word, unless they say otherwise."""

    text: Text
    digest: Digest
    norms: Norms
    is_poor_copy: bool = False

    def part(self, kept: slice | Flags) -> "Wording":
        text = self.text.part(kept)
        return Wording(text, Digest.of(text), self.norms, self.is_poor_copy)

    @cached_property
    def lemmas(self) -> list[str]:
        return [lemma(word) for word in self.text.vocabulary.strings()]

    @cached_property
    def lemma_numbers(self) -> dict[str, int]:
        return {each: number for number, each in enumerate(dict.fromkeys(self.lemmas))}

    @cached_property
    def lemma_ids(self) -> Ints:
        return np.array([self.lemma_numbers[each] for each in self.lemmas], dtype=np.intp)

    @cached_property
    def first_grades(self) -> Ints:
        earliest = np.full(len(self.lemmas), NEVER)
        np.minimum.at(earliest, self.lemma_ids, self.norms.first_grade(self.text.vocabulary, self.lemmas))
        return earliest[self.lemma_ids]

    @cached_property
    def sentences(self) -> Ints:
        """(sentences,) the position of each one's first word."""
        return sentence_starts(self.text)

    @cached_property
    def sentence_sizes(self) -> Ints:
        return np.diff(self.sentences, append=len(self.text.ids))

    def span(self, sentence: int) -> tuple[int, int]:
        return int(self.sentences[sentence]), int(self.sentences[sentence] + self.sentence_sizes[sentence])

    @cached_property
    def is_real(self) -> Flags:
        """A dictionary, a textbook or several books have it."""
        real = self.text.vocabulary.is_common | (self.first_grades < NEVER)
        doubtful = (~real).nonzero()[0]
        real[doubtful] = [is_known(self.lemmas[row]) for row in doubtful.tolist()]
        return real

    @cached_property
    def real_shares(self) -> Floats:
        """(sentences,) Short words and names are not counted: they look the same in any language."""
        counted = (self.text.vocabulary.longer_than(3) & ~self.is_name)[self.text.ids]
        unreal = np.add.reduceat(counted & ~self.is_real[self.text.ids], self.sentences, dtype=np.intp)
        return np.asarray(1 - unreal / np.add.reduceat(counted, self.sentences, dtype=np.intp).clip(3))

    @cached_property
    def is_uzbek(self) -> Flags:
        """(sentences,) Not a Russian or English passage."""
        return self.real_shares > 0.5

    @cached_property
    def is_flagged(self) -> Flags:
        """Words of any theme. They are never offered as words to teach."""
        return self._flags([position for position, stem in self.digest.mentions if not theme_words()[stem].after])

    @cached_property
    def is_unquotable(self) -> Flags:
        """(words,) What no reply may quote."""
        flags = np.zeros(len(self.text.ids), dtype=np.bool_)
        flags[[at for at, stem in self.digest.mentions if theme_words()[stem].theme in _UNQUOTABLE_THEMES]] = True
        return flags

    @cached_property
    def is_name(self) -> Flags:
        is_capital = self.text.capitals
        if is_capital.mean() > 0.9:  # typed in capitals: names cannot be told
            return np.zeros(len(self.lemmas), dtype=np.bool_)
        inside = np.ones(len(is_capital), dtype=np.bool_)
        inside[self.sentences] = False
        by_word = (
            np.bincount(self.text.ids[kept], minlength=len(self.lemmas)) for kept in (is_capital & inside, inside)
        )
        capitals, uses = (np.bincount(self.lemma_ids, counts, len(self.lemmas)) for counts in by_word)
        # A word that only ever opens a sentence is a name if it recurs, here or in books, yet no dictionary has it.
        is_name = capitals > 0.6 * uses
        for row in ((uses == 0)[self.lemma_ids] & (self.digest.counts > 0)).nonzero()[0].tolist():
            recurs = (
                self.digest.counts[row] > 1
                or self.text.vocabulary.is_common[row]
                or self.lemmas[row].endswith(_NAME_ENDINGS)
            )
            is_name[self.lemma_ids[row]] = recurs and not is_known(self.lemmas[row])
        return np.asarray(is_name[self.lemma_ids])

    @cached_property
    def is_teachable(self) -> Flags:
        """A real word of the Uzbek part of the text, and no name."""
        in_uzbek = self._flags(self.is_uzbek.repeat(self.sentence_sizes))
        wanted = in_uzbek & (self.first_grades > FIRST_TEXTBOOKS) & ~self.is_name
        wanted &= ~np.isin(self.lemma_ids, self.lemma_ids[self.is_flagged | self._flags(self.is_unquotable)])
        uses = np.bincount(self.lemma_ids, self.digest.counts)[self.lemma_ids]
        is_proofread = len(self.text.source) < _PROOFREAD_LENGTH  # a chapter is as clean as its book
        for row in wanted.nonzero()[0].tolist():
            word = self.lemmas[row]
            is_plausible = len(word) > _SHORTEST_NEW_WORD and not _DEBRIS.search(word)
            if is_known(word):
                wanted[row] = len(word) >= (_SHORTEST_TERM if self.text.had_split_words else _SHORTEST_NEW_WORD)
            elif self.is_poor_copy or not is_plausible:
                wanted[row] = False
            elif is_proofread:
                wanted[row] = self.first_grades[row] < NEVER or not is_run_together(word)
            else:
                wanted[row] = self.first_grades[row] < NEVER and uses[row] > 1 and len(word) > _SHORTEST_TERM
        return wanted

    def new_words(self) -> list[Word]:
        """The commonest first. Ota-ona is made of words that count by themselves."""
        return [word for word in self._words(self.is_teachable) if not _PAIR.search(word.forms[0])]

    def words_to_teach(self, grade: int) -> list[Word]:
        return [word for word in self.new_words() if word.first_grade > max(grade, FIRST_TEXTBOOKS)]

    def all_words(self) -> list[Word]:
        return self._words(self.digest.counts > 0, most_forms=None)

    def _words(self, wanted: Flags, most_forms: int | None = _MOST_FORMS) -> list[Word]:
        uses = np.bincount(self.lemma_ids, self.digest.counts * wanted).astype(np.intp).tolist()
        groups: dict[int, dict[int, str]] = {}
        for row, form in sorted(self._spellings(wanted).items(), key=lambda pair: len(pair[1])):
            groups.setdefault(int(self.lemma_ids[row]), {})[row] = form
        words = [
            Word(forms[:most_forms], uses[lemma_id], int(self.first_grades[row]), self._shown(row, forms[0]))
            for lemma_id, group in groups.items()
            for row, forms in [(next(iter(group)), list(group.values()))]
        ]
        return sorted(words, key=lambda word: (-word.uses, -word.first_grade))

    def _shown(self, row: int, written: str) -> str:
        """The dictionary form in the text's script, with the hyphen that the pipeline has dropped."""
        shown = _TUTUQ.sub("’", self.lemmas[row])
        if FOREIGN.decode() in shown:  # the pipeline does not keep which foreign letter café has
            return written.lower()
        if pair := _PAIR.search(written):
            cut = len(to_latin(written[: pair.start()]))
            shown = f"{shown[:cut]}-{shown[cut:]}".rstrip("-")
        if self.text.script == "latin":
            return shown
        if _OF_A_LOAN.search(written):  # Latin spelling has lost its ц and ь, which the text itself shows
            for cut in range(len(written), 0, -1):
                if to_latin(start := written[:cut].lower()) == shown:
                    return start
        return in_script(shown, self.text.script)

    def _spellings(self, wanted: Flags) -> dict[int, str]:
        """Each wanted word as it first stands in the text, without a capital if it ever does."""
        text = self.text
        uses = wanted[text.ids].nonzero()[0]
        uses = uses[text.capitals[uses].argsort(kind="stable")]
        firsts = np.sort(uses[np.unique(text.ids[uses], return_index=True)[1]])
        places = zip(text.ids[firsts].tolist(), text.starts[firsts].tolist(), text.ends[firsts].tolist(), strict=True)
        written = {row: _BREAK.sub("", text.source[start:end]).lstrip(_QUOTES) for row, start, end in places}
        return {
            row: form if form[-2:-1] in "gG" else form.rstrip(_QUOTES)
            for row, form in written.items()
            if not _NOT_A_WORD.search(form)
        }

    def _flags(self, positions: list[int] | Flags) -> Flags:
        flags = np.zeros(len(self.text.vocabulary), dtype=np.bool_)
        flags[self.text.ids[positions]] = True
        return flags
