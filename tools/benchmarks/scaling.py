"""The cost of a step in `dungeon` at ten times the enemies, the area, the idle things and the game's length."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from itertools import chain
from time import process_time
from typing import NamedTuple

from benchmarks._support import positive
from benchmarks.steps import random_moves, with_rooms
from rondel import Game

_PEN_WIDTH = 4  # of the player's part of the room, which no enemy can enter


class Case(NamedTuple):
    width: int = 40
    height: int = 10
    letter: str = "."
    copies: int = 0
    length: int = 1  # in multiples of --steps


CASES = {
    "Roaming enemies, 10 and 100": (Case(letter="Z", copies=10), Case(letter="Z", copies=100)),
    "Pursuing enemies, 10 and 100": (Case(letter="M", copies=10), Case(letter="M", copies=100)),
    "Area, 400 and 4,000 cells": (Case(length=20), Case(100, 40, length=20)),
    "Idle items, 25 and 250": (Case(letter="w", copies=25, length=20), Case(letter="w", copies=250, length=20)),
    "Length of the game": (Case(length=20), Case(length=200)),
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--steps", type=positive, default=500, help="in the shortest game (default: 500)")


def rows_of(case: Case) -> str:
    """A walled room. A switch with no boulder keeps the game from ending."""
    across = case.width - _PEN_WIDTH - 3
    yard = (case.letter * case.copies).ljust(across * (case.height - 2), ".")
    own = ["@", "_", *[""] * (case.height - 4)]
    inner = [f"#{start:.<{_PEN_WIDTH}}#{yard[y * across : (y + 1) * across]}#" for y, start in enumerate(own)]
    return "\n".join(["#" * case.width, *inner, "#" * case.width])


def microseconds_a_step(game: Game, steps: int) -> float:
    game.act("wait")  # scripts compile at their first call
    moves = random_moves(steps)
    start = process_time()
    for move in moves:
        game.act(move)
    return max(process_time() - start, 1e-6) / steps * 1e6


def measure(options: argparse.Namespace) -> Iterator[str]:
    ids = {case: f"room_{number}" for number, case in enumerate(chain(*CASES.values()))}
    rules = with_rooms({name: rows_of(case) for case, name in ids.items()})
    for title, cases in CASES.items():
        small, large = (
            microseconds_a_step(rules.new_game(ids[case], "puzzle", seed=1), options.steps * case.length)
            for case in cases
        )
        yield f"{title}: {small:,.0f} and {large:,.0f} microseconds a step ({large / small:.1f} times)"
