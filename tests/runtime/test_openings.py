"""A map whose goal holds before the first move is warned of."""

import json

from tiny_game import pointed_at

import rondel

GOALS = "goals: {coins: {text: Coins, progress: player.coins}}\n"


def test_a_goal_that_holds_at_the_start_is_a_warning(tiny):
    found = tiny.fault(GOALS + "patch: {maps.yard.goal: {coins: 5}, maps.yard.setup: player.coins = 5}")
    assert (found.severity, found.code) == ("warning", "goal-met-at-start")
    assert "coins: 5" in pointed_at(found)


def test_one_that_a_mode_sets_is_too(tiny):
    modes = "modes: {plain: {}, easy: {patch: {maps.yard.goal: {coins: 0}}}}"
    assert tiny.fault(GOALS + modes).code == "goal-met-at-start"


def test_a_goal_that_is_yet_to_be_reached_is_not(tiny):
    assert tiny.faults(GOALS + "patch: {maps.yard.goal: {coins: 5}}") == []


def test_a_map_file_is_warned_of(tmp_path):
    path, rules = tmp_path / "empty.json", rondel.load("dungeon")
    entities = [{"type": "player", "x": 0, "y": 0}]
    path.write_text(json.dumps({"entities": entities, "goal-condition": {"goal": "treasure"}}), encoding="utf-8")
    rules.new_game(map=path)
    assert [found.code for found in rules.warnings] == ["goal-met-at-start"]
