"""Run packs' own scenarios.

With none named, each shipped pack's scenarios are run.
"""

from __future__ import annotations

import argparse

from rondel import ContentError
from rondel.game.scenarios import run_scenario
from rondel.validation import validate
from rondel_tools.commands.validate import groups_of
from rondel_tools.output import complain, tell

EXAMPLES = """\
  rondel test loop
  rondel test loop --only trance --verbose
  rondel test my_mod"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("packs", nargs="*", metavar="PACK", help="a shipped id, a folder or a zip")
    parser.add_argument("--only", metavar="TEXT", default="", help="run the scenarios whose id has this in it")
    parser.add_argument("--verbose", "-v", action="store_true", help="list those that pass too")


def run(options: argparse.Namespace) -> int:
    passed = failed = 0
    for group in groups_of(options.packs):
        validation = validate(group)
        if validation.failed:
            raise ContentError(validation.diagnostics)
        for warning in validation.diagnostics:
            complain(f"{warning}\n")
        for scenario in validation.scenarios:
            if options.only not in scenario.entry.id:
                continue
            failure = run_scenario(scenario)
            passed, failed = passed + (not failure), failed + bool(failure)
            title = f"{scenario.entry.id}: {scenario.entry.node.text('description')}".removesuffix(": ")
            if failure:
                tell(f"FAILED {title}\n{failure}\n")
            elif options.verbose:
                tell(f"ok     {title}")
    if not passed + failed:
        complain(f"No scenario has '{options.only}' in its id." if options.only else "There are no scenarios to run.")
    tell(f"{passed} passed, {failed} failed")
    return int(bool(failed or (options.only and not passed)))
