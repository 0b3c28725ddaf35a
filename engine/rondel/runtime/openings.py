"""Warns of a map that is won before anyone has played."""

from __future__ import annotations

from rondel.errors import ScriptError
from rondel.rules.model import GameMap
from rondel.runtime.game import Game
from rondel.runtime.goals import is_met
from rondel.runtime.ruleset import Ruleset
from rondel.source.report import Report
from rondel.source.spans import Place

_SEEDS = (0, 1, 2)  # several seeds, so that a goal met only by luck is not reported


def check_opening(ruleset: Ruleset, game_map: GameMap, place: Place, report: Report) -> None:
    if game_map.goal and all(_starts_met(ruleset, game_map, seed) for seed in _SEEDS):
        message = f"The goal of the map '{game_map.id}' already holds at the start, so the first move wins."
        hint = "Ask for more, or put on the map what the goal is about."
        report.warning("goal-met-at-start", place, message, hint)


def check_openings(ruleset: Ruleset, report: Report) -> None:
    """Checks each map except hidden ones, which are for scenarios that set their own scene."""
    for entry in ruleset.tree.of("maps"):
        if not entry.abstract and not ruleset.maps[entry.id].hidden:
            check_opening(ruleset, ruleset.maps[entry.id], entry.node.entries.get("goal", entry).place, report)


def _starts_met(ruleset: Ruleset, game_map: GameMap, seed: int) -> bool:
    try:
        return Game.new(ruleset, game_map, seed).ask(is_met, game_map.goal)
    except ScriptError:  # reported when the map is played
        return False
