import csv
import re

import pytest
from tiny_game import only, pointed_at

from rondel.validation import validate
from support import command, write_pack

REACH = """
checks:
  unreachable: {of: [item, enemy], that: reachable, warning: "{self}"}
patch:
  items.pebble.waive: unreachable
stats:
  prize: {description: A kind., type: kind}
  hoard: {description: A table., type: loot}
items:
  gem: {tags: [shiny]}
"""
TABLE = "loot: {chest: {roll: each, entries: {gem: %s}}}\n"


def faults_over_reach(tiny, content):
    return tiny.check(tiny.mod(REACH), write_pack(tiny.folder / "more", content, requires="mod"))


def step(script):
    return f"patch:\n  procedures.day.steps.evening: {script}\n"


@pytest.mark.parametrize(
    "source",
    [
        step("create(gem)"),
        step("for each in kinds(shiny) do create(each)"),
        TABLE % "5%" + step("draw(chest)"),
        TABLE % "5%" + "patch: {enemies.rat.stats.hoard: chest}",
        "patch: {enemies.rat.stats.prize: gem}",
        "patch: {enemies.rat.effects.drop: on poked do create(gem)}",
        "patch: {maps.yard.legend.r: [rat, gem]}",
        "modes: {plain: {}, rich: {patch: {enemies.rat.stats.prize: gem}}}",
        "patch: {items.gem.waive: [unreachable]}",
    ],
)
def test_a_kind_with_a_source_or_a_waiver_is_not_warned_of(tiny, source):
    assert faults_over_reach(tiny, source) == []


@pytest.mark.parametrize(
    "source",
    [
        "",
        step("if player is gem then note(count(every(gem)))"),
        TABLE % "5%",
        TABLE % "0%" + step("draw(chest)"),
        "things: {mine: {stats: {prize: gem}}}",
        "patch: {items.gem.effects.split: on poked do create(gem)}",
        "scenarios: {made: {scene: create(gem), steps: [{expect: true}]}}",
    ],
)
def test_a_kind_that_nothing_can_bring_is_warned_of_at_its_id(tiny, source):
    found = only(faults_over_reach(tiny, source))
    assert (found.severity, found.code, found.message) == ("warning", "unreachable", "Gem")
    assert pointed_at(found).startswith("gem:") and "waive: [unreachable]" in found.hint


@pytest.mark.parametrize(
    ("check", "caret", "words"),
    [
        ("that: self.mihgt > 0", "mihgt", "'might'"),
        ("that: chance(50%)", "chance", "may only read"),
        ("that: player.coins > 0", "player", "before any game"),
        ("that: 1 / self.coins > 0", "/", "zero"),
        ("that: count(1..100000 where count(1..100000 where it > 0) > 0) > 0", "", "steps"),
        ("that: true, of: enemi", "enemi", "'enemy'"),
        ("that: true, stats: mihgt", "mihgt", "'might'"),
    ],
)
def test_a_faulty_check_is_one_error(tiny, check, caret, words):
    fault = tiny.fault(f"checks: {{odd: {{warning: Odd., {check}}}}}")
    assert fault.severity == "error" and pointed_at(fault).startswith(caret) and words in str(fault)


def test_a_waiver_names_a_check(tiny):
    assert only(faults_over_reach(tiny, "patch: {items.gem.waive: unreachabel}")).hint == "Did you mean 'unreachable'?"


def test_the_default_game_warns_of_a_sale_at_a_profit_and_of_what_never_comes(tmp_path):
    content = """
        patch:
          items.sword.stats.sell_price: 9000
          items.stake: {stats: {sell_price: 9000}, waive: sells-above-cost}
        enemies:
          wisp: {extends: slug}
    """
    found = validate([write_pack(tmp_path / "mod", content)]).diagnostics
    assert [(each.code, each.line) for each in found] == [("sells-above-cost", 2), ("unreachable", 5)]


@pytest.mark.parametrize(
    ("status", "script", "codes"),
    [
        ("{}", "apply glad to player for 3", ["no-clock"]),
        ("{}", "apply glad to player", []),
        ("{clock: dusk}", "apply glad to player for 3", []),
    ],
)
def test_a_duration_needs_a_clock(tiny, status, script, codes):
    found = tiny.faults(f"statuses: {{glad: {status}}}\n{step(script)}")
    assert [(each.code, pointed_at(each)) for each in found] == [(code, "3") for code in codes]


@pytest.mark.parametrize(
    ("game", "line"),
    [
        ("loop", "enemies.slug.stats.health: {remove: true}"),
        ("loop", "enemies.slug.stats: {remove: [health]}"),
        ("loop", "allies.hero.stats.max_health: 0"),
        ("loop", "maps.fen.legend.z: {set: {slug: {health: 0}}}"),
        ("attrition", "enemies.slug.stats.health: {remove: true}"),
        ("skirmish", "enemies.slug.stats.health: {multiply: 0}"),
        ("dungeon", "enemies.spider.stats.health: {remove: true}"),
        ("dungeon", "things.player.stats.health: 0"),
        ("starwars", "things.vader.stats.health: 0"),
        ("starwars", "things.r2d2.stats.health: 0"),
    ],
)
def test_a_fighter_with_no_health_is_warned_of_at_the_patch(tmp_path, game, line):
    found = only(validate([write_pack(tmp_path / "mod", f"patch:\n  {line}", requires=game)]).diagnostics)
    assert (found.severity, found.code, found.place.source.pack, found.line) == ("warning", "starts-dead", "mod", 2)


def test_a_mods_own_check_may_have_the_name_of_a_later_shipped_one(tmp_path):
    assert (
        validate([write_pack(tmp_path / "mod", "checks: {starts_dead: {that: true, warning: No.}}")]).diagnostics == []
    )


@pytest.mark.parametrize(
    ("setting", "said"),
    [
        ("enemies.slug.stats.health=0", "warning[starts-dead]"),
        ("enemies.slug.stats.health={remove: true}", "warning[starts-dead]"),
        ("buildings.zombie_pit.stats.spawn_count=5", "note[map-overrides]"),
    ],
)
def test_a_setting_is_checked(setting, said):
    result = command("run", "--set", setting)
    assert result.status == 0 and result.err.startswith("--set:") and said in result.err


def test_a_cleared_health_and_an_overridden_value_are_shown_at_their_cells(tmp_path):
    path = tmp_path / "a.csv"
    command("sheet", "export", path, "--only", "enemies,buildings")
    rows = list(csv.DictReader(path.read_text("utf-8-sig").splitlines(keepends=True)))
    by_id = {row["id"]: row for row in rows}
    by_id["slug"]["health"], by_id["zombie_pit"]["spawn_count"] = "", "7"
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([rows[0], *(row.values() for row in rows)])
    result = command("sheet", "import", path, "--out", tmp_path / "edits")
    assert result.status == 0
    assert re.search(rf"!\D+{rows.index(by_id['slug']) + 2}: warning: Slug starts with no health", result.err)
    assert re.search(rf"!\D+{rows.index(by_id['zombie_pit']) + 2}: note: The maps .*fen.* override", result.err)


OVERRIDING = """
patch:
  maps.yard: {stats: {coins: 3}, legend: {r: {rat: {might: 1}}}}
maps:
  rig: {hidden: true, rows: o, legend: {o: {ogre: {might: 1}}}}
"""


@pytest.mark.parametrize(
    ("line", "path"),
    [
        ("enemies.rat.stats.might: 9", "enemies.rat.stats.might"),
        ("enemies.beast.stats.might: {add: 1}", "enemies.rat.stats.might"),
        ("things.realm.stats.coins: 9", "things.realm.stats.coins"),
    ],
)
def test_a_change_that_a_map_overrides_gets_a_note_and_passes_strict(tiny, line, path):
    mods = tiny.mods(OVERRIDING, f"patch:\n  {line}")
    found = only(tiny.check(*mods))
    assert (found.severity, found.place.source.pack, found.line) == ("note", "mod2", 2)
    assert f"yard overrides {path}" in found.message and found.related[0][1].source.pack == "mod"
    result = command("validate", tiny.game, *mods, "--strict")
    assert result.status == 0 and "note[map-overrides]" in result.out and result.out.endswith("no faults\n")


@pytest.mark.parametrize("line", ["enemies.rat.stats.health: 9", "enemies.ogre.stats.might: 9"])
def test_other_changes_get_no_note(tiny, line):
    assert tiny.faults(OVERRIDING, f"patch:\n  {line}") == []
