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
