"""Run packs' own scenarios.

With none named, each shipped pack's scenarios are run.
"""

from __future__ import annotations

import argparse
from collections.abc import Sequence

from rondel.loader import find_packs, open_rules
from rondel.packs.order import find_pack
from rondel.runtime.ruleset import Ruleset
from rondel.source.report import Report
from rondel_tools.checks import count_failures, valid_scenarios
from rondel_tools.commands.validate import groups_of
from rondel_tools.lab.options import positive
from rondel_tools.output import complain, tell
from rondel_tools.traces import Coverage, Tracer

EXAMPLES = """\
  rondel test loop
  rondel test loop --only trance --verbose
  rondel test my_mod --coverage
  rondel test loop --only trance --trace items.staff
  rondel test loop --balance
  rondel test loop --target care_pays --runs 400 --seed 9001"""
_WRONG_USAGE = 2


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("packs", nargs="*", metavar="PACK", help="a shipped id, a folder or a zip")
    parser.add_argument("--mod", metavar="PACK", action="append", default=[], help="the same as naming it; repeatable")
    parser.add_argument("--only", metavar="TEXT", default="", help="run the scenarios whose id has this in it")
    parser.add_argument("--verbose", "-v", action="store_true", help="list those that pass too")
    parser.add_argument("--together", action="store_true", help="play each mod's scenarios with all the named mods")
    watching = parser.add_mutually_exclusive_group()
    watching.add_argument("--coverage", action="store_true", help="list the packs' effects that never ran, and why")
    watching.add_argument("--trace", metavar="PATH", action="append", help="tell why these effects ran or did not")
    group = parser.add_argument_group("balance targets")
    group.add_argument("--balance", action="store_true", help="also check the packs' balance targets, in many games")
    alone = "check only this one, and without --balance no scenario; repeatable"
    group.add_argument("--target", metavar="ID", action="append", default=[], help=alone)
    group.add_argument("--runs", metavar="N", type=positive, help="games a run (default: each target's own)")
    group.add_argument("--seed", metavar="N", type=int, help="the first game's seed (default: each target's own)")
    group.add_argument("--jobs", metavar="N", type=positive, help="how many processes (default: one for each core)")


def run(options: argparse.Namespace) -> int:
    options.packs += options.mod
    checks_targets = options.balance or options.target
    if not checks_targets and (options.runs or options.jobs or options.seed is not None):
        complain("--runs, --seed and --jobs are for balance targets. Add --balance or --target.")
        return _WRONG_USAGE
    status = _run_scenarios(options) if options.balance or not options.target else 0
    if checks_targets:
        from rondel_tools.lab.targets import check_packs

        status = max(status, check_packs(options.packs, options.target, options.runs, options.seed, options.jobs))
    return status


def _run_scenarios(options: argparse.Namespace) -> int:
    played = failed = 0
    for group in groups_of(options.packs):
        every = valid_scenarios(group, together=options.together)
        scenarios = [scenario for scenario in every if options.only in scenario.entry.id]
        tracer = Tracer(options.trace, _rulesets_of(group)) if options.trace else None
        watcher = _coverage_of(group) if options.coverage else tracer
        played += len(scenarios)
        failed += count_failures(scenarios, watcher.watch if watcher else None, verbose=options.verbose)
        if isinstance(watcher, Coverage):
            tell(f"{watcher.report()} in {', '.join(group)}")
        elif watcher and scenarios:
            tell(watcher.report())
    if not played:
        complain(f"No scenario has '{options.only}' in its id." if options.only else "There are no scenarios to run.")
    tell(f"{played - failed} passed, {failed} failed")
    return int(bool(failed or (options.only and not played)))


def _coverage_of(names: Sequence[str]) -> Coverage:
    return Coverage(_rulesets_of(names), {pack.id for name in names if (pack := find_pack(name, Report()))})


def _rulesets_of(names: Sequence[str]) -> list[Ruleset]:
    """Every mode counts, whether or not a scenario plays it."""
    rules = open_rules(find_packs(names, Report()))
    return [rules.ruleset(mode) for mode in rules.content.modes or [""] if rules.analysis(mode).tree.of("game")]
