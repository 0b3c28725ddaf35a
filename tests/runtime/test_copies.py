import pytest

from rondel import IllegalAction, ScriptError

RULES = """
stats:
  spot: {description: A cell., type: cell, stored: true}
  plan: {description: An intent., type: intent, stored: true}
statuses:
  hunted: {stats: {coins: 0}, clock: dusk, effects: {weak: modify might of anyone to value - status.coins}}
actions:
  gamble: {during: turn, do: player.coins += roll(1..1000000)}
  blunder: {during: turn, do: "player.coins = 1\\nnote(1 / 0)"}
  slay: {during: turn, params: {prey: every(enemy)}, do: destroy(prey)}
  wreck:
    during: turn
    do: |
      for held in player.sack do destroy(held)
      spawn(ogre, world.spot)
      perform(player, world.plan)
      the_ogre().health -= player.might + count(world.crowd)
"""
SCENE = """
put(create(pebble), player.sack)
world.spot = cell_at(1, 1)
world.plan = slay(the_rat())
world.crowd = every(enemy)
apply hunted to the_ogre() for 2 with coins = 1
"""


def test_a_copy_shares_nothing_that_play_changes(tiny):
    game = tiny.play(RULES).do(SCENE).game
    before, copy = game.state(), game.copy()
    for action in ("wreck", "gamble", "wait"):
        copy.act(action)
    assert game.state() == before
    for action in copy.history:
        game.act(action)
    assert game.state() == copy.state() != before


def test_a_failed_action_is_undone_in_a_copy(tiny):
    game = tiny.play(RULES).game
    game.act("gamble")
    copy = game.copy()
    with pytest.raises(ScriptError):
        copy.act("blunder")
    assert (copy.state(), copy.history) == (game.state(), ["gamble"])


def test_a_copy_with_its_own_luck_does_not_tell_the_coming_rolls(tiny):
    game = tiny.play(RULES).game
    games = [game.copy("a"), game.copy("a"), game.copy("b"), game]
    for each in games:
        each.act("gamble")
    first, again, *others = (each.digest() for each in games)
    assert first == again and len({first, *others}) == 3


def test_a_copy_with_its_own_luck_stops_at_a_failed_action(tiny):
    trial = tiny.play(RULES).game.copy("a")
    with pytest.raises(ScriptError):
        trial.act("blunder")
    with pytest.raises(IllegalAction):
        trial.act("wait")
