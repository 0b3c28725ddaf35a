from random import Random

import pytest

from dev import soak
from dev.playtests.invariants import through_a_save, violations
from dev.playtests.rule_sets import RULE_SETS, rules_of, start_of
from rondel.play.bots import BotPlayer


@pytest.mark.parametrize("name", RULE_SETS)
def test_random_play_keeps_the_invariants_and_listed_actions_are_accepted(name):
    game = rules_of(name).new_game(*start_of(name, 0), seed=5)
    dice, tried = Random(5), set()
    for _ in BotPlayer(game, "random").play(120):
        assert violations(game) == [], game.history
        listed = game.actions()
        # Every action is tried when first listed, but only one of its many arguments.
        for action in dice.sample(listed, len(listed)):
            if (key := tuple(action.split()[:2])) not in tried:
                tried.add(key)
                copy = through_a_save(game)
                copy.act(action)
                assert violations(copy) == [], [*game.history, action]
    assert len(tried) > 2


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda game, rat: setattr(rat, "cell", game.player.cell), "disagree"),
        (lambda _, rat: setattr(rat, "alive", False), "destroyed"),
        (lambda game, _: setattr(game.player.containers[0], "capacity", -1), "overfull"),
        (lambda game, rat: rat.slots.__setitem__(game.ruleset.stats["health"].index, 11), "above 10"),
    ],
)
def test_each_invariant_can_fail(tiny, spoil, words):
    table = tiny.play()
    assert violations(table.game) == []
    spoil(table.game.runtime, table.ask("the_rat()"))
    assert words in " ".join(violations(table.game))


def test_the_soak_reports_a_failure_with_the_command_that_repeats_it(tiny, capsys):
    assert soak.main([str(tiny.game), "--games", "4", "--max-actions", "5"]) == 0
    assert "0 failed, 0 won, 0 lost, 4 capped; 20 actions" in capsys.readouterr().out
    rules = tiny.game / "rules.yaml"
    rules.write_text(rules.read_text().replace("emit dusk()", "note(1 / world.coins)"))
    assert soak.main([str(rules.with_name("pack.yaml")), "--games", "2"]) == 1
    printed = capsys.readouterr().out
    assert "2 failed" in printed and "--seed 1 --bot random" in printed and "divided by zero" in printed
