"""Chapters that the date seeds, and that the profile unlocks."""

from datetime import date
from unittest import mock

import pytest

from rondel.play.progress import progress_in, seed_for
from rondel.play.session import Session

CHAPTERS = """
profile: {seasoned: {description: Has won once., type: flag}}
maps: {field: {extends: yard}}
chapters:
  first: {map: yard}
  today: {map: field, open: true, seeded: daily, unlocked_by: seasoned, score: {value: player.coins}}
actions:
  finish:
    during: turn
    params: {coins: 1..9}
    do: |
      player.coins = coins
      profile.seasoned = true
      win()
"""


@pytest.fixture
def rules(tiny, monkeypatch):
    monkeypatch.setenv("RONDEL_HOME", str(tiny.folder / "home"))
    return tiny.load(tiny.mod(CHAPTERS))


def finish(rules, map_id, coins, seed=1):
    session = Session(rules, rules.start(map_id, None, seed, profile={}))
    assert session.act(f"finish {coins}")
    return session.verdict


def test_the_date_is_the_seed_unless_one_is_asked_for(rules):
    with mock.patch("rondel.play.progress.date", today=lambda: date(2026, 12, 25)):
        seeds = [seed_for(rules.ruleset(), *each) for each in (("field", None), ("field", 7), ("yard", None))]
    assert seeds == [20261225, 7, None]


def test_each_day_has_its_own_best(rules):
    runs = ((9, 20261225), (3, 20261226), (2, 20261226), (4, 20261226), (8, 20261225))
    assert [bool(finish(rules, "field", *run)) for run in runs] == [True, True, False, True, False]
    result = progress_in(rules, rules.ruleset()).results()["today"]
    assert (result.best, result.days) == (9, {20261225: 9, 20261226: 4})


def test_a_chapter_waits_for_its_value_of_the_profile(rules):
    progress = progress_in(rules, rules.ruleset())
    assert [chapter.id for chapter in progress.unlocked()] == ["first"]
    finish(rules, "yard", 1)
    assert [chapter.id for chapter in progress.unlocked()] == ["first", "today"]
