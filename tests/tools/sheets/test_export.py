import sys

import pytest

from support import command


@pytest.mark.parametrize(("game", "name"), [("loop", "a.xlsx"), ("dungeon", "a.csv"), ("starwars", "a.csv")])
def test_export_then_import_changes_nothing_and_remembers_the_game(tmp_path, game, name):
    assert command("sheet", "export", tmp_path / name, "--game", game).status == 0
    result = command("sheet", "import", tmp_path / name, "--out", tmp_path / "edits")
    assert (result.status, result.err) == (0, "")
    assert (tmp_path / "edits/changes.yaml").read_text() == "# No cell has changed.\n"
    assert f"{game}:" in (tmp_path / "edits/pack.yaml").read_text()


def test_a_workbook_is_laid_out_by_entry_by_source_and_by_level(desk):
    book = desk.export("a.xlsx")
    shown = [sheet.title for sheet in book.book if sheet.sheet_state == "visible"]
    assert shown == ["Enemies", "Items", "Drops", "Loot", "Things", "Levels", "Curves", "Tuning"]
    luck = book.cell("enemies", "wolf", "luck")
    assert (luck.value, luck.number_format) == (0.125, "0.0%")
    assert book.cell("enemies", "rat", "health").font.italic
    assert not book.cell("enemies", "ogre", "health").font.italic
    assert book.book["Drops"]["B3"].value == "=1+1\n(wolf_loot)"
    assert (book.cell("drops", "fang", "wolf_loot").value, book.cell("drops", "pebble", "chest").value) == (0.3, 3)
    assert [book.cell("levels", str(level), "cost").value for level in range(1, 6)] == [0, 5, 8, 12, 18]


def test_text_that_looks_like_a_formula_stays_text(desk):
    book = desk.export("a.xlsx")
    assert {cell.data_type for sheet in book.book for row in sheet.rows for cell in row} == {"s", "n", "b"}
    assert book.cell("enemies", "wolf", "name").value == "=1+1"
    rows = {row["id"]: row for row in desk.export("a.csv", "--only", "enemies").rows}
    assert (rows["wolf"]["name"], rows["wolf"]["purse"], rows["bat"]["name"]) == ("'=1+1", "'-2..5", "'007")


def test_an_export_replaces_an_untouched_one_but_not_edits(desk, file):
    assert desk.run("sheet", "export", file.path).status == 0
    edited = file.put("tuning", "toll", value=6).save().read_bytes()
    assert "holds edits" in desk.run("sheet", "export", file.path).err
    assert file.path.read_bytes() == edited
    assert desk.run("sheet", "export", file.path, "--replace").status == 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["a.ods"], "ends in .xlsx or .csv"),
        (["a.csv", "--only", "enemys"], "Did you mean 'enemies'?"),
        (["tiny/pack.yaml/a.csv"], "cannot be written"),
    ],
)
def test_a_bad_request_is_explained(desk, arguments, message):
    result = desk.run("sheet", "export", desk.folder / arguments[0], *arguments[1:])
    assert result.status == 1 and message in result.err


def test_only_workbooks_need_openpyxl(desk, monkeypatch):
    monkeypatch.setitem(sys.modules, "openpyxl", None)
    assert "pip install openpyxl" in desk.run("sheet", "export", desk.folder / "a.xlsx").err
    assert desk.changes(desk.export("a.csv")) == []
