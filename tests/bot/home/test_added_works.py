from bot.home.added_works import AddedWorks
from core.catalogue.works import COLUMNS, Work


def test_a_row_with_a_slip_outlives_other_changes(tmp_path):
    added, slip = AddedWorks(tmp_path / "catalogue.tsv"), "Zumrad qasr\tXalq ertagi\t\t\tchlid\t3"
    added.path.write_text("\t".join(COLUMNS) + f"\n{slip}\n")
    work = Work.from_row(dict.fromkeys(COLUMNS, "") | {"title": "Oltin qafas", "audience": "child", "from_grade": "2"})
    added.put(work)
    added.remove(work)
    assert added.path.read_text().splitlines()[1].rstrip() == slip
