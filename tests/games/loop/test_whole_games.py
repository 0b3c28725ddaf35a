"""Whole games on the classic map."""

import os
import subprocess
import sys

import pytest

from rondel.play.bots import BotPlayer
from support import command, shipped


def outcome(bot, seed):
    game = shipped("loop").new_game(seed=seed)
    for _ in BotPlayer(game, bot).play(20_000):
        pass
    return game.outcome


def test_sensible_wins_four_games_in_five():
    assert [outcome("sensible", seed) for seed in range(5)].count("won") >= 4


def test_random_loses_most_games():
    assert [outcome("random", seed) for seed in range(3)].count("lost") >= 2


@pytest.mark.parametrize("mode", ["survival", "berserker", "confusing"])
def test_sensible_gets_past_the_first_shops_in_every_mode(mode):
    state = command("run", "--mode", mode, "--seed", 1, "--bot", "sensible", "--max-actions", 400, "--json").json
    assert state["outcome"] == "playing"
    assert state["player"]["stats"]["level"] > 3


def test_a_seed_gives_the_same_game_twice_and_in_another_process():
    arguments = ["run", "--seed", "7", "--bot", "sensible", "--max-actions", "400", "--json"]
    elsewhere = subprocess.run(
        [sys.executable, "-m", "rondel_tools", *arguments],
        env=os.environ | {"PYTHONHASHSEED": "123"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert command(*arguments).out == command(*arguments).out == elsewhere.stdout
