"""Play many games, and say how often they are won and why they are lost."""

from __future__ import annotations

import argparse
import shlex
import subprocess
import sys
from pathlib import Path
from typing import Any

from rondel import RondelError
from rondel.runtime.runtime import WON
from rondel.storage.saves import write_save
from rondel_tools.extras import require
from rondel_tools.lab.jobs import MOST_ACTIONS, Setup, prepare
from rondel_tools.lab.options import add_file_options, add_game_options, add_precision_option, asked_job, asked_seeds
from rondel_tools.lab.wording import say_if_cut_short, warning_lines
from rondel_tools.output import complain, tell, tell_json

EXAMPLES = """\
  rondel sim --bot novice --runs 200
  rondel sim --bot novice --report novice.html --csv novice.csv --save-loss loss.json
  rondel sim --mod my_mod --scenario boss_fight --runs 10000
  rondel sim --game starwars --precision 3% --json"""


def configure(parser: argparse.ArgumentParser) -> None:
    add_precision_option(parser)
    add_file_options(parser, "game")
    parser.add_argument("--save-loss", metavar="FILE", type=Path, help="save a typical loss, shortly before its end")
    add_game_options(parser)


def run(options: argparse.Namespace) -> int:
    from rondel_tools.lab import story
    from rondel_tools.lab.files import write_game, write_header, writing
    from rondel_tools.lab.findings import findings
    from rondel_tools.lab.precision import games_needed, shortfall, until_precise
    from rondel_tools.lab.summary import Summary
    from rondel_tools.lab.targets import bands
    from rondel_tools.lab.workers import Workers

    if options.report:
        require("plots", "--report")
    setup, seeds = prepare(asked_job(options)), asked_seeds(options)
    summary, columns = Summary(setup), setup.metrics.figures[1:]

    def needed() -> int:
        return games_needed(summary.outcomes[WON], summary.runs, options.precision) if options.precision else len(seeds)

    with writing(options.report) as report:
        with writing(options.csv) as rows, Workers(options.jobs, options.cluster) as workers:
            for record in until_precise(workers, workers.play(setup.job, seeds), needed, len(seeds)):
                if rows and not summary.runs:
                    write_header(rows, columns)
                if rows:
                    write_game(rows, record, setup.bot, columns)
                summary.add(record)
        say_if_cut_short(workers.interrupted)
        found = findings(summary)
        found |= {"interrupted": workers.interrupted, "targets": [check.as_json() for check in bands(summary)]}
        found["warnings"] += shortfall(summary.runs, needed() if options.precision else 0)
        if loss := found["typical_loss"]:
            loss["commands"] = _commands_to_open(setup, loss["seed"], options)
        if report and summary.runs:
            report.write(_page(setup, found))
    try:  # files first, since a reader such as `head` may close the output early
        if options.save_loss:
            _save_loss(setup, loss and loss["seed"], options.save_loss)
    finally:
        if options.json:
            tell_json(found)
        elif summary.runs:
            opening = [*warning_lines(found), *story.outcome_lines(found), *story.target_lines(found["targets"])]
            tables = (table for tables in story.tables(found, every_drop=False).values() for table in tables)
            named = (str(table._replace(title=f"{table.title} [{setup.bot}]")) for table in tables)
            tell("\n\n".join(["\n".join(opening), *named]))
    return workers.status


def _page(setup: Setup, found: dict[str, Any]) -> str:
    from rondel_tools.lab import story
    from rondel_tools.lab.autopsy import deciding_fight
    from rondel_tools.lab.page import Parts, page
    from rondel_tools.lab.plots import sim_pictures, target_pictures

    if loss := found["typical_loss"]:
        found = found | {"typical_loss": loss | {"fight": deciding_fight(setup, loss["seed"])}}
    pictures, tables = sim_pictures(found), story.tables(found, every_drop=True)
    parts: Parts = {
        "Targets": target_pictures({setup.bot: found}),
        **{heading: [*pictures.get(heading, ()), *tables[heading]] for heading in tables},
    }
    title = f"How {setup.bot} fares in {setup.job.scenario or setup.rules.game_id}"
    return page(title, story.verdict_lines(found), warning_lines(found), story.outcome_lines(found), parts)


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
