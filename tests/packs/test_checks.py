import pytest
from tiny_game import pointed_at

from rondel.validation import validate
from support import write_pack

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
    assert tiny.faults(REACH, source) == []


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
    found = tiny.fault(REACH, source)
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
    assert tiny.fault(REACH, "patch: {items.gem.waive: unreachabel}").hint == "Did you mean 'unreachable'?"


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
