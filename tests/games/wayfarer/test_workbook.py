"""The Wayfarer can be changed from its workbook alone."""

import pytest
from openpyxl import load_workbook

from support import command


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    path = tmp_path_factory.mktemp("sheets") / "wayfarer.xlsx"
    assert command("sheet", "export", path, "--game", "wayfarer").status == 0
    return path


def edit(sheet, name, copy_of=None, **cells):
    rows = {row[0].value: row for row in sheet.rows}
    if copy_of:
        sheet.append([name, *(cell.value for cell in rows[copy_of][1:])])
        rows[name] = sheet[sheet.max_row]
    for heading, cell in zip(rows["id"], rows[name], strict=True):
        cell.value = cells.get(heading.value, cell.value)


def test_its_tables_come_back_unchanged(exported, tmp_path):
    result = command("sheet", "import", exported, "--out", tmp_path / "edits")
    assert (result.status, result.err) == (0, "")
    assert (tmp_path / "edits/changes.yaml").read_text() == "# No cell has changed.\n"


def test_a_new_enemy_is_met_and_a_new_skill_is_used(exported, tmp_path):
    book = load_workbook(exported)
    edit(book["Enemies"], "bear", copy_of="boar", health=50)
    edit(book["Buildings"], "boar_wallow", spawns="bear")
    edit(book["Skills"], "lunge", copy_of="strike", force="400%")
    edit(book["Items"], "sword", actions="slash, lunge")
    book.save(tmp_path / "edited.xlsx")
    assert command("sheet", "import", tmp_path / "edited.xlsx", "--out", tmp_path / "edits").status == 0
    opening = ("--do", "choose_class knight", "--do", "choose_deck deck_wilds")
    found = command("sim", "--game", "wayfarer", "--mod", tmp_path / "edits", *opening, "--runs", 1, "--json").json
    parts = {metric: {each["source"] for each in sources} for metric, sources in found["sources"].items()}
    assert "bear" in parts["damage_dealt"] and "lunge" in parts["damage_by_skill"]
