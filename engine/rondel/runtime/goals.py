"""Judges a map's goal, or a part of it, on the present state."""

from __future__ import annotations

from rondel.rules.model import Goal
from rondel.runtime.runtime import Runtime


def is_met(runtime: Runtime, goal: Goal | None) -> bool:
    met: bool = runtime.ruleset.judge_of(goal)(runtime)
    return met
