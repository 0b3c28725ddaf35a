import random

import pytest

from rondel_tools.lab.intervals import Mean, paired_rates, student, wilson


def test_intervals_agree_with_the_tables():
    assert wilson(120, 200) == pytest.approx((0.6, 0.5308, 0.6654), abs=1e-4)
    assert wilson(0, 10) == pytest.approx((0, 0, 0.2775), abs=1e-4)
    assert [student(n) for n in (1, 5, 10, 30)] == pytest.approx([12.706, 2.571, 2.228, 2.042], abs=2e-3)
    mean = Mean()
    for value in (2, 4, 4, 4, 5, 5, 7, 9):
        mean.add(value)
    assert mean.estimate() == pytest.approx((5, 3.2125, 6.7875), abs=1e-3)


@pytest.mark.parametrize(("rate", "pairs"), [(0.5, 100), (0.5, 20), (0.9, 100)])
def test_equal_rates_are_told_apart_about_one_time_in_twenty(rate, pairs):
    roll, alarms = random.Random(1).random, 0
    for _ in range(3000):
        swings = [(roll() < rate) - (roll() < rate) for _ in range(pairs)]
        _, low, high = paired_rates(swings.count(1), swings.count(-1), pairs)
        alarms += not low <= 0 <= high
    assert 0.03 < alarms / 3000 < 0.07


def test_a_set_against_itself_on_other_seeds_raises_false_alarms_at_the_stated_rate(lab):
    found = lab.json("compare", "--false-alarms", 250, "--runs", 20)
    assert found["comparisons"] == 250
    for name in ("win_rate", "wounds"):
        assert 0 < found["false_alarms"][name]["low"] < found["stated"] < found["false_alarms"][name]["high"]


def test_each_difference_gets_a_verdict(lab):
    found = lab.json("compare", "--with-set", "tuning.danger=30%", "--runs", 100)
    change = found["metrics"]["win_rate"]["difference"]
    assert change["low"] < 0.784 - 0.5 < change["high"]
    assert (found["verdict"], found["metrics"]["wounds"]["verdict"]) == ("better", "better")
    assert found["metrics"]["day"]["verdict"] == "higher"
    assert "by win rate: worse" in lab("compare", "--with-mod", lab.mod("patch: {tuning.bite: 10}")).out


def test_both_sides_have_the_same_luck(lab):
    found = lab.json("compare", "--with-set", "tuning.wage=3", "--runs", 30)
    assert found["verdict"] == "cannot tell" and found["a"]["won"] == found["b"]["won"]
    assert found["metrics"]["wounds"]["difference"] == {"value": 0, "low": 0, "high": 0}


def test_compare_asks_how_the_second_differs(lab):
    assert lab("compare").status == 2
