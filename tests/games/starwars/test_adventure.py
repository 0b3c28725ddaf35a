"""Whole games of `starwars`. Its single rules are scenarios in the pack."""

import json

import pytest

import rondel
from rondel.play.bots import BotPlayer
from support import command, shipped


def play(bot, seed, mode="standard", most_actions=300):
    game = shipped("starwars").new_game(mode=mode, seed=seed)
    list(BotPlayer(game, bot).play(most_actions))
    return game


def test_the_sensible_bot_finishes_every_game_and_wins_at_least_half():
    outcomes = [play("sensible", seed).outcome for seed in range(1, 41)]
    assert "playing" not in outcomes
    assert outcomes.count("won") >= len(outcomes) / 2


@pytest.mark.parametrize("mode", ["standard", "original"])
@pytest.mark.parametrize("seed", range(3))
def test_the_sensible_bot_finishes_what_random_play_began(mode, seed):
    game = play("random", seed, mode, most_actions=150)
    list(BotPlayer(game, "sensible").play(300))
    assert game.outcome != "playing"


def test_a_game_restored_before_every_action_ends_the_same():
    whole = play("sensible", 1)
    game = shipped("starwars").new_game(seed=1)
    for action in whole.history:
        game = rondel.Game.restored(game.runtime.ruleset, json.loads(json.dumps(game.state())))
        game.act(action)
    assert game.digest() == whole.digest()


def test_tatooine_is_laid_out_as_the_adventure_needs():
    places = {}
    for thing in command("run", "--game", "starwars", "--json").json["things"]:
        places.setdefault(thing["kind"], set()).add((thing["x"], thing["y"]))
    assert places["badlands"] == {(x, y) for x in (4, 5, 6) for y in (5, 6, 7)} - {(5, 6)}
    assert places["canyon"] == {(x, 8) for x in range(3, 8)}
    assert places["reservoir"] == {(x, y) for x in (8, 9) for y in range(10)}
    assert places["raider"] == {(4, y) for y in range(1, 5)}
    assert places["wreck"] == {(1, 7), (3, 7), (4, 8)}
