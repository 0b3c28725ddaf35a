"""The options that the lab's commands share. Every start of `rondel` imports this, so it stays light."""

from __future__ import annotations

import argparse
import json
from dataclasses import replace
from pathlib import Path

from rondel import RondelError
from rondel.source.scalars import is_number, read_plain
from rondel_tools.lab.jobs import MOST_ACTIONS, Job, bundle_of, prepare
from rondel_tools.options import add_profile_option, add_rules_options, asked_profile, load_rules
from rondel_tools.output import complain

_MOST_RUNS = 10**9


def positive(text: str) -> int:
    if not (text.isdecimal() and 0 < int(text) <= _MOST_RUNS):
        raise argparse.ArgumentTypeError(f"expected a whole number from 1 to a billion, not '{text}'")
    return int(text)


def share(text: str) -> float:
    value = read_plain(text.strip())
    if not (is_number(value) and 0 < value <= 1):
        raise argparse.ArgumentTypeError(f"expected a share above 0% and up to 100%, such as 5%, not '{text}'")
    return float(value)


def add_file_options(parser: argparse.ArgumentParser, row: str) -> None:
    parser.add_argument("--report", metavar="FILE.html", type=Path, help="write one page with plots")
    parser.add_argument("--csv", metavar="FILE", type=Path, help=f"write a row for each {row}")


def add_precision_option(parser: argparse.ArgumentParser) -> None:
    words = "play until the interval of the win rate is this near on either side; --runs is then the most to play"
    parser.add_argument("--precision", metavar="N%", type=share, help=words)


def add_game_options(parser: argparse.ArgumentParser, runs: int = 100) -> None:
    parser.set_defaults(usual_runs=runs)
    group = parser.add_argument_group("what to play")
    group.add_argument("--bot", metavar="ID", help="who plays (default: the scenario's bot, or sensible, or random)")
    group.add_argument("--runs", metavar="N", type=positive, help=f"how many games (default: {runs})")
    group.add_argument("--seed", metavar="N", type=int, default=1, help="the first game's seed; the rest count up")
    blind = "when the bot would take an action with this id or tag, take a random one of them; repeatable"
    group.add_argument("--blind", metavar="TAG", action="append", default=[], help=blind)
    opening = "take this action before the bot plays; repeatable"
    group.add_argument("--do", metavar="ACTION", action="append", default=[], help=opening)
    start = group.add_mutually_exclusive_group()
    start.add_argument("--map", metavar="ID_OR_FILE", help="a map's id, or a JSON map file (default: the game's own)")
    start.add_argument("--scenario", metavar="ID", help="play this scenario's scene and not whole games")
    add_lab_options(parser)


def add_lab_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON and not text")
    parser.add_argument(
        "--max-actions",
        metavar="N",
        type=positive,
        default=MOST_ACTIONS,
        help="count a game as unfinished after so many (default: %(default)s)",
    )
    add_profile_option(parser)
    add_rules_options(parser)
    where = parser.add_argument_group("where to play; it never changes the result").add_mutually_exclusive_group()
    where.add_argument("--jobs", metavar="N", type=positive, help="how many processes (default: one for each core)")
    where.add_argument("--cluster", metavar="ADDRESS", help="a Dask scheduler, as tcp://HOST:PORT")


def add_check_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--check",
        choices=("all", "scenarios", "none"),
        default="all",
        help="what to play to see what the change breaks (default: all, the scenarios and the balance targets)",
    )


def asked_job(options: argparse.Namespace) -> Job:
    from rondel_tools.lab.playing import check_opening

    rules, asked = load_rules(options), vars(options)
    map_id = rules.outside_map.id if rules.outside_map else asked.get("map")
    packed = bundle_of(rules)
    job = Job(
        packed, options.mode, rules.settings, map_id, asked.get("scenario"), asked.get("bot"), options.max_actions
    )
    job = replace(job, profile=json.dumps(asked_profile(options, rules)))
    job = replace(job, blind=tuple(dict.fromkeys(asked.get("blind", ()))), opening=tuple(asked.get("do", ())))
    setup = prepare(job)
    check_opening(setup, options.seed)
    if options.mode and setup.ruleset.tree.mode != options.mode:
        raise RondelError(f"The scenario {job.scenario} has its own mode, {setup.ruleset.tree.mode}. Leave out --mode.")
    for path, fault in setup.metrics.left_out.items():
        complain(f"{path} is left out, as it does not fit these rules: {fault.message}")
    return job


def asked_seeds(options: argparse.Namespace) -> range:
    runs = options.runs or (_MOST_RUNS if getattr(options, "precision", None) else options.usual_runs)
    return range(options.seed, options.seed + runs)
