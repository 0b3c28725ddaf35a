"""Lookup tables go out as grids, and edited cells come back as a mod."""

import pytest

LOOKUPS = """
stats:
  element: {type: enum, options: [fire, water, ice, dice, table, power]}
  force: {name: Power}
items:
  club: {stats: {force: 2}}
tables:
  matchup:
    params: {blow: element, foe: element}
    default: 1
    rows:
      fire: {water: 0.5}
      dice: {fire: 2}
  odds_of_a_hit_at_each_distance_by_kind:
    params: {whom: kind, distance: number}
    type: chance
    rows: {beast: {-1: 5%, 2: 30%}}
  prize:
    params: {level: number}
    type: list of kind
    rows: {1: [pebble]}
"""
ODDS = "odds_of_a_hit_at_each_distance_by_kind"


@pytest.fixture(autouse=True)
def lookups(desk):
    (desk.game / "lookups.yaml").write_text(LOOKUPS)


def test_a_table_is_a_grid_with_its_default_in_grey(desk):
    book = desk.export("sheet.xlsx")
    assert [cell.value for cell in book.book["Matchup table"][4][:4]] == ["fire", 1, 0.5, 1]
    assert [book.cell("matchup_table", "fire", each).font.italic for each in ("fire", "water")] == [True, False]
    assert max(map(len, book.book.sheetnames)) <= 31


def test_an_untouched_export_changes_nothing(desk, file):
    result = desk.take(file)
    assert (result.status, result.err) == (0, "")
    assert "No cell differs" in result.out


def test_cells_are_changed_filled_and_cleared(desk, file):
    file.put("matchup_table", "fire", water=None, ice=3, **{"column.table": 4})
    file.put("matchup_table", "dice", fire=5).put("matchup_table", "ice", dice=6).put("tables", "matchup", default=0.9)
    assert len(desk.changes(file)) == 6
    rows = {"fire": {"ice": 3, "table": 4}, "dice": {"fire": 5}, "ice": {"dice": 6}}
    assert desk.value("tables.matchup.rows", desk.out) == rows
    assert desk.value("tables.matchup.default", desk.out) == 0.9


def test_rows_and_columns_are_added(desk, file):
    file.put(f"{ODDS}_table", "ogre", **{"7": "10%"}).put("prize_table", "-3", value="fang, pebble")
    assert desk.changes(file) == [f"tables.{ODDS}.rows.ogre.7: 10%", "tables.prize.rows.-3: [fang, pebble]"]
    assert desk.value("tables.prize.rows", desk.out) == {"1": ["pebble"], "-3": ["fang", "pebble"]}


@pytest.mark.parametrize(
    ("table", "row", "cells", "told"),
    [
        ("matchup_table", "watr", {"fire": 2}, "Unknown option 'watr'. Did you mean 'water'?"),
        ("matchup_table", "fire", {"fire": "lots"}, "Expected a number"),
        ("prize_table", "one", {"value": "fang"}, "Write a whole number"),
        ("prize_table", "1", {"value": "fnag"}, "Unknown kind 'fnag'"),
    ],
)
def test_a_fault_is_told_at_its_cell(desk, file, table, row, cells, told):
    result = desk.take(file.put(table, row, **cells))
    assert result.status == 1 and not desk.out.exists()
    assert "!" in result.err.partition(": error: ")[0] and told in result.err


def test_an_imported_cell_is_applied_to_the_yaml(desk, file):
    desk.changes(file.put("matchup_table", "fire", water=0.25).put("matchup_table", "water", fire=2))
    result = desk.run("apply", desk.out, "--yes")
    assert result.status == 0, result.err
    assert "      fire: {water: 0.25}\n" in (desk.game / "lookups.yaml").read_text()
    assert desk.value("tables.matchup.rows.water.fire") == 2
