"""Plays random games of each shipped rule set in one process, and reports failures and memory.

Seeds go through every map and mode. Each game's last state must keep the engine's invariants and survive a save.
"""

from __future__ import annotations

import argparse
import gc
import sys
import time
from collections import Counter

from dev.playtests.invariants import through_a_save, violations
from dev.playtests.rule_sets import RULE_SETS, rules_of, start_of
from rondel.play.bots import BotPlayer
from rondel.rules.scenarios import RANDOM
from rondel_tools.options import natural

_FAILURES_SHOWN = 5


def play(name: str, bot: str, seed: int, most_actions: int) -> tuple[str, int]:
    """How it ended, and after how many actions. Raises whatever went wrong."""
    game = rules_of(name).new_game(*start_of(name, seed), seed)
    taken = sum(1 for _ in BotPlayer(game, bot).play(most_actions))
    found = violations(game)
    assert not found, found
    assert game.outcome != "playing" or game.actions(), "nothing can be chosen"
    through_a_save(game)
    return game.outcome, taken


def blocks_in_use() -> int:
    """Unlike the size of the process, this falls again, and every system has it."""
    gc.collect()
    return sys.getallocatedblocks()


def soak(name: str, bot: str, games: int, most_actions: int) -> int:
    """Returns the number of failures."""
    started, ends, actions, memory = time.process_time(), Counter[str](), 0, []
    for seed in range(games):
        try:
            outcome, taken = play(name, bot, seed, most_actions)
        except Exception as error:
            outcome, taken = "failed", 0
            if ends[outcome] < _FAILURES_SHOWN:
                game_map, mode = start_of(name, seed)
                again = f"rondel run --game {name} --map {game_map} --mode {mode} --seed {seed} --bot {bot}"
                print(f"{again} --max-actions {most_actions}\n  {type(error).__name__}: {error}")
        ends[outcome] += 1
        actions += taken
        if seed + 1 in (games // 4, games // 2, games):
            memory.append(f"{blocks_in_use():,} after {seed + 1:,}")
    print(
        f"{name}: {ends['failed']} failed, {ends['won']:,} won, {ends['lost']:,} lost, {ends['playing']:,} capped; "
        f"{actions:,} actions in {time.process_time() - started:.0f} CPU s; memory blocks {', '.join(memory)}",
        flush=True,
    )
    return ends["failed"]


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", metavar="PACK", nargs="*", default=RULE_SETS, help="default: every rule set")
    parser.add_argument("--games", metavar="N", type=natural, default=100, help="of each (default: %(default)s)")
    parser.add_argument("--max-actions", metavar="N", type=natural, default=200, help="default: %(default)s")
    parser.add_argument("--bot", default=RANDOM, help="a better one reaches the late game (default: %(default)s)")
    options = parser.parse_args(arguments)
    return int(sum(soak(name, options.bot, options.games, options.max_actions) for name in options.names) > 0)


if __name__ == "__main__":
    sys.exit(main())
