"""Random steps in a 13 by 9 boulder room, with a new game every 1,000."""

from __future__ import annotations

import argparse
from collections.abc import Iterator, Mapping
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

from dev.benchmarks._support import load_with, positive, rate_in, run_timed
from rondel import Rules

ROOM = """\
#############
#.....#.....#
#..O..#.._..#
#...........#
#.._..@..O..#
#...........#
#..O..#.._..#
#.....#.....#
#############
"""
STEPS_EACH = 1000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--griddly", metavar="PYTHON", help="a Python that has griddly 1.6.7 and numpy<2")
    parser.add_argument("--games", type=positive, default=30, help="in each round (default: 30)")
    parser.add_argument("--rounds", type=positive, default=5, help="the median is given (default: 5)")


def with_rooms(rooms: Mapping[str, str]) -> Rules:
    """`dungeon` with a map for each id and its rows."""
    level = {"extends": "level", "description": "A room.", "goal": {"boulders": True}}
    return load_with("dungeon", {"maps": {name: {**level, "rows": rows} for name, rows in rooms.items()}}, "puzzle")


def random_moves(count: int) -> list[str]:
    return Random(1).choices(["up", "right", "down", "left"], k=count)


def steps_per_second(rules: Rules, games: int) -> float:
    moves = random_moves(games * STEPS_EACH)
    start = process_time()
    for seed in range(games):
        game = rules.new_game("room", "puzzle", seed)
        for move in moves[seed * STEPS_EACH : (seed + 1) * STEPS_EACH]:
            game.act(move)
            if game.outcome != "playing":
                game = rules.new_game("room", "puzzle", seed)
    return len(moves) / (process_time() - start)


def measure(options: argparse.Namespace) -> Iterator[str]:
    rules, ours, theirs = with_rooms({"room": ROOM}), [], []
    script = str(Path(__file__).with_name("_griddly_steps.py"))
    steps_per_second(rules, 1)  # generates the code
    for _ in range(options.rounds):
        ours.append(steps_per_second(rules, options.games))
        if options.griddly:
            command = [options.griddly, script, ROOM, str(options.games), str(STEPS_EACH)]
            theirs.append(rate_in(run_timed(command), "steps_per_second"))
    yield f"Rondel: {median(ours):,.0f} steps a second"
    if theirs:
        yield f"Griddly: {median(theirs):,.0f} steps a second"
        yield f"Rondel has {median(a / b for a, b in zip(ours, theirs, strict=True)):.2f} of Griddly's rate"
