"""Open a game in the window."""

from __future__ import annotations

import argparse

from rondel_tools.options import DEFAULT_GAME, add_rules_options, add_start_options, start_game

EXAMPLES = """\
  rondel play
  rondel play --mode confusing --seed 7
  rondel play --mod my_mod --set enemies.slug.stats.health=20
  rondel play --mod my_mod --watch
  rondel play --load half.json"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--watch", action="store_true", help="apply each saved edit of the packs to the running game")
    add_rules_options(parser)
    add_start_options(parser)


def run(options: argparse.Namespace) -> int:
    rules, game = start_game(options, default_seed=None, listening=True)
    from rondel.view.launch import open_window

    open_window(DEFAULT_GAME, (rules, game), watch=options.watch)
    return 0


def open_menu() -> int:
    from rondel.view.launch import open_window

    open_window(DEFAULT_GAME, None)
    return 0
