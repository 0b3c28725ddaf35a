"""Play a recording again, and name the first action at which it differs."""

from __future__ import annotations

import argparse
from pathlib import Path

from rondel.game.summary import summarise
from rondel.storage.recordings import replay
from rondel_tools.options import add_rules_options, asked_recipe
from rondel_tools.output import complain, counted, tell, tell_json

EXAMPLES = """\
  rondel replay game.json
  rondel replay game.json --set enemies.slug.stats.attack=7"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("recording", metavar="FILE", type=Path, help="from `rondel run --record`")
    parser.add_argument("--json", action="store_true", help="print the final state")
    add_rules_options(parser)


def run(options: argparse.Namespace) -> int:
    game, difference = replay(options.recording, asked_recipe(options), complain)
    if difference:
        where = f"action {difference.number}, '{difference.action}'" if difference.number else "the start"
        complain(f"{options.recording}: the replay differs at {where}. {difference.cause}")
    if options.json:
        tell_json({**summarise(game), "differs": difference and difference._asdict()})
    elif not difference:
        tell(f"{game.outcome.capitalize()} after {counted(len(game.history), 'action')}, just as recorded.")
    return int(bool(difference))
