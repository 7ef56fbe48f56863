"""What a printed book holds beside its text: running headers and imprint pages."""

import numpy as np

from core.arrays import Flags, Ints, Keys, look_up, number, scramble
from core.text import words

_HEADER_REPEATS = 5
_HEADER_WORDS = range(2, 16)

_IMPRINT_WORDS = """isbn kbk bbk udk uo`k matn nashriyoti nashriyot nashriyotmatbaa nashr nashri litsenziya litsenziyasi
bosishga bichimi garniturasi garnitura garniturada ofset bosma tabog`i bosildi adadi nusxa nusxada buyurtma
shartnoma originalmaket maket bosmaxonasida bosmaxonasi muharrir muharrirlar musahhih musahhihlar sahifalovchi
taqrizchilar taqrizchi vazirligi tasdiqlagan maktablarining sinfi darslik darslikmajmua jamg`armasi mablag`lari
ijaraga darslikning imzosi muqova qoniqarli qoniqarsiz varaqlari yirtilgan darslikni"""
_IMPRINT_KEYS = np.sort(words.keys(words.from_strings(_IMPRINT_WORDS.split())))
_IMPRINT_GAP = 30  # words between two signs of one imprint
_IMPRINT_SIGNS = 6  # distinct ones; a lesson on how books are made uses fewer in a row


def in_running_header(codes: bytes, starts: Ints, uses: Keys) -> Flags:
    """Mark the words of lines that come back again and again, whatever page number they carry.

    Repeats are counted against the usual line's, so a text pasted several times over loses nothing more.
    """
    breaks = (np.frombuffer(codes, dtype=np.uint8) == ord("\n")).nonzero()[0]
    opens_line = np.zeros(len(starts) + 1, dtype=np.bool_)
    opens_line[0] = opens_line[starts.searchsorted(breaks)] = True
    firsts = opens_line[:-1].nonzero()[0]
    if len(firsts) < _HEADER_REPEATS:
        return np.zeros(len(starts), dtype=np.bool_)
    sizes = np.diff(firsts, append=len(starts))
    _, lines = number(scramble(np.add.reduceat(uses, firsts)))
    repeats = np.bincount(lines)[lines]
    usual = np.bincount(repeats, weights=sizes).argmax()
    is_header = (repeats >= _HEADER_REPEATS * usual) & (sizes >= _HEADER_WORDS.start) & (sizes < _HEADER_WORDS.stop)
    return is_header.repeat(sizes)


def in_imprint(vocabulary: Keys, ids: Ints) -> Flags:
    """Mark the stretches that are thick with publishers' terms: title page, colophon and loan table."""
    marked = np.zeros(len(ids), dtype=np.bool_)
    rows, found = look_up(vocabulary, _IMPRINT_KEYS)
    if found.sum() < _IMPRINT_SIGNS:
        return marked
    is_sign = np.zeros(len(vocabulary), dtype=np.bool_)
    is_sign[rows[found]] = True
    signs = is_sign[ids].nonzero()[0]
    for run in np.split(signs, (np.diff(signs) > _IMPRINT_GAP).nonzero()[0] + 1):
        if len(set(ids[run].tolist())) >= _IMPRINT_SIGNS:
            marked[run[0] : run[-1] + 1] = True
    return marked
