"""The common words of Uzbek, as hashes of their skeletons."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from core import resources
from core.arrays import Flags, Keys, look_up
from core.text import words
from core.text.words import Words

FILE_NAME = "common-words.npy"
_FEWEST_BOOKS = 3


@cache
def _common_keys() -> Keys:
    keys: Keys = np.load(resources.DATA / FILE_NAME)
    return keys


def is_common(skeletons: Words) -> Flags:
    return look_up(_common_keys(), words.keys(skeletons))[1]


def common_keys_of(books: Sequence[Words]) -> Keys:
    """What `FILE_NAME` holds, given each book's skeletons."""
    keys, counts = np.unique(np.concatenate([np.unique(words.keys(book)) for book in books]), return_counts=True)
    return keys[counts >= _FEWEST_BOOKS]
