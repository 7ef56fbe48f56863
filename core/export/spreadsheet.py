"""CSV that Excel opens rightly."""

import csv
import io
from collections.abc import Iterable, Sequence

Cell = str | int | float | None

_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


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
        # The other separator would start a new cell in an Excel with the other settings.
        for separator in ",;":
            for start in _FORMULA_STARTS:
                value = value.replace(separator + start, f"{separator}'{start}")
        value = " ".join(value.split())
        return f"'{value}" if value.startswith(_FORMULA_STARTS) else value
    return value
