"""Judges a map's goal on the present state."""

from __future__ import annotations

from rondel.rules.model import Goal
from rondel.runtime.runtime import Runtime


def is_met(runtime: Runtime, goal: Goal | None) -> bool:
    if goal is None:
        return False
    if goal.rule:
        progress, target = goal.measure(runtime)
        return progress >= target
    decisive = goal.id == "any"
    for part in goal.parts:
        if is_met(runtime, part) == decisive:
            return decisive
    return not decisive
