"""A save taken at any kind of choice goes on as the game would have."""

import pytest

from rondel.play.bots import BotPlayer
from rondel.runtime.game import Game
from rondel.storage.saves import read_save_file, write_save
from support import shipped

CHOICES = ("camp_class", "camp_deck", "at_castle", "walk", "battle", "new_card", "new_trait", "new_gear")
ACTIONS_AFTER = 60


@pytest.fixture(scope="module")
def run():
    """The actions of one run, and a copy of it at a late instance of each kind of choice."""
    game, copies = shipped("wayfarer").new_game(seed=1), {}
    moves = BotPlayer(game, "sensible").play(2000)
    while game.outcome == "playing":
        copies[game.runtime.choice.name] = game.copy()
        if set(CHOICES) <= copies.keys() or not next(moves, None):
            break
    for _ in zip(range(ACTIONS_AFTER), moves, strict=False):
        pass
    return game.history, copies


@pytest.mark.parametrize("choice", CHOICES)
def test_a_save_goes_on_identically(run, choice, tmp_path):
    history, copies = run
    game, path = copies[choice], tmp_path / "save.json"
    write_save(path, shipped("wayfarer"), game)
    loaded = Game.restored(game.runtime.ruleset, read_save_file(path).state)
    assert loaded.actions() == game.actions()
    for action in history[len(game.history) :][:ACTIONS_AFTER]:
        game.act(action)
        loaded.act(action)
    assert loaded.digest() == game.digest()
