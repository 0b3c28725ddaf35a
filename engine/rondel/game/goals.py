"""Judges a map's goal on the present state."""

from __future__ import annotations

from rondel.game.runtime import Runtime
from rondel.rules.definitions import Goal


def is_met(game: Runtime, goal: Goal | None) -> bool:
    if goal is None:
        return False
    if goal.rule:
        return bool(goal.rule.progress(game, goal.amount) >= goal.rule.target(game, goal.amount))
    decisive = goal.id == "any"
    for part in goal.parts:
        if is_met(game, part) == decisive:
            return decisive
    return not decisive
