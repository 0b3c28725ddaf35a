import csv
from statistics import fmean

import pytest
from PIL import Image

from dev.rank_coverage import coverage, write_game
from support import write_pack


@pytest.fixture
def planted(lab):
    lab.game = write_game(lab.folder / "planted")
    return lab


def test_the_intervals_hold_planted_effects_and_see_through_late_offers(planted):
    found = coverage(planted.game, rankings=30, runs=50).values()
    assert 0.9 <= sum(each.held for each in found) / sum(len(each.estimates) for each in found) < 1
    for each in found:
        assert fmean(estimate.value for estimate in each.estimates) == pytest.approx(each.truth, abs=0.08)


def test_a_ranking_is_sorted_and_names_the_dominant_and_the_dead(planted):
    found = planted.json("rank", "--set", "tuning.gifts=1", "--runs", 300, "--csv", "r.csv", "--report", "r.html")
    options = {row["id"]: row for row in found["options"]}
    assert found["dominant"] == ["take charm"] and "take curse" in found["dead"]
    assert options["take pebble"]["verdict"] == options["boast"]["verdict"] == ""
    assert [found["options"][index]["id"] for index in (0, -2, -1)] == ["take charm", "take curse", "leave"]
    assert options["leave"]["effect"] is None and options["leave"]["offered"] == options["leave"]["taken"] == 300
    assert sum(row["taken"] for name, row in options.items() if name.startswith("take")) == 300
    assert options["take pebble"]["take_rate"]["value"] == 1 and options["boast"]["offered"] < 120
    rows = list(csv.DictReader((planted.folder / "r.csv").read_text().splitlines()))
    assert [row["option"] for row in rows] == list(options)
    assert "data:image/png" in (planted.folder / "r.html").read_text()


def test_only_the_named_or_declared_kinds_of_choice_are_explored(planted):
    ways = write_pack(planted.folder / "ways", "metrics: {ways: {type: options, action: gloating}}", requires="planted")
    for options in (("--only", "gloating"), ("--mod", ways)):
        assert {row["id"] for row in planted.json("rank", *options, "--runs", 20)["options"]} == {"boast", "bow"}
    assert "Did you mean 'gloating'?" in planted("rank", "--only", "gloatin").err


def test_a_long_game_gets_a_smaller_share_of_random_choices(planted):
    options = ("rank", "--set", "tuning.gifts=80", "--runs", 6)
    assert planted.json(*options)["explored"] / 6 == pytest.approx(12, abs=4)
    assert planted.json(*options, "--only", "take", "--explore", "100%")["explored"] == 6 * 80


def test_the_bot_still_chooses_the_other_arguments_of_a_random_option(lab):
    mod = lab.mod("""
        actions:
          feed:
            during: turn
            params: {whom: "[wolf, dragon]", meals: 1..50}
            do: if meals == 50 then win() else lose()
        patch:
          bots.sensible.rules: {set: {feed: {action: feed, score: meals}}}
        """)
    found = lab.json("rank", "--mod", mod, "--only", "feed", "--explore", "100%", "--runs", 12)
    assert found["won"] == 12 and all(row["taken"] for row in found["options"])
    assert "Every game was won" in found["warnings"][-1]["message"]


def test_a_skill_is_one_option_whatever_it_targets(lab):
    mod = lab.mod("""
        skills:
          shout: {during: turn, params: {target: "every(wolf) + [player]"}}
          summon: {during: turn, params: {beast: "[wolf, dragon]"}}
        actions:
          pat: {during: turn, params: {target: "every(wolf) + [player]"}}
        """)
    found = {row["id"] for row in lab.json("rank", "--mod", mod, "--runs", 2)["options"]}
    assert found == {"work", "rest", "shout", "summon wolf", "summon dragon", "pat wolf", "pat runner"}


def test_a_small_gain_is_not_called_dead_when_few_games_are_won(planted):
    found = planted.json("rank", "--set", "tuning.scale=0.02", "--runs", 1000)
    charm = next(row for row in found["options"] if row["id"] == "take charm")
    assert [each["code"] for each in found["warnings"]] == ["lopsided"]
    assert charm["effect"]["high"] < 0.05 and charm["verdict"] == "ignored"


def test_the_plot_is_written_even_when_no_effect_is_known(planted):
    assert planted("rank", "--runs", 1, "--plot", "r.png").status == 0
    with Image.open(planted.folder / "r.png") as picture:
        assert picture.format == "PNG"


def test_nothing_is_called_dead_when_no_game_was_won(planted):
    found = planted.json("rank", "--set", "tuning.scale=0", "--runs", 200)
    assert [each["code"] for each in found["warnings"]] == ["one-outcome"]
    assert found["dead"] == [] and "take curse" in found["ignored"]
