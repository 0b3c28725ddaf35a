"""Play a recording again, and name the first action at which it differs.

The shipped packs are as they were when it was recorded. A mod that you have edited since is as it is now.
"""

from __future__ import annotations

import argparse
from pathlib import Path

from rondel.play.summary import summarise
from rondel.storage.recordings import ORIGINAL_ADVICE, open_recording, replay
from rondel_tools.options import add_original_option, add_rules_options, asked_spec
from rondel_tools.output import complain, counted, tell, tell_json

EXAMPLES = """\
  rondel replay game.json
  rondel replay game.json --set enemies.slug.stats.attack=7
  rondel replay game.json --original-rules"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("recording", metavar="FILE", type=Path, help="from `rondel run --record`")
    parser.add_argument("--json", action="store_true", help="print the final state")
    add_original_option(parser)
    add_rules_options(parser)


def run(options: argparse.Namespace) -> int:
    recording = open_recording(options.recording, asked_spec(options), original=options.original_rules, tell=complain)
    game, difference = recording.game, replay(recording)
    if difference:
        where = f"action {difference.number}, '{difference.action}'" if difference.number else "the start"
        complain(f"{options.recording}: the replay differs at {where}. {difference.cause}")
        if recording.has_original:
            complain(ORIGINAL_ADVICE)
    if options.json:
        tell_json({**summarise(game), "differs": difference and difference._asdict()})
    elif not difference:
        tell(f"{game.outcome.capitalize()} after {counted(len(game.history), 'action')}, just as recorded.")
    return int(bool(difference))
