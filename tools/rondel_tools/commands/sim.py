"""Play many games, and say how often they are won and why they are lost."""

from __future__ import annotations

import argparse
import shlex
import subprocess
import sys
from pathlib import Path

from rondel import RondelError
from rondel.storage.saves import write_save
from rondel_tools.extras import require
from rondel_tools.lab.jobs import MOST_ACTIONS, Setup, prepare
from rondel_tools.lab.options import add_game_options, asked_job, asked_seeds
from rondel_tools.output import complain, tell, tell_json

EXAMPLES = """\
  rondel sim --bot novice --runs 200
  rondel sim --bot novice --report novice.html --csv novice.csv --save-loss loss.json
  rondel sim --mod my_mod --scenario boss_fight --runs 10000
  rondel sim --game starwars --json"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--report", metavar="FILE.html", type=Path, help="write one page with plots")
    parser.add_argument("--csv", metavar="FILE", type=Path, help="write a row for each game")
    parser.add_argument("--save-loss", metavar="FILE", type=Path, help="save a typical loss, shortly before its end")
    add_game_options(parser)


def run(options: argparse.Namespace) -> int:
    from rondel_tools.lab import story
    from rondel_tools.lab.files import write_row, writing
    from rondel_tools.lab.findings import findings
    from rondel_tools.lab.page import page
    from rondel_tools.lab.summary import Summary
    from rondel_tools.lab.wording import say_if_cut_short
    from rondel_tools.lab.workers import Workers

    if options.report:
        require("plots", "--report")
    setup = prepare(asked_job(options))
    summary, columns = Summary(setup), setup.metrics.figures[1:]
    with writing(options.report) as report:
        with writing(options.csv) as rows, Workers(options.jobs, options.cluster) as workers:
            workers.expect(options.runs)
            for record in workers.play(setup.job, asked_seeds(options)):
                if rows and not summary.runs:
                    write_row(rows, ["seed", "bot", "outcome", "cause", *columns])
                if rows:
                    cause = record.cause.partition("\n")[0]
                    write_row(rows, [record.seed, setup.bot, record.outcome, cause, *map(record.figures.get, columns)])
                summary.add(record)
        say_if_cut_short(workers.interrupted)
        found = findings(summary)
        found["interrupted"] = workers.interrupted
        if loss := found["typical_loss"]:
            loss["commands"] = _commands_to_open(setup, loss["seed"], options)
        heading, outcome = story.outcome_lines(found)
        if report and summary.runs:
            from rondel_tools.lab.plots import sim_pictures

            report.write(page(heading, [outcome], sim_pictures(found), story.tables(found, every_drop=True)))
    try:  # files first, since a reader such as `head` may close the output early
        if options.save_loss:
            _save_loss(setup, loss and loss["seed"], options.save_loss)
    finally:
        if options.json:
            tell_json(found)
        elif summary.runs:
            tell("\n\n".join([f"{heading}\n{outcome}", *map(str, story.tables(found, every_drop=False))]))
    return workers.status


def _commands_to_open(setup: Setup, seed: int, options: argparse.Namespace) -> list[str]:
    quoted = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    opening = quoted(["rondel", "play", "--load", str(options.save_loss or "loss.json")])
    if options.save_loss:
        return [opening]
    given = [
        *((name, getattr(options, name)) for name in ("game", "mode", "map", "scenario", "profile")),
        *((name, value) for name in ("mod", "set", "blind", "do") for value in getattr(options, name)),
        ("max-actions", None if options.max_actions == MOST_ACTIONS else options.max_actions),
        *{"bot": setup.bot, "seed": seed, "runs": 1, "save-loss": "loss.json"}.items(),
    ]
    words = [word for name, value in given if value is not None for word in (f"--{name}", str(value))]
    return [quoted(["rondel", "sim", *words]), opening]


def _save_loss(setup: Setup, seed: int | None, path: Path) -> None:
    from rondel_tools.lab.playing import before_the_end

    if seed is None:
        complain(f"No game was lost, so {path} is not written.")
    elif setup.scenario and "patch" in setup.scenario.entry.node:
        raise RondelError(f"{path}: not saved, because a save cannot hold a scenario's own patch. Use --set or a mod.")
    else:
        write_save(path, setup.rules, before_the_end(setup, seed))
