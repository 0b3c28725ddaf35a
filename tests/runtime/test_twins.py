from functools import cache

import pytest
from tiny_game import through_json

from rondel.packs.order import find_pack
from rondel.play.bots import BotPlayer
from rondel.shipped import shipped_packs
from rondel.source.report import Report
from support import shipped

GAMES = [name for name, folder in shipped_packs().items() if find_pack(folder, Report()).is_game]
ACTIONS = 200


@cache
def choices_met_beside_a_restored_twin(name):
    game, restored, copied = (shipped(name).new_game(seed=2) for _ in range(3))
    bot = BotPlayer(game, "sensible" if "sensible" in game.runtime.ruleset.bots else "random")
    met = []
    for action in bot.play(ACTIONS):
        restored, copied = through_json(restored), copied.copy()
        met.append(restored.runtime.choice.name)
        restored.act(action)
        copied.act(action)
        assert restored.state() == game.state() == copied.state(), f"after action {len(met)}, {action}"
    assert restored.actions() == game.actions() == copied.actions()
    return met


@pytest.mark.parametrize("name", GAMES)
def test_a_game_restored_or_copied_at_every_action_stays_equal_to_its_twin(name):
    assert len(choices_met_beside_a_restored_twin(name)) > 5


def test_the_twins_stay_equal_through_battles_and_the_shop():
    assert {"walk", "battle", "shop"} <= set(choices_met_beside_a_restored_twin("loop"))


@pytest.mark.parametrize("name", GAMES)
def test_listening_and_asking_do_not_change_a_game(name):
    quiet, watched = shipped(name).new_game(seed=3), shipped(name).start(None, None, 3, listening=True)
    for action in BotPlayer(quiet, "random").play(100):
        assert action in watched.actions()
        watched.act(action)
    assert watched.digest() == quiet.digest()
