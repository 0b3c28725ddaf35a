import pytest
from tiny_game import only, pointed_at, value_in

from support import command, write_pack

RAT, BEAST, OGRE, ALL = (f"enemies.{name}.stats.health" for name in ("rat", "beast", "ogre", "*"))


def patch(line):
    return f"patch:\n  {line}\n"


def dependent(tiny, name, needs, line):
    return write_pack(tiny.folder / name, patch(line), manifest=f"id: {name}\nversion: 1.0.0\n{needs}\n")


@pytest.mark.parametrize(
    ("first", "second", "winner", "ending"),
    [
        (f"{RAT}: 5", f"{RAT}: 7", "mod2", "the value is 7."),
        (f"{RAT}: 5", f"{RAT}: {{multiply: 2}}", "mod2", "on top of that of 'mod': the value is 10."),
        (f"{RAT}: {{add: 1}}", f"{RAT}: {{multiply: 2}}", "mod2", "the value is 22."),
        (f"{RAT}: 5", "enemies.rat: {stats: {health: 7}}", "mod2", "the value is 7."),
        (f"{RAT}: 5", "enemies.rat.stats: {set: {health: 7}}", "mod2", "the value is 7."),
        (f"{ALL}: {{multiply: 2}}", f"{RAT}: 7", "mod2", "the value is 7."),
        (f"{ALL}: 3", f"{RAT}: {{multiply: 2}}", "mod2", "the value is 6."),
        (f"{RAT}: 7", f"{ALL}: {{multiply: 2}}", "mod2", "the value is 14."),
        (f"{OGRE}: 7", "enemies.#big.stats.health: 9", "mod2", "the value is 9."),
        (f"{ALL}: 3", f"{ALL}: 4", "mod2", "(and 2 more values). 'mod2' wins because it loads later: the value is 4."),
        (f"{BEAST}: 3", f"{RAT}: 7", "mod2", "inherits from beast: the value is 7."),
        (f"{RAT}: 7", f"{BEAST}: 3", "mod", "inherits from beast: the value is 7."),
        ("events.poked.description: Ow.", "events.poked: {remove: true}", "mod2", "so it is removed."),
        ("enemies.ogre.tags: {append: [odd]}", "enemies.ogre.tags: [big]", "mod2", "it loads later."),
        ("enemies.ogre.tags: {append: [odd]}", "enemies.ogre.tags: {remove: odd}", "mod2", "of 'mod'."),
    ],
)
def test_unrelated_mods_that_disagree_get_one_warning_with_both_places(tiny, first, second, winner, ending):
    found = tiny.fault(patch(first), patch(second))
    assert (found.severity, found.code) == ("warning", "write-conflict")
    assert f"'{winner}' wins" in found.message and found.message.endswith(ending)
    loser = only(found.related)[1]
    assert (found.place.source.pack, found.line, loser.line) == (winner, 2, 2)
    assert {winner, loser.source.pack} == {"mod", "mod2"}


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (f"{RAT}: {{add: 1}}", f"{RAT}: {{add: 2}}"),
        (f"{ALL}: {{multiply: 2}}", f"{RAT}: {{multiply: 3}}"),
        (f"{RAT}: 5", f"{RAT}: {{set: 5.0}}"),
        (f"{BEAST}: 5", f"{RAT}: 5"),
        (f"{BEAST}: 5", f"{RAT}: {{multiply: 2}}"),
        (f"{BEAST}: 5", f"{OGRE}: 7"),
        ("enemies.rat.stats: {health: 1}", "enemies.rat.stats: {might: 1}"),
        ("enemies.ogre.tags: {append: [odd]}", "enemies.ogre.tags: {append: [old]}"),
        ("enemies.ogre.tags: {append: [odd]}", "enemies.ogre.tags: {remove: big}"),
        ("enemies.ogre.tags: {remove: big}", "enemies.ogre.tags: {remove: [big, slow]}"),
        ("events.poked: {remove: true}", "events: {remove: poked}"),
        ("events.*.description: Ow.", "events.poked: {remove: true}"),
        ("procedures.day.steps: {append: {a: note(1)}}", "procedures.day.steps: {append: {b: note(2)}}"),
        ("procedures.day.steps: {append: {a: note(1)}}", "procedures.day.steps.evening: note(2)"),
    ],
)
def test_writes_that_commute_or_agree_are_silent(tiny, first, second):
    assert tiny.faults(patch(first), patch(second)) == []


@pytest.mark.parametrize("key", ["requires", "optional"])
def test_a_mod_may_override_one_that_it_depends_on_even_through_a_third(tiny, key):
    between = dependent(tiny, "between", 'requires: {mod: "*"}', "items.pebble.name: Flint")
    last = dependent(tiny, "last", f'{key}: {{between: "*"}}', f"{RAT}: 7")
    assert tiny.check(last, between, tiny.mod(patch(f"{RAT}: 5"))) == []


def test_a_mod_that_depends_on_both_settles_their_conflict(tiny):
    peace = dependent(tiny, "peace", 'requires: {mod: "*", mod2: "*"}', f"{RAT}: 6")
    assert tiny.check(*tiny.mods(patch(f"{RAT}: 5"), patch(f"{RAT}: 7")), peace) == []


def test_every_loser_is_set_against_the_final_winner(tiny):
    found = tiny.faults(*(patch(f"{RAT}: {health}") for health in (5, 6, 7)))
    assert [each.related[0][1].source.pack for each in found] == ["mod", "mod2"]
    assert all("'mod3' wins" in each.message and pointed_at(each) == f"{RAT}: 7" for each in found)


@pytest.mark.parametrize("step", [1, -1])
def test_the_given_order_decides_the_winner(tiny, step):
    mods = tiny.mods(patch(f"{RAT}: 5"), patch(f"{RAT}: 7"))[::step]
    result = command("show", RAT, "--game", tiny.game, "--mod", mods[0], "--mod", mods[1], "--json")
    assert result.json == [5, 7][::step][-1] and f"'{mods[1].name}' wins" in result.err


def test_the_warning_names_mods_as_players_know_them(tiny):
    mods = [
        dependent(tiny, name.lower(), f"name: {name} rats", f"{RAT}: {n}") for name, n in (("Weak", 1), ("Fat", 30))
    ]
    assert only(tiny.load(*mods).warnings).message == (
        "The mods 'Weak rats' and 'Fat rats' both change enemies.rat.stats.health. "
        "'Fat rats' wins because it loads later: the value is 30."
    )


@pytest.mark.parametrize("step", [1, -1])
def test_multiplying_commutes_for_a_value_that_is_worked_out_from_its_parents(tiny, step):
    giant = tiny.mod("enemies: {giant: {extends: rat, stats: {health: {multiply: 3}}}}", "giants")
    mods = tiny.mods(patch(f"{ALL}: {{multiply: 2}}"), patch(f"{RAT}: {{multiply: 5}}"))[::step]
    rules = tiny.load(giant, *mods)
    assert value_in(rules, "enemies.giant.stats.health") == 300 and rules.warnings == []
