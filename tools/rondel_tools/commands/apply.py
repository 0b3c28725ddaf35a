"""Fold a mod's values into the YAML of the packs that it changes, keeping their comments and layout.

It shows the diff and the scenarios and targets that it breaks, and asks before it writes.
The mod itself is left as it is.
"""

from __future__ import annotations

import argparse
import sys

from rondel import ContentError, RondelError, Rules
from rondel.packs.order import find_pack
from rondel.source.report import Report
from rondel_tools.lab.jobs import Job, bundle
from rondel_tools.lab.options import add_check_option, positive
from rondel_tools.options import load_rules
from rondel_tools.output import complain, counted, tell

EXAMPLES = """\
  rondel apply edits --dry-run
  rondel apply edits --check scenarios
  rondel apply tuned --game my_game --mod my_mod --yes"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folded", metavar="MOD", help="a mod, such as `sheet import` or `tune` writes")
    answer = parser.add_mutually_exclusive_group()
    answer.add_argument("--yes", "-y", action="store_true", help="write without asking")
    answer.add_argument("--dry-run", action="store_true", help="show the diff and write nothing")
    add_check_option(parser)
    parser.add_argument("--runs", metavar="N", type=positive, help="games a target (default: the target's)")
    parser.add_argument("--jobs", metavar="N", type=positive, help="how many processes (default: one for each core)")
    group = parser.add_argument_group("the packs below it")
    group.add_argument("--game", metavar="ID", help="a game's id or path (default: the one that the mod requires)")
    group.add_argument("--mod", metavar="ID_OR_PATH", action="append", default=[], help="a mod to load; repeatable")


def run(options: argparse.Namespace) -> int:
    from rondel_tools.apply.plan import Plan
    from rondel_tools.breakage import as_tested, find_breakage

    plan = Plan(_rules(options))
    if not plan.rewrites:
        tell(f"The packs already say all that '{plan.mod.id}' does. There is nothing to apply.")
        return 0
    for rewrite in plan.rewrites:
        tell(rewrite.diff)
    sys.stdout.flush()
    before, after = Job(bundle(plan.below)), Job(bundle(plan.edited_packs))
    if broken := str(find_breakage(before, after, options, as_tested) or ""):
        tell(broken)
    files = counted(len(plan.rewrites), "file")
    if options.dry_run:
        complain(f"{files} would change. Nothing was written.")
        return 0
    if not (options.yes or _agrees(f"Change {files}? [y/N] ")):
        complain("Nothing was written. Answer y, or give --yes, to write it.")
        return 1
    plan.write()
    tell(f"Changed {files}. The rules now hold what '{plan.mod.id}' gave, so stop loading it.")
    return 0


def _rules(options: argparse.Namespace) -> Rules:
    report = Report()
    mod = find_pack(options.folded, report)
    if mod is None:
        raise ContentError(report.diagnostics)
    if mod.is_game:
        raise RondelError(f"'{mod.id}' is a game. Name the mod whose values should go into it.")
    try:
        rules = load_rules(argparse.Namespace(game=options.game, mod=[*options.mod, options.folded], mode=None, set=[]))
    except ContentError as error:
        if any(found.code == "duplicate-id" and found.place.source.pack == mod.id for found in error.diagnostics):
            raise RondelError(f"{error}\n\nHas '{mod.id}' been applied already?") from None
        raise
    if rules.packs[-1].id != mod.id:
        raise RondelError(
            f"'{rules.packs[-1].id}' loads after '{mod.id}'. Name only the packs that '{mod.id}' changes."
        )
    return rules


def _agrees(question: str) -> bool:
    sys.stdout.flush()
    print(question, end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline() if sys.stdin else ""
    if not answer.endswith("\n") or not sys.stdin.isatty():
        print(file=sys.stderr)
    return answer.strip().lower() in ("y", "yes")
