"""Texts as rows of a sparse table."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from core.arrays import Keys


def sparse_table(rows: Sequence[tuple[Keys, NDArray[np.number]]]) -> tuple[Keys, csr_array]:
    """From each text's keys and values, the sorted keys of the columns and a (texts, keys) table."""
    keys = np.unique(np.concatenate([own for own, _ in rows]))
    # Row by row, since `return_inverse` takes five times the table's memory.
    columns = np.concatenate([keys.searchsorted(own).astype(np.int32) for own, _ in rows])
    ends = np.cumsum([0, *(len(own) for own, _ in rows)], dtype=np.int32)
    table = csr_array((np.concatenate([values for _, values in rows]), columns, ends), (len(rows), len(keys)))
    table.sum_duplicates()
    table.eliminate_zeros()
    return keys, table
