"""Sheets that release 0.1.0 exported open whole, however the rules have moved on."""

import shutil

import pytest

from support import ROOT, command, write_pack

EXPORTS = ROOT / "tests" / "fixtures" / "0.1.0" / "sheets"
LATER = """
stats:
  healthy: {description: A new stat that is spelt like an old one.}
patch:
  enemies.*.stats.attack: {set: 77}
  enemies.slug.stats: {healthy: 1}
  buildings.zombie_pit.stats.spawn_count: 4..5
  items.sword.loot.slug_drops: 99%
  curves.*.scale: 3
"""


@pytest.fixture(params=["loop.xlsx", "loop.csv"])
def old(request, tmp_path):
    return shutil.copy(EXPORTS / request.param, tmp_path / request.param)


@pytest.fixture(params=["", LATER], ids=["as shipped", "changed"])
def take(request, tmp_path):
    mods = ["--mod", write_pack(tmp_path / "later", request.param)] if request.param else []
    return lambda path: command("sheet", "import", path, "--out", tmp_path / "edits", *mods)


def test_an_unedited_export_changes_nothing(old, take):
    result = take(old)
    assert (result.status, result.err) == (0, "") and result.out.startswith("No cell differs")


def test_an_edited_cell_gives_just_that_edit(old, take, desk, tmp_path):
    file = desk.open(old).put("enemies", "slug", name="Snail")
    result = take(file.save())
    assert (result.status, result.err) == (0, "")
    assert (tmp_path / "edits" / "changes.yaml").read_text() == "patch:\n  enemies.slug.name: Snail  # was Slug\n"


def test_a_designers_column_keeps_its_meaning_though_a_later_format_has_that_heading(desk, tmp_path):
    book = desk.open(shutil.copy(EXPORTS / "loop.xlsx", tmp_path / "loop.xlsx"))
    path = book.put("enemies", "slug", name="Snail", Tags="Too easy?").save()
    result = command("sheet", "import", path, "--out", desk.out)
    assert "'Tags' is not in the rules" in result.err and "with 1 change." in result.out
    assert "yours is 'My Tags'" in command("sheet", "export", path, "--refresh").err
    book = desk.open(path)
    assert book.cell("enemies", "slug", "My Tags").value == "Too easy?"
    assert "slash" in book.cell("items", "sword", "actions").value and "Targets" in book.book
    assert "with 1 change." in command("sheet", "import", path, "--out", desk.out).out


@pytest.mark.parametrize(
    ("before", "after"),
    [("flies", "flyes"), ("purse", "purses"), ("odds", "chances"), ("wolf_loot", "wolf_loots"), ("cost", "costs")],
)
def test_a_column_that_has_left_the_rules_is_passed_by(desk, file, before, after):
    desk.rewrite(before, after)
    result = desk.take(file.put("enemies", "ogre", might=5))
    assert (result.status, result.err, result.out.count("\n")) == (0, "", 2)


def test_an_edit_to_a_column_that_has_left_the_rules_is_not_lost_in_silence(desk, file):
    desk.rewrite("purse", "wallet")
    result = desk.take(file.put("enemies", "wolf", purse="1..2"))
    assert result.status == 1 and "'purse' has left the rules" in result.err
