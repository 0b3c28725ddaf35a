"""What leads a result, how long `--precision` plays, and what the pages and lists say."""

import csv
import math
import random
from collections import Counter

import pytest
from tqdm import tqdm

from dev.precision_coverage import compare_coverage, sim_coverage
from rondel_tools.lab.intervals import Mean, Share, median, ratio, wilson
from rondel_tools.lab.plots import _beyond_noise
from support import command

GEAR = """
items:
  tonic: {}
  sabre: {tags: [blade]}
  staff: {tags: [blade]}
  relic: {}
actions:
  sip: {during: turn, when: any(actor.sack where it is tonic), do: destroy(first(actor.sack where it is tonic))}
  sell: {during: turn, params: {ware: actor.sack where it is blade}, do: destroy(ware)}
  hum: {during: song}
  whistle: {during: song}
patch:
  tuning.danger: 0%
  things.runner.containers.worn.accepts: blade
  things.realm.containers: {shop: {}}
  bots.sensible.rules: {set: {sip: {action: sip}, sell: {action: sell}, work: {action: work}}}
  procedures.day.steps:
    append:
      song: {choose: song}
      gifts: |
        if world.day == 1 then put(create(tonic), player.sack)
        if world.day == 1 then put(create(sabre), player.sack)
        put(create(staff), world.shop)
"""


def test_what_would_mislead_comes_first(lab):
    options = ("--mod", lab.mod(GEAR), "--blind", "rest", "--runs", 2)
    unused, chance, blind, heading, *_ = lab("sim", *options).out.splitlines()
    assert unused.endswith(
        "the mod mod. Never appeared: relic. Appeared, but never held: staff. "
        "Held, but never worn, placed or used: sabre."
    )
    assert "4 choices at 'song' fell to chance" in chance and "blind to rest changed nothing" in blind
    assert heading.startswith("gauntlet + mod")


def test_compare_says_when_every_pair_ended_the_same(lab):
    idle = lab("compare", "--with-mod", lab.mod("items: {relic: {}}"), "--runs", 5).out.splitlines()
    assert "Every pair ended the same: no metric differs" in idle[0] and "In B:" in idle[1] and "relic" in idle[1]
    assert "both won, or neither" in lab("compare", "--with-set", "tuning.wage=3", "--runs", 5).out.splitlines()[0]
    assert lab.json("compare", "--with-set", "tuning.danger=0", "--runs", 9)["warnings"] == []


def test_the_progress_bar_has_its_total_before_the_first_game(lab, monkeypatch):
    totals = []
    monkeypatch.setattr(tqdm, "update", lambda bar, _: totals.append(bar.total))
    lab.json("sim", "--runs", 3)
    assert totals == [3, 3, 3]


def test_precision_plays_until_the_interval_is_that_narrow(lab):
    rate = lab.json("sim", "--precision", "8%")["win_rate"]
    assert 0.07 < (rate["high"] - rate["low"]) / 2 <= 0.08
    change = lab.json("compare", "--with-set", "tuning.danger=40%", "--precision", "8%")["metrics"]["win_rate"]
    assert 0.05 < (change["difference"]["high"] - change["difference"]["low"]) / 2 <= 0.08
    capped = lab.json("sim", "--precision", "8%", "--runs", 10)
    assert capped["runs"] == 10 and capped["warnings"][0]["code"] == "imprecise"


@pytest.mark.parametrize("truth", [0.02, 0.1, 0.2, 0.5])
def test_the_stopping_rule_keeps_the_intervals_honest(truth):
    assert 0.935 < sim_coverage(truth, 0.08) <= 1


@pytest.mark.parametrize(("gain", "drop"), [(0.2, 0.2), (0.1, 0)])
def test_the_stopping_rule_keeps_a_comparison_honest(gain, drop):
    assert compare_coverage(gain, drop, 0.08, comparisons=500) > 0.93


def test_intervals_hold_for_rare_events():
    roll, held = random.Random(1).random, Counter()
    for _ in range(400):
        amounts = [(roll() < 0.04) * -math.log(roll()) for _ in range(100)]
        _, low, high = Mean(amounts).estimate()
        held["mean"] += low <= 0.04 <= high or not any(amounts)
        _, low, high = wilson(sum(roll() < 0.0017 for _ in range(100)), 100)
        held["rate"] += low <= 0.0017 <= high
    assert min(held.values()) / 400 > 0.92


def test_an_event_that_never_came_may_still_be_rare(lab):
    mod = lab.mod("metrics: {bites: {type: sum, event: bitten}}")
    means = lab.json("sim", "--mod", mod, "--set", "tuning.danger=0", "--runs", 10)["means"]
    assert means["bites"]["high"] == pytest.approx(0.369, abs=0.001) and means["wounds"]["high"] is None


def test_shares_medians_and_ratios_hold_when_games_are_unlike():
    dice, held = random.Random(2), Counter()
    for _ in range(200):
        share, values, pairs = Share(), [], []
        for _ in range(30):
            lean = dice.random()
            share.add(sum(dice.random() < lean for _ in range(8)), 8)
            values.append(Counter(lean + dice.uniform(-0.1, 0.1) for _ in range(3)))
            pairs.append((lean < 0.2, lean < 0.5 or dice.random() < 0.2))
        rates = [wilson(sum(side), 30) for side in zip(*pairs, strict=True)]
        found = ((share.estimate(), 0.5), (median(values), 0.5), (ratio(*rates, pairs), 1 / 3))
        held.update(index for index, (each, truth) in enumerate(found) if each.low <= truth <= each.high)
    assert all(0.91 < held[index] / 200 < 1 for index in range(3))


def test_a_page_opens_with_its_verdict_and_tells_the_deciding_fight(lab):
    mod = lab.mod("""
        balance:
          even: {bot: sensible, min: 20%, max: 80%}
          other: {bot: random, min: 1%}
        patch:
          things.runner.effects.cry: on bitten do say "The wolf bites on day {world.day}."
        """)
    found = lab.json("sim", "--mod", mod, "--runs", 60, "--report", "a.html")
    page, day = (lab.folder / "a.html").read_text(), found["typical_loss"]["time"]
    assert page.index("It meets the target even.") < page.index('<img alt="even"') < page.index('<img alt="Survival"')
    assert f"Health fell from 5 to 0 at day {day - 1}, and the game ended.\n\nThe wolf bites on day {day}." in page
    rows = {row["metric"]: row["difference"] for row in found["winners_and_losers"]["rows"]}
    assert rows["health"]["low"] > 0 > rows["wounds"]["high"]


def test_compare_writes_a_page_and_rows(lab):
    mod = lab.mod("balance: {even: {bot: sensible, min: 20%, max: 80%}}")
    options = ("--mod", mod, "--with-set", "tuning.danger=0", "--runs", 40, "--report", "c.html", "--csv", "c.csv")
    assert lab("compare", *options).status == 0
    page = (lab.folder / "c.html").read_text()
    assert page.index("by win rate: better.") < page.index("B misses the target even.") < page.index("<img")
    rows = list(csv.DictReader((lab.folder / "c.csv").read_text().splitlines()))
    assert [(row["side"], row["seed"]) for row in rows[:3]] == [("A", "1"), ("B", "1"), ("A", "2")]
    assert {row["outcome"] for row in rows[1::2]} == {"won"}


def test_a_heat_map_colours_only_what_is_beyond_noise():
    assert _beyond_noise({"value": 7, "low": 4, "high": 10}, 1, 5) == 0
    assert _beyond_noise({"value": 7, "low": None, "high": None}, 1, 5) == 0
    assert _beyond_noise({"value": 3, "low": 2, "high": 4}, 1, 5) == -2
    barely = {"value": 3, "low": 1.5, "high": 4.5}
    assert [_beyond_noise(barely, cells, 5) for cells in (1, 100)] == [-2, 0]


@pytest.mark.parametrize(("band", "is_confirmed"), [("min: 60%", True), ("min: 99%", False)])
def test_tune_confirms_only_an_interval_inside_the_target_and_its_mod_loads_alone(lab, band, is_confirmed):
    study = lab.mod(f"balance: {{kind: {{bot: sensible, {band}, runs: 10}}}}\npatch: {{tuning.danger: 90%}}")
    result = lab("tune", "tuning.danger=0%..90%:90%", "--mod", study, "--out", "fix")
    assert result.status == 0 and ("Confirmed" in result.out) == is_confirmed != ("too close to call" in result.out)
    for mods in (("--mod", "fix"), ("--mod", "fix", "--mod", study)):
        assert command("show", "tuning.danger", "--game", lab.game, *mods, "--json").json == 0


def test_an_expansion_is_not_held_to_its_base_games_targets(lab):
    (lab.game / "aims.yaml").write_text("balance: {base_aim: {bot: sensible, min: 1%}}")
    assert [each["id"] for each in lab.json("sim", "--runs", 2)["targets"]] == ["base_aim"]
    sequel = lab.mod("balance: {own_aim: {bot: sensible, min: 1%}}", "sequel")
    (sequel / "pack.yaml").write_text("id: sequel\nversion: 1.0.0\ntype: game\nrequires: {gauntlet: '*'}\n")
    assert [each["id"] for each in lab.json("sim", "--mod", sequel, "--runs", 2)["targets"]] == ["own_aim"]
