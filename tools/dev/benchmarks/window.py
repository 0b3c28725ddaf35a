"""The time from the command to the menu, a late-game frame at 1280 by 720, and the window's memory."""

from __future__ import annotations

import argparse
import os
import sys
import tempfile
from collections.abc import Iterator
from time import perf_counter
from typing import TYPE_CHECKING

from dev.benchmarks._support import run_timed

if TYPE_CHECKING:
    from rondel.play.session import Session
    from rondel.window.window import Window

_TO_THE_MENU = """\
from rondel_tools.commands.play import menu_game
from rondel_tools.main import build_parser
from rondel.window.launch import hidden_window
build_parser()
window = hidden_window(menu_game())
window.director.show_menu()
window.on_draw()
window.ctx.finish()"""
_LATE = 2000  # actions of the bot, which is about lap 28
_FRAMES = 600
_TRIES = 3


def measure(_options: argparse.Namespace) -> Iterator[str]:
    from rondel.play.bots import BotPlayer
    from rondel.play.session import Session
    from rondel.storage.specs import LoadSpec
    from rondel.window.launch import hidden_window

    with tempfile.TemporaryDirectory() as home:
        os.environ["RONDEL_HOME"] = home
        best = min(run_timed([sys.executable, "-c", _TO_THE_MENU]).elapsed for _ in range(_TRIES))
        yield f"To the menu: {best:.2f} s"
        window, rules = hidden_window(), LoadSpec(("loop",)).load()
        game = rules.new_game("classic", seed=2)
        for _ in BotPlayer(game, "sensible").play(_LATE):
            pass
        game.runtime.listening = True
        session = Session(rules, game)
        window.director.play(session, fade=False)
        for session.speed in (1, 16):
            times = sorted(_frame(window, session) for _ in range(_FRAMES))
            middle, high = times[len(times) // 2], times[int(len(times) * 0.95)]
            yield f"A frame at speed {session.speed}: median {middle:.1f} ms, 95th percentile {high:.1f} ms"
    if sys.platform != "win32":
        import resource

        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        yield f"Peak memory: {peak / 1e6:.0f} MB"


def _frame(window: Window, session: Session) -> float:
    if session.runtime.choice and session.runtime.choice.name == "shop":
        session.act("leave_shop")
    if session.pilot and session.pilot.for_now is False:
        session.switch_pilot_for_now()
    start = perf_counter()
    window.on_update(1 / 60)
    window.on_draw()
    window.ctx.finish()
    return (perf_counter() - start) * 1000
