import pytest
from tiny_game import Table, through_json

from rondel.play.bots import BotPlayer
from support import ROOT, command, shipped


def test_it_is_small_and_has_fifteen_cards():
    files = [path for path in (ROOT / "content" / "duel").glob("*.yaml") if path.stem not in ("art", "music")]
    assert sum(len(path.read_text(encoding="utf-8").splitlines()) for path in files) < 400
    assert Table(shipped("duel").new_game(seed=1)).ask("count(kinds(card))") == 15


@pytest.mark.parametrize(("bot", "seed"), [("sensible", 1), ("sensible", 2), ("random", 3)])
def test_a_game_that_is_restored_at_every_step_goes_as_its_twin(bot, seed):
    game, twin = (shipped("duel").new_game(seed=seed) for _ in range(2))
    for action in BotPlayer(game, bot).play(2000):
        twin = through_json(twin)
        twin.act(action)
        assert twin.digest() == game.digest()
    assert game.outcome != "playing"


def test_the_bot_meets_the_balance_target():
    result = command("test", "duel", "--balance")
    assert result.status == 0 and "ok     fair" in result.out
