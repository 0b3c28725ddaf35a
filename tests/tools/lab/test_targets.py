"""Blind choices, opening actions, and targets that are stated against other runs."""

import pytest

import rondel
from rondel_tools.lab.jobs import Job, bundle
from rondel_tools.lab.targets import games_for, measure, targets_of
from rondel_tools.lab.workers import Workers
from support import command

# One day, which kills unless the runner hides. `pray` is safe too, but has no tag.
CHOICES = """
patch:
  tuning.days: 1
  tuning.danger: 100%
  tuning.bite: 10
  bots.sensible.rules: {set: {hide: {action: hide}}}
actions:
  hide:
    during: turn
    tags: [moving]
    do: |
      actor.coins += 1
      win()
  dash: {during: turn, tags: [moving], params: {far: "[1, 2, 3]"}, do: actor.coins += 10 * far}
  pray: {during: turn, do: win()}
bots:
  idle: {rules: {rest: {action: rest}}}
metrics:
  moves: {type: sum, event: acted, by: chosen}
  paid: {type: sum, event: acted, value: player.coins}
  ways: {type: options, action: moving}
"""


def results(lab, targets):
    job = Job(bundle(rondel.load(lab.game, [lab.mod(f"{CHOICES}balance: {targets}")]).packs))
    with Workers(1) as workers:
        return measure(workers, job, targets_of(job))


def test_a_blind_bot_takes_a_random_action_of_the_tag_with_random_arguments(lab):
    options = ("--mod", lab.mod(CHOICES), "--runs", 120)
    found = lab.json("sim", *options, "--blind", "moving")
    assert found["win_rate"]["low"] < 0.5 < found["win_rate"]["high"]
    assert {each["source"] for each in found["sources"]["moves"]} == {"hide", "dash"}
    assert found["means"]["paid"]["low"] < (1 + 20) / 2 < found["means"]["paid"]["high"]
    assert lab.json("sim", *options, "--blind", "dash")["won"] == 120  # the bot never wants to dash
    assert lab.json("compare", *options, "--with-blind", "moving")["verdict"] == "worse"


def test_opening_actions_come_before_the_bot(lab):
    found = lab.json("compare", "--mod", lab.mod(CHOICES), "--runs", 9, "--do", "dash 2", "--with-do", "pray")
    assert (found["a"]["won"], found["b"]["won"]) == (0, 9)


@pytest.mark.parametrize(
    ("option", "told"), [(("--blind", "movin"), "Did you mean 'moving'?"), (("--do", "dash 4"), "Possible now: dash 1")]
)
def test_a_bad_tag_or_opening_is_refused_before_the_games(lab, option, told):
    result = lab("sim", "--mod", lab.mod(CHOICES), *option)
    assert result.status == 1 and told in result.err and not result.out


@pytest.mark.parametrize(
    ("target", "figures"),
    [
        ("each: {bot: [sensible, idle]}", [{"": 1}, {"": 0}]),
        ("bot: sensible, blind: moving, minus: {blind: []}", [{"": -0.5}]),
        ("bot: sensible, blind: moving, over: {blind: []}", [{"": 0.5}]),
        ("bot: sensible, over: {bot: idle}", [{}]),
        ("bot: sensible, blind: moving, metric: paid, over: {metric: moves}", [{"": 10.5}]),
        ("bot: idle, metric: paid, spread: {do: [dash 1, dash 3, hide]}", [{"": 29}]),
        ("bot: idle, metric: paid, statistic: median, do: dash 2", [{"": 20}]),
        ("bot: sensible, blind: moving, metric: moves, statistic: share", [{"hide": 0.5, "dash": 0.5}]),
        ("bot: sensible, metric: ways, statistic: taken", [{"hide": 1, "dash": 0}]),
        ("bot: sensible, metric: ways, statistic: effect", [{"hide": 1, "dash": -1}]),
    ],
)
def test_each_form_of_target_gives_the_figure_worked_out_on_paper(lab, target, figures):
    [result] = results(lab, f"{{t: {{{target}, max: 1, runs: 60}}}}")
    assert [set(check.measured.figures) for check in result.checks] == list(map(set, figures))
    for check, truths in zip(result.checks, figures, strict=True):
        for name, truth in truths.items():
            value, low, high = check.measured.figures[name]
            assert low <= truth <= high and value == pytest.approx(truth, rel=0.3)


def test_a_target_is_missed_if_any_case_or_part_is(lab):
    cases, parts = results(
        lab,
        "{cases: {each: {bot: [sensible, idle]}, min: 50%, runs: 20},"
        " parts: {bot: sensible, metric: ways, statistic: taken, min: 10%, runs: 20}}",
    )
    assert [check.met for check in cases.checks] == [True, False] and not cases.met and cases.sure
    assert cases.as_json()["bot"] == "idle"
    assert not parts.met and "1 of 2 outside, led by dash 0%" in str(parts)


def test_targets_share_their_games(lab):
    mod = lab.mod(f"""{CHOICES}balance:
  a: {{bot: sensible, min: 1%, runs: 30}}
  b: {{bot: sensible, metric: paid, min: 1, runs: 10}}
  c: {{bot: idle, over: {{bot: sensible}}, max: 50%, runs: 20}}""")
    job = Job(bundle(rondel.load(lab.game, [mod]).packs))
    assert games_for(job, targets_of(job)) == 30 + 20
    result = command("test", lab.game, mod, "--target", "c", "--runs", 7, "--seed", 50, "--jobs", 1)
    assert result.status == 0 and "passed" not in result.out
    assert result.out.startswith("ok     c: idle's win_rate over that with bot sensible: 0% (0% to ")
    assert "in 7 games" in result.out


@pytest.mark.parametrize(
    ("target", "told"),
    [
        ("bot: idle, blind: movin", "Did you mean 'moving'?"),
        ("bot: idle, blind: wolf", "Unknown action 'wolf'"),
        ("bot: idle, do: dsh 1", "Did you mean 'dash'?"),
        ("each: {bot: [idle, idel]}", "Did you mean 'idle'?"),
        ("bot: idle, each: {bot: [idle]}", "also under 'each'"),
        ("map: lane", "needs a bot"),
        ("bot: idle, minus: {bot: idle}", "with itself"),
        ("bot: idle, minus: {bot: random}, over: {bot: random}", "at most"),
        ("bot: idle, over: {metric: mves}", "Did you mean 'moves'?"),
        ("bot: idle, statistic: taken", "These do: ways."),
        ("bot: idle, metric: ways", "does not have the statistic mean"),
        ("bot: idle, metric: moves, statistic: share, minus: {bot: random}", "compares means"),
        ("bot: idle, minus: {bot: random}, min: -8", "from -100% to 100%"),
    ],
)
def test_a_faulty_target_is_explained(lab, target, told):
    result = command(
        "validate", lab.game, lab.mod(f"{CHOICES}balance: {{t: {{{target}, max: 1}}}}"), "--format", "json"
    )
    [fault] = result.json["diagnostics"]
    assert told in f"{fault['message']} {fault['hint']}"
