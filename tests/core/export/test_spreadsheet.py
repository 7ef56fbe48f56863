import csv
import io

from hypothesis import given
from hypothesis import strategies as st

from core.export.spreadsheet import spreadsheet


def test_excel_gets_its_mark_and_its_locales_numbers():
    assert spreadsheet([["ўғил", 7.25, None]]) == "\ufeffўғил,7.25,\r\n".encode()
    assert spreadsheet([["ўғил", 7.25, None]], decimal_comma=True) == "\ufeffўғил;7,25;\r\n".encode()


@given(st.text('=+-@,; \t\r\n"a1(', max_size=12), st.booleans(), st.sampled_from(",;"))
def test_no_cell_is_a_formula_whichever_separator_excel_expects(text, decimal_comma, separator):
    file = io.StringIO(spreadsheet([["a", text]], decimal_comma).decode("utf-8-sig"))
    cells = [cell for row in csv.reader(file, delimiter=separator) for cell in row]
    assert not any(cell.strip().startswith(tuple("=+-@")) for cell in cells)
