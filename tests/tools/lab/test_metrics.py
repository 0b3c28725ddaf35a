import pytest

import rondel
from rondel.analysis.lints.lab import check_lab
from rondel.play.bots import BotPlayer
from rondel.source.report import Report
from rondel_tools.lab.jobs import Job, bundle, prepare
from rondel_tools.lab.playing import Playthrough
from support import command, shipped


def faults(lab, content):
    report = Report()
    check_lab([rondel.load(lab.game, [lab.mod(content)]).analysis()], report)
    return report.diagnostics


@pytest.mark.parametrize(
    ("content", "told"),
    [
        ("metrics: {m: {type: gauge, value: player.helth}}", "Did you mean 'health'?"),
        ("metrics: {m: {type: gauge, value: roll(1..6)}}", "A metric"),
        ("metrics: {m: {type: gauge}}", "needs the key value"),
        ("metrics: {m: {type: gauge, value: 1, by: player}}", "has no by"),
        ("metrics: {m: {type: sum, event: biten}}", "Did you mean 'bitten'?"),
        ("metrics: {m: {type: gains, stat: max_health}}", "Unknown stored number"),
        ("metrics: {m: {type: clock, value: 1}}", "one clock"),
        ("metrics: {win_rate: {type: gauge, value: 1}}", "built in"),
        ("balance: {t: {bot: nobody, min: 1%}}", "Unknown bot"),
        ("balance: {t: {bot: random, metric: wound, min: 1}}", "Did you mean 'wounds'?"),
        ("balance: {t: {bot: random}}", "needs a min"),
        ("balance: {t: {bot: random, min: 40}}", "as in 40%"),
        ("balance: {t: {bot: random, min: 60%, max: 40%}}", "above the max"),
    ],
)
def test_a_fault_is_reported_once_at_its_place(lab, content, told):
    [fault] = faults(lab, content)
    assert told in str(fault) and fault.file == "mod/rules.yaml"


def test_a_mod_need_not_mend_the_metrics_that_it_breaks(lab):
    content = """
        patch:
          stats.coins: {remove: true}
          things.runner.stats.coins: {remove: true}
          things.runner.effects.tip: {remove: true}
          actions.work.do: {remove: true}
        """
    assert faults(lab, content) == []
    result = lab("sim", "--mod", "mod", "--runs", 2, "--json")
    assert "metrics.income is left out" in result.err and list(result.json["sources"]) == ["wounds"]


def test_a_metric_that_fails_in_play_is_named_and_leaves_the_games_alone(lab):
    mod = lab.mod("metrics: {m: {type: sum, event: bitten, value: first(every(dragon)).health}}")
    found = lab.json("sim", "--runs", 20, "--mod", mod)
    assert "A value here is none" in found["metric_faults"]["m"]
    assert found["by_time"] == lab.json("sim", "--runs", 20)["by_time"]


def test_a_sum_by_a_container_is_split_by_what_it_holds(lab):
    mod = lab.mod("metrics: {packed: {type: sum, event: game_ended, by: player.sack}}")
    sources = {each["source"] for each in lab.json("sim", "--runs", 30, "--mod", mod)["sources"]["packed"]}
    assert {"none", "berry", "berry + berry"} <= sources


def test_a_loss_is_put_down_to_the_enemy_action_that_made_it(lab):
    mod = lab.mod("""
        actions:
          steal: {from: owner, do: player.coins -= 1}
        metrics:
          spent: {type: losses, stat: coins}
        patch:
          enemies.wolf.actions: [steal]
          procedures.day.steps.risk: perform(first(every(wolf)), intent_of(steal))
        """)
    assert [each["source"] for each in lab.json("sim", "--runs", 2, "--mod", mod)["sources"]["spent"]] == ["steal"]


@pytest.mark.parametrize(("game", "bot"), [("loop", "novice"), ("dungeon", "random"), ("starwars", "sensible")])
def test_watching_never_changes_a_shipped_game(game, bot):
    rules, report = shipped(game), Report()
    check_lab([rules.analysis()], report)
    assert report.diagnostics == [] and rules.ruleset().metrics(report).of("gauge")
    watched = Playthrough(prepare(Job(bundle(rules.packs), bot=bot, most_actions=200)), 3)
    assert watched.play().seen.faults == {}
    alone = rules.new_game(seed=3)
    assert list(BotPlayer(alone, bot).play(200)) == watched.game.history
    assert alone.digest() == watched.game.digest()


def test_ten_tenths_take_all_of_one(lab):
    changes = ("things.runner.stats.health=1", "tuning.bite=0.1", "tuning.danger=1", "tuning.days=10")
    settings = [word for change in changes for word in ("--set", change)]
    assert command("run", "--game", lab.game, *settings, "--bot", "sensible", "--json").json["outcome"] == "lost"
