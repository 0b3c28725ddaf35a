"""A late-game frame at 1280 by 720, and the window's memory."""

from __future__ import annotations

import argparse
import gc
import os
import sys
import tempfile
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from time import perf_counter, process_time
from typing import TYPE_CHECKING

from dev.benchmarks._support import peak_megabytes, positive
from rondel_tools.main import COLLECT_EVERY

if TYPE_CHECKING:
    from rondel import Game, Rules
    from rondel.window.window import Window

_LATE = 2 / 3  # of the bot's game
_MOST_ACTIONS = 3000
_FRAMES_TO_CHOOSE = 6


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", default="loop", help="default: loop")
    parser.add_argument("--map", help="default: the game's own")
    parser.add_argument("--seed", type=int, default=2, help="default: 2")
    parser.add_argument("--frames", type=positive, default=600, help="at each speed (default: 600)")


def measure(options: argparse.Namespace) -> Iterator[str]:
    from rondel.play.bots import BotPlayer
    from rondel.storage.specs import LoadSpec
    from rondel.window.launch import hidden_window

    with tempfile.TemporaryDirectory() as home:
        os.environ["RONDEL_HOME"] = home
        gc.set_threshold(COLLECT_EVERY)
        window, rules = hidden_window(), LoadSpec((options.game,)).load()
        game = rules.new_game(options.map, seed=options.seed)
        length = sum(1 for _ in BotPlayer(game, "sensible").play(_MOST_ACTIONS))
        game.rewind(int(length * _LATE))
        yield f"From action {len(game.history):,} of {length:,}"
        for speed in (1, 16):
            frames = islice(timed_frames(window, rules, game, speed), options.frames)
            elapsed, cpu = map(_spread, zip(*frames, strict=True))
            yield f"A frame at speed {speed}, median and 95th percentile: {elapsed}; of CPU, {cpu}"
    if sys.platform != "win32":
        yield f"Peak memory: {peak_megabytes():.0f} MB"


def timed_frames(window: Window, rules: Rules, start: Game, speed: int) -> Iterator[tuple[float, float]]:
    """The seconds that each frame takes, and those of CPU in all threads. At the game's end it goes back to `start`.

    What the timer and the autopilot leave to the player, the bot chooses between frames, after a tenth of a second.
    """
    from rondel.play.bots import BotPlayer
    from rondel.play.session import Session

    looks = cycle([False] * (_FRAMES_TO_CHOOSE - 1) + [True])
    while True:
        game = start.copy()
        game.runtime.listening = True
        session, player = Session(rules, game), BotPlayer(game, "sensible")
        window.director.play(session, fade=False)
        while not session.is_over:
            session.set_speed(speed)
            before = perf_counter(), process_time()
            window.on_update(1 / 60)
            window.on_draw()
            window.ctx.finish()
            yield perf_counter() - before[0], process_time() - before[1]
            if not (session.runs_by_itself or session.is_piloted) and next(looks) and (action := player.choose()):
                session.act(action)


def _spread(seconds: Sequence[float]) -> str:
    ordered = sorted(seconds)
    return f"{ordered[len(ordered) // 2] * 1000:.1f} ms and {ordered[int(len(ordered) * 0.95)] * 1000:.1f} ms"
