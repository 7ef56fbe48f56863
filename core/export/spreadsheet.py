"""CSV that Excel opens rightly."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

Cell = str | int | float | None

# An Excel with the other settings starts a cell at either separator.
_FORMULA = re.compile(r"(?:^|(?<=[,;]))(?=[\" ]*[-=+@＝＋－＠])")


def spreadsheet(rows: Iterable[Sequence[Cell]], decimal_comma: bool = False) -> bytes:
    """With Uzbek or Russian settings Excel parts columns at ";" and reads 7.2 as a date: pass `decimal_comma`."""
    file = io.StringIO()
    writer = csv.writer(file, delimiter=";" if decimal_comma else ",")
    writer.writerows([_cell(value, decimal_comma) for value in row] for row in rows)
    return file.getvalue().encode("utf-8-sig", "replace")  # without the mark, Excel assumes Windows-1251


def _cell(value: Cell, decimal_comma: bool) -> Cell:
    if isinstance(value, float) and decimal_comma:
        return str(value).replace(".", ",")
    if isinstance(value, str):
        return _FORMULA.sub("'", " ".join(value.split()))
    return value
