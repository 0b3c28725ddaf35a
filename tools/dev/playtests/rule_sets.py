"""The shipped games, and the mods that make another game of one."""

from __future__ import annotations

from functools import cache

import rondel

RULE_SETS = ("loop", "attrition", "skirmish", "dungeon", "starwars", "wayfarer")


@cache
def rules_of(name: str) -> rondel.Rules:
    """A mod brings the game that it requires."""
    return rondel.load(name)


def start_of(name: str, seed: int) -> tuple[str, str | None]:
    """A map and a mode. Successive seeds go through every pair."""
    rules = rules_of(name)
    maps = [game_map.id for game_map in rules.ruleset().maps.values() if not game_map.hidden]
    modes = rules.content.modes
    return maps[seed % len(maps)], modes[seed // len(maps) % len(modes)] if modes else None
