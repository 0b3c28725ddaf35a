"""The ways in which the compiler and the bots save time must not show in a game."""

import pytest
from tiny_game import pointed_at

from rondel import ScriptError, limits
from rondel.play.bots import BotPlayer

COUNTING = """
functions:
  noted: {description: Leaves a trace., params: {n: number}, value: "count([spawn(pebble, player.cell)]) * n"}
  pebbles: {description: How many there are., value: count(every(pebble))}
"""
CHOOSING = """
items:
  feather: {effects: {lift: modify might of holder to value + 1}}
  anvil: {effects: {lift: modify might of holder to value + 5}}
actions:
  wear: {during: turn, params: {item: actor.sack}, do: "put(item, actor.worn)"}
functions:
  strength: {description: A formula to remember., value: player.might + count(1..300 where it < 0)}
bots:
  vain:
    rules:
      dress:
        action: wear
        when: strength() < supposing(item, actor.worn, strength()) and strength() < 5
        score: supposing(item, actor.worn, strength())
      idle: {action: wait}
"""
FILL_THE_SACK = "put(create(feather), player.sack)\nput(create(anvil), player.sack)"


@pytest.mark.parametrize(
    ("formula", "answer"),
    [
        ("[pebbles(), min(noted(7), 9), pebbles()]", [0, 7, 1]),
        ("pebbles() + count(1..3 where noted(it) > 1) + pebbles()", 5),
        ("[if false and any([1] where noted(it) > 0) then 1 else 0, pebbles()]", [0, 0]),
        ("[if true or any([1] where noted(it) > 0) then 1 else 0, pebbles()]", [1, 0]),
        ("[if true then 1 else max(noted(1), 2), pebbles()]", [1, 0]),
        ("[max(noted(3), 2), pebbles()]", [3, 1]),
        ("1..3 giving count(1..it where it > 1) * 10 + it", [1, 12, 23]),
        ("[3, 1, 4, 2] by it mod 2", [4, 2, 3, 1]),
    ],
)
def test_each_part_of_a_formula_runs_once_and_in_the_order_written(tiny, formula, answer):
    assert tiny.play(COUNTING).do(f"world.notes = world.notes + ({formula})").notes == (
        answer if isinstance(answer, list) else [answer]
    )


@pytest.mark.parametrize(
    ("formula", "start"),
    [("1 + distance(player, first(every(rat) giving it.friend.cell))", "cell"), ("1 + along(player, 1).x", "along")],
)
def test_a_failure_in_a_part_that_was_written_out_names_its_place(tiny, formula, start):
    with pytest.raises(ScriptError) as raised:
        tiny.play().ask(formula)
    assert pointed_at(raised.value.diagnostics[0]).startswith(start)


def test_a_bot_remembers_nothing_across_a_supposing_or_an_action(tiny):
    table = tiny.play(CHOOSING).do(FILL_THE_SACK)
    assert list(BotPlayer(table.game, "vain").play(2)) == ["wear anvil", "wait"]


def test_a_remembered_result_costs_its_steps_again(tiny, monkeypatch):
    table = tiny.play(CHOOSING).do(FILL_THE_SACK)
    monkeypatch.setattr(limits, "STEPS_PER_ACTION", 2000)  # enough for five of the eight calls
    with pytest.raises(ScriptError, match="2,000 steps"):
        BotPlayer(table.game, "vain").advice()
