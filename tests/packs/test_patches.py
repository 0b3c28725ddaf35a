import pytest
from tiny_game import pointed_at, value_in

from rondel import ContentError


def patch(*lines):
    return "patch:\n" + "".join(f"  {line}\n" for line in lines)


@pytest.mark.parametrize(
    ("path", "change", "result"),
    [
        ("enemies.ogre.stats.health", "20", 20),
        ("enemies.ogre.stats.health", "{set: 20}", 20),
        ("enemies.ogre.stats.health", "{add: -5}", 95),
        ("enemies.ogre.stats.health", "{multiply: 1.1}", 110),
        ("enemies.ogre.stats.health", "{multiply: 50%}", 50),
        ("enemies.rat.stats.might", "{add: 1}", 5),
        ("enemies.rat.stats.luck", "10%", 0.1),
        ("enemies.rat.stats", "{might: 1}", {"health": 10, "might": 1}),
        ("enemies.rat.stats", "{set: {might: 1}}", {"might": 1}),
        ("enemies.rat.stats", "{remove: might}", {"health": 10}),
        ("enemies.ogre.tags", "[odd]", ["odd"]),
        ("enemies.ogre.tags", "{append: [odd]}", ["big", "slow", "odd"]),
        ("enemies.ogre.tags", "{append: odd}", ["big", "slow", "odd"]),
        ("items.pebble.tags", "{append: [odd]}", ["odd"]),
        ("enemies.ogre.tags", "{remove: [big]}", ["slow"]),
        ("enemies.ogre.tags", "{insert: odd, before: slow}", ["big", "odd", "slow"]),
    ],
)
def test_each_operator_changes_the_value_at_its_path(tiny, path, change, result):
    assert tiny.value(path, patch(f"{path}: {change}")) == result


@pytest.mark.parametrize(
    ("change", "steps"),
    [
        ("steps: {insert: {noon: note(1)}, after: morning}", ["morning", "noon", "evening"]),
        ("steps: {insert: {dawn: note(1)}, before: morning}", ["dawn", "morning", "evening"]),
        ("steps: {append: {night: note(1)}}", ["morning", "evening", "night"]),
        ("steps.evening: {remove: true}", ["morning"]),
        ("steps.morning: {when: true}", ["morning", "evening"]),
    ],
)
def test_steps_can_be_inserted_removed_and_replaced_in_place(tiny, change, steps):
    assert list(tiny.value("procedures.day.steps", patch(f"procedures.day.{change}"))) == steps


def test_arithmetic_works_on_ranges_and_lists(tiny):
    tuning = "tuning: {span: 2..4, row: [1, 2]}\n" + patch("tuning.*: {multiply: 2}")
    assert tiny.value("tuning", tuning) == {"span": "4..8", "row": [2, 4]}


def test_a_key_that_is_a_number_can_be_removed(tiny):
    curve = "curves: {cost: {points: {1: 5, 2: 9}}}\n" + patch("curves.cost.points: {remove: 2}")
    assert tiny.value("curves.cost.points", curve) == {"1": 5}


def test_a_patch_to_a_parent_reaches_the_children_that_inherit_the_value(tiny):
    health = tiny.value("enemies.*.stats.health", patch("enemies.beast.stats.health: 7"))
    assert list(health.values()) == [7, 7, 100]


@pytest.mark.parametrize(
    ("patches", "health"),
    [
        (["enemies.*.stats.health: {multiply: 2}"], [20, 20, 200]),
        (["enemies.*: {stats: {health: {multiply: 2}}}"], [20, 20, 200]),
        (["enemies.rat.stats.*: {add: 1}"], [10, 11, 100]),
        (["enemies.#big.stats.health: {add: 1}"], [10, 10, 101]),
        (["enemies.#beast.stats.health: {add: 1}"], [10, 11, 101]),
        (["enemies.#rat.stats.health: {add: 1}"], [10, 11, 100]),
        (["enemies.#enemy.stats.health: {add: 1}"], [11, 11, 101]),
        (["enemies.*.stats.health: 5", "enemies.*.stats.health: {multiply: 2}"], [10, 10, 10]),
        (["enemies.*.stats.health: {add: 1}", "enemies.beast.stats.health: 3"], [3, 3, 101]),
    ],
)
def test_a_wildcard_or_tag_changes_each_value_once(tiny, patches, health):
    assert list(tiny.value("enemies.*.stats.health", *map(patch, patches)).values()) == health


def test_a_wildcard_can_remove_what_children_inherit(tiny):
    assert tiny.value("enemies.ogre.stats", patch("enemies.*.stats.might: {remove: true}")) == {"health": 100}


@pytest.mark.parametrize(
    ("line", "caret", "words"),
    [
        ("enemys.rat.stats.health: 1", "enemys", "'enemies'"),
        ("enemies.ratt.stats.health: 1", "ratt", "'rat'"),
        ("enemies.rat.stat.health: 1", "stat.", "'stats'"),
        ("enemies.rat.stats.helth: 1", "helth", "'health'"),
        ("enemies.rat.stats.health.max: 1", "max", "no keys"),
        ("enemies.rat.stats.luck: {add: 1}", "luck", "luck"),
        ("enemies.#huge.stats.health: 1", "enemies", "Nothing matches"),
        ("enemies.*.stats.helth: {add: 1}", "enemies", "Nothing matches"),
        ("enemies.rat.stats.health: {multiply: lots}", "lots", "takes a number"),
        ("enemies.rat.stats.health: {mulitply: 2}", "mulitply", "'multiply'"),
        ("enemies.rat.stats.health: {add: 1, multiply: 2}", "multiply", "one at a time"),
        ("enemies.rat.stats: {multiply: 2}", "2", ".*"),
        ("enemies.rat.stats.health: {multiply: -1}", "-1", "at least 0"),
        ("enemies.ogre.tags: {remove: bigg}", "bigg", "'big'"),
        ("procedures.day.steps: {insert: {a: note(1)}, after: mornin}", "mornin", "'morning'"),
        ("procedures.day.steps: {insert: {evening: note(1)}}", "evening", "already"),
        ("procedures.day.steps.noon: note(1)", "noon", "insert"),
        ("enemies: 3", "enemies", "whole section"),
    ],
)
def test_a_patch_that_cannot_apply_is_one_error_at_its_cause(tiny, line, caret, words):
    fault = tiny.fault(patch(line))
    assert fault.line == 2 and pointed_at(fault).startswith(caret)
    assert words in f"{fault.message} {fault.hint}"


def test_a_dangling_reference_names_the_patch_that_removed_its_target(tiny):
    fault = tiny.fault(patch("events.dusk: {remove: true}"))
    assert pointed_at(fault) == "dusk()" and fault.related[0][1].source.pack == "mod"


def test_a_pack_may_patch_what_a_later_file_of_its_own_defines(tiny):
    mod = tiny.mod(a=patch("items.gem.name: Ruby"), b="items: {gem: {}}")
    assert value_in(tiny.load(mod), "items.gem.name") == "Ruby"


MODES = """
modes:
  plain: {}
  hard: {patch: {enemies.rat.stats.health: {multiply: 2}}}
  harder: {extends: hard, patch: {enemies.rat.stats.might: 9}}
"""


def test_the_first_mode_is_the_default(tiny):
    assert tiny.value("enemies.rat.stats.health", MODES) == 10


def test_a_mode_applies_after_mods_and_before_settings(tiny):
    later_mod, setting = patch("enemies.rat.stats.health: 3"), "enemies.rat.stats.health={add: 1}"
    assert tiny.value("enemies.rat.stats.health", MODES, later_mod, mode="hard", settings=[setting]) == 7


def test_a_mode_may_extend_another(tiny):
    assert tiny.value("enemies.rat.stats", MODES, mode="harder") == {"health": 20, "might": 9}


def test_one_mode_leaves_no_trace_in_another(tiny):
    rules = tiny.load(tiny.mod(MODES), mode="hard")
    assert rules.ruleset("plain").tree.root.plain()["enemies"]["rat"]["stats"]["health"] == 10


def test_validation_checks_every_mode(tiny):
    assert pointed_at(tiny.fault(MODES + "  odd: {patch: {enemies.rat.stats.luck: 30}}")).startswith("30")


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ("enemies.rat.stats.health", "PATH=VALUE"),
        ("=3", "PATH=VALUE"),
        ("enemies.rat.stats.health=many", "is a number"),
        ("enemies.rot.stats.health=3", "Did you mean 'rat'?"),
        ("enemies.rat.tags=[a", "bracket"),
    ],
)
def test_a_faulty_setting_is_reported_against_the_option(tiny, setting, words):
    with pytest.raises(ContentError) as raised:
        tiny.load(settings=[setting])
    assert [each.file for each in raised.value.diagnostics] == ["--set"] and words in str(raised.value)
