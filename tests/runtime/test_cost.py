"""Work on big collections is linear, or is charged to the budget."""

import pytest

from rondel import ScriptError, limits
from rondel.dice import Dice
from rondel.language.checker.scope import ScriptContext

LAMPS = """
stats: {{glow: {{description: How far it shines.}}}}
things:
  lamp:
    stats: {{glow: 1}}
    effects:
      warm: modify might within self.glow to value + 1
      greet: on created within self.glow do world.coins += 1
maps:
  lamps:
    legend: {{P: pawn, l: lamp, L: {{lamp: {{glow: 3}}}}}}
    rows: "{rows}"
patch: {{game.map: lamps}}
"""


def lamps(side):
    return LAMPS.format(rows="\\n".join(["Pl.L" + "l" * (side - 4), *["l" * side] * (side - 1)]))


def test_things_with_a_radius_start_in_linear_steps(tiny):
    small, large = (limits.STEPS_PER_ACTION - tiny.play(lamps(side)).game.runtime.fuel for side in (20, 40))
    assert large < 4.5 * small


def test_among_many_radii_each_reaches_just_as_far_as_it_says(tiny):
    table = tiny.play(lamps(12))
    reaching = "count(every(lamp) where distance(it, player) <= it.glow)"
    assert table.ask("player.might") == 2 + 3
    table.do("put(first(every(lamp)), player.worn)\nmove(last(every(lamp)), cell_at(5, 1))")
    for x in range(12):
        table.do(f"move(player, cell_at({x}, 1))")
        assert table.ask("player.might") == 2 + 1 + table.ask(reaching)


@pytest.mark.parametrize("length", [10, 4097, 20_000])
def test_a_sample_draws_as_popping_from_a_list_does(tiny, length):
    table, dice, rest = tiny.play(), Dice(1), list(range(1, length + 1))
    table.do(f"let numbers = 1..{length}\nworld.notes = sample(numbers, {length})")
    assert table.notes == [rest.pop(dice.below("numbers", len(rest))) for _ in range(length)]


def test_a_huge_sample_is_refused_before_any_roll(tiny):
    table = tiny.play()
    with pytest.raises(ScriptError, match="2,000,000 steps"):
        run(table, "sample(1..1900000, 1900000)")
    assert table.game.runtime.dice.counts() == {}


def run(table, script):
    """Unlike `table.do`, it leaves the budget and the dice as the script left them."""
    table.game.ask(table._compiled(script, lambda scripts, node: scripts.script(node, ScriptContext())))


@pytest.mark.parametrize(
    ("setup", "again"),
    [
        ("spawn(rat, cell_at(1, 1))", "note(count(every(rat)) + count([spawn(rat, cell_at(2, 1))]))"),
        ("spawn(rat, cell_at(1, 1))", "move(player, cell_at(1, 1))"),
        ("world.crowd += create(rat)", "world.crowd = world.crowd"),
        ("world.crowd += create(rat)", "destroy(first(world.crowd))"),
        ("put(create(pebble), player.cart)", "apply marked to player"),
        ("put(create(pebble), player.cart)", "note(supposing(the_rat(), player.cart, 1))"),
    ],
)
def test_a_call_that_goes_through_a_big_collection_pays_for_it(tiny, setup, again):
    table = tiny.play("statuses: {marked: {}}\npatch: {things.pawn.containers.cart: {capacity: 5000}}")
    table.do(f"for n in 1..800 do {setup}")
    run(table, again)
    assert limits.STEPS_PER_ACTION - table.game.runtime.fuel >= 800 // 16 - 1
