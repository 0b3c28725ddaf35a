"""Games of `loop` by the sensible bot, up to nineteen laps each."""

from __future__ import annotations

import argparse
import shlex
from collections.abc import Iterator
from statistics import median
from time import process_time

import rondel
from dev.benchmarks._support import positive, rate_in, run_timed
from rondel.play.bots import BotPlayer

LAPS = 19
_MOST_ACTIONS = 100_000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--map", help="an id or a JSON file (default: the game's own)")
    parser.add_argument(
        "--baseline", metavar="COMMAND", type=shlex.split, help="a program that prints JSON with ticks_per_second"
    )
    parser.add_argument("--games", type=positive, default=10, help="in each round (default: 10)")
    parser.add_argument("--rounds", type=positive, default=5, help="the median is given (default: 5)")


def played(rules: rondel.Rules, map_id: str, seed: int) -> list[str]:
    game = rules.new_game(map_id, seed=seed)
    ticks_left = LAPS * len(game.runtime.grid.path)
    for action in BotPlayer(game, "sensible").play(_MOST_ACTIONS):
        ticks_left -= action == "tick"
        if not ticks_left:
            break
    return game.history


def ticks_per_second(rules: rondel.Rules, map_id: str, games: int) -> tuple[float, float]:
    """With the bot's thinking, and for the same actions without it. Battles and the shop count towards the time."""
    start = process_time()
    histories = [played(rules, map_id, seed) for seed in range(games)]
    middle = process_time()
    for seed, history in enumerate(histories):
        game = rules.new_game(map_id, seed=seed)
        for action in history:
            game.act(action)
    ticks = sum(history.count("tick") for history in histories)
    return ticks / (middle - start), ticks / (process_time() - middle)


def measure(options: argparse.Namespace) -> Iterator[str]:
    rules, ours, theirs = rondel.load("loop"), [], []
    rules, map_id = rules.with_map(options.map)
    for _ in range(options.rounds):
        ours.append(ticks_per_second(rules, map_id, options.games))
        if options.baseline:
            run = run_timed(options.baseline)  # it goes by the clock, so its waits for a core are taken out
            theirs.append(rate_in(run, "ticks_per_second") * run.elapsed / run.cpu)
    with_bot, replayed = map(median, zip(*ours, strict=True))
    yield f"Rondel: {with_bot:,.0f} ticks a second on {map_id}, and {replayed:,.0f} replayed without the bot"
    if theirs:
        yield f"Baseline: {median(theirs):,.0f} ticks a second"
        yield f"A tick costs {median(theirs) / with_bot:.1f} times the baseline's"
