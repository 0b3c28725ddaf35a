"""Keeps a value within the `min` and `max` of its stat."""

from __future__ import annotations

from typing import Any

from rondel.language import types as t
from rondel.language.operations import round_down, round_up
from rondel.rules.model import Stat


def within_bounds(value: Any, stat: Stat) -> Any:
    if isinstance(value, int | float):
        if stat.lowest is not None and value < stat.lowest:
            return stat.lowest
        return stat.highest if stat.highest is not None and value > stat.highest else value
    if stat.type is t.RANGE and value:
        low, high = round_up(within_bounds(value[0], stat)), round_down(within_bounds(value[-1], stat))
        return range(low, max(low, high) + 1)
    return tuple(within_bounds(item, stat) for item in value) if stat.type.item is t.NUMBER else value
