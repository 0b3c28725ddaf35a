"""Open a game in the window."""

from __future__ import annotations

import argparse
from pathlib import Path

from rondel.shipped import shipped_packs
from rondel.storage.recordings import open_recording
from rondel.storage.slots import read_slot, slot_file
from rondel_tools.options import DEFAULT_GAME, MENU_GAME, add_rules_options, add_start_options, asked_spec, start_game
from rondel_tools.output import complain

EXAMPLES = """\
  rondel play
  rondel play --mode confusing --seed 7
  rondel play --mod my_mod --watch
  rondel play --load half.json
  rondel play --replay moves.json"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--watch", action="store_true", help="apply each saved edit of the packs to the running game")
    parser.add_argument("--replay", metavar="FILE", type=Path, help="watch a recording from `rondel run --record`")
    add_rules_options(parser)
    add_start_options(parser)


def run(options: argparse.Namespace) -> int:
    from rondel.play.session import Session, resumed
    from rondel.window.launch import open_window

    if options.replay:
        asked = asked_spec(options)
        recording = open_recording(options.replay, asked, watching=True, original=options.original_rules, tell=complain)
        session = Session(recording.rules, recording.game, script=[action for action, _ in recording.steps])
    else:
        rules, game = start_game(options, default_seed=None, listening=True, is_own=True)
        session = resumed(rules, game, read_slot(options.load)) if options.load else Session(rules, game)
        session.is_practice = bool(options.profile) and not options.load
        if options.scenario:
            session.paused, session.is_practice = session.interface.timer is not None, True
    if options.watch and not options.load:  # a modder starts many, so these are neither asked about nor piled up
        session.run_file = slot_file(session.rules, "auto-watched")
    open_window(menu_game(), session, watch=options.watch and not options.replay)
    return 0


def menu_game() -> str:
    return MENU_GAME if MENU_GAME in shipped_packs() else DEFAULT_GAME


def open_menu() -> int:
    from rondel.window.launch import open_window

    open_window(menu_game(), None)
    return 0
