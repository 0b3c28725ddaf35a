"""A stat stays within its `min`, `max` and maximum, except in the first edition."""

from dataclasses import replace

import pytest
from tiny_game import Table, through_json

GEAR = """
items:
  belt: {effects: {hearty: modify max_health of holder to value + 5}}
"""
WEAR = "put(create(belt), player.worn)"
# How the maximum is raised to 15, and how it then falls to 10.
FALLS = {
    "taken off": (GEAR, WEAR, "put(first(player.worn), player.sack)"),
    "destroyed": (GEAR, WEAR, "destroy(first(player.worn))"),
    "status": (
        "statuses: {big: {effects: {hearty: modify max_health to value + 5}}}",
        "apply big to player",
        "remove big from player",
    ),
    "stored stat": (
        """
        functions: {extra: {description: More., value: world.coins}}
        patch: {things.pawn.effects.rich: modify max_health to value + extra()}
        """,
        "world.coins = 5",
        "world.coins = 0",
    ),
    "radius": (
        "things: {shrine: {effects: {hearty: modify max_health within 1 to value + 5}}}",
        "spawn(shrine, player.cell)",
        "move(player, cell_at(4, 1))",
    ),
    "tag_index": (
        "patch: {things.pawn.effects.crowd: modify max_health to value + 5 * count(every(pebble))}",
        "spawn(pebble, player.cell)",
        "destroy(first(every(pebble)))",
    ),
    "another's effect": (
        "things: {banner: {effects: {hearty: modify max_health of anyone to value + 5}}}",
        "spawn(banner, player.cell)",
        "destroy(first(every(banner)))",
    ),
}
BOUNDED = """
stats:
  price: {description: Bounded., min: 0, max: 9}
  prize: {description: A range., type: range, min: 0, max: 9}
patch:
  things.pawn.effects.dear: modify price to value + 50
  things.pawn.effects.sure: modify luck to value + 2
  things.pawn.effects.wide: modify prize to -5..50
  enemies.rat.effects.cheap: modify price to value - 50
"""


def in_first_edition(tiny, content):
    return Table(replace(tiny.load(tiny.mod(content)), edition=1).new_game(seed=1))


def stored_health(table):
    state = table.game.state()
    return next(thing["stats"]["health"] for thing in state["things"] if thing["id"] == state["player"])


@pytest.mark.parametrize("way", FALLS)
def test_a_stat_falls_with_its_maximum_and_does_not_rise_with_it(tiny, way):
    content, rise, fall = FALLS[way]
    table = tiny.play(content).do(rise).do("player.health = 15")
    assert stored_health(table) == 15
    assert stored_health(table.do(fall)) == 10
    assert table.do(rise).ask("[player.health, player.max_health]") == [10, 15]


@pytest.mark.parametrize("way", FALLS)
def test_a_wound_straight_after_the_fall_costs_what_it_says(tiny, way):
    content, rise, fall = FALLS[way]
    table = tiny.play(content).do(rise).do("player.health = 15")
    assert stored_health(table.do(f"{fall}\nplayer.health -= 1")) == 9


def test_swapping_gear_in_one_action_changes_nothing(tiny):
    table = tiny.play(GEAR).do(WEAR).do("player.health = 14")
    assert stored_health(table.do(f"destroy(first(player.worn))\n{WEAR}")) == 14


def test_a_maximum_of_nothing_kills_only_what_has_the_stat(tiny):
    table = tiny.play("statuses: {withered: {effects: {gone: modify max_health to 0}}}")
    table.do("apply withered to [the_rat(), spawn(pebble, player.cell)]")
    assert table.ask("[count(every(rat)), count(every(pebble))]") == [0, 1]
    assert table.do("apply withered to player").game.outcome == "lost"
    assert table.actions() == []


def test_a_restored_game_goes_on_as_its_twin(tiny):
    content, rise, fall = FALLS["stored stat"]
    table = tiny.play(content).do(rise).do("player.health = 15")
    twin = Table(through_json(table.game))
    assert twin.do(fall).game.digest() == table.do(fall).game.digest()


def test_min_and_max_bound_a_derived_stat(tiny):
    table = tiny.play(BOUNDED)
    assert table.ask("[player.price, the_rat().price, player.luck, up_to(add, player.price)]") == [9, 0, 1, 9]
    assert table.ask("player.prize") == range(10)


def test_the_first_edition_bounds_neither(tiny):
    assert in_first_edition(tiny, BOUNDED).ask("[player.price, the_rat().price]") == [50, -50]
    table = in_first_edition(tiny, GEAR).do(WEAR).do("player.health = 15").do("destroy(first(player.worn))")
    assert table.ask("player.health") == 15
    assert stored_health(table.do("player.health -= 1")) == 10


def test_a_maximum_that_depends_on_a_tag_settles(tiny):
    table = tiny.play("statuses: {puny: {effects: {shrink: modify max_health when self is small to value - 4}}}")
    table.do("apply puny to every(enemy)").act("wait")
    assert table.ask("every(enemy) giving it.health") == [6, 100]
