"""Say what each option is worth: how often it is offered and taken, and what taking it does to the win rate.

A share of the bot's choices is made at random, and the effects come from those alone.
"""

from __future__ import annotations

import argparse
from dataclasses import replace
from typing import Any, TextIO

from rondel_tools.extras import require
from rondel_tools.lab.jobs import Exploration, prepare
from rondel_tools.lab.options import add_file_options, add_game_options, asked_job, asked_seeds, share
from rondel_tools.lab.wording import number, say_if_cut_short, warning_lines
from rondel_tools.output import tell, tell_json

EXAMPLES = """\
  rondel rank --game duel --runs 2000 --report ranking.html
  rondel rank --game duel --only take --explore 100%
  rondel rank --mod my_mod --only place --only equip --csv ranking.csv"""
_RUNS = 400


def configure(parser: argparse.ArgumentParser) -> None:
    only = "rank the actions with this id or tag against each other; repeatable"
    only += " (default: the tags of the `options` metrics, or with none all that is on offer)"
    parser.add_argument("--only", metavar="TAG", action="append", default=[], help=only)
    explore = "the share of those choices to make at random (default: half, or fewer to keep to 12 a game)"
    parser.add_argument("--explore", metavar="N%", type=share, help=explore)
    add_file_options(parser, "option")
    add_game_options(parser, _RUNS)


def run(options: argparse.Namespace) -> int:
    from rondel_tools.lab import standings, story
    from rondel_tools.lab.cautions import cautions
    from rondel_tools.lab.files import writing
    from rondel_tools.lab.findings import VERSION, headline
    from rondel_tools.lab.page import Parts, page
    from rondel_tools.lab.ranking import Ranking, exploring, pilot_games
    from rondel_tools.lab.summary import Summary
    from rondel_tools.lab.workers import Workers

    if options.report:
        require("plots", "--report")
    job, seeds = asked_job(options), asked_seeds(options)
    declared = [tag for metric in prepare(job).metrics.of("options") for tag in metric.actions]
    tags = tuple(dict.fromkeys(options.only or declared))
    job = replace(job, exploration=Exploration(tags, otherwise=options.explore or 0))
    summary, ranking = Summary(prepare(job)), Ranking()
    with writing(options.report) as report, writing(options.csv) as rows:
        with Workers(options.jobs, options.cluster) as workers:
            workers.expect(len(seeds) + (0 if options.explore else pilot_games(len(seeds))))
            for record in workers.play(job if options.explore else exploring(workers, job, tags, seeds), seeds):
                summary.add(record)
                ranking.add(record)
        say_if_cut_short(workers.interrupted)
        found = {"version": VERSION, **headline(summary), "warnings": cautions(summary) + _doubts(summary.outcomes)}
        found |= {"only": tags, "explored": ranking.explored, **standings.standings(ranking)}
        heading, outcome = story.outcome_lines(found)
        each = number(ranking.explored / max(1, summary.runs))
        notes = [f"{outcome} That is with {each} random choices a game.", standings.READING]
        verdicts, tables = standings.verdict_lines(found), standings.tables(found)
        if rows and summary.runs:
            _write_rows(rows, found)
        if report and summary.runs:
            from rondel_tools.lab.plots import rank_pictures

            parts: Parts = {"Effects": rank_pictures(found), "Figures": tables}
            report.write(page("What each option is worth", verdicts, warning_lines(found), [heading, *notes], parts))
    if options.json:
        tell_json(found | {"interrupted": workers.interrupted})
    elif summary.runs:
        opening = "\n".join([*warning_lines(found), heading, notes[0]])
        tell("\n\n".join([opening, *map(str, tables), notes[1], "\n".join(verdicts)]))
    return workers.status


def _doubts(outcomes: dict[str, int]) -> list[dict[str, str]]:
    if outcomes["won"] not in (0, sum(outcomes.values())):
        return []
    advice = "Try a harder map or a weaker bot." if outcomes["won"] else "Try a lower --explore, or --only."
    message = f"{'Every' if outcomes['won'] else 'No'} game was won, so no option can show an effect. {advice}"
    return [{"code": "one-outcome", "message": message}]


def _write_rows(file: TextIO, found: dict[str, Any]) -> None:
    from rondel_tools.lab.files import write_row

    counts = ("kind_of_choice", "offered", "taken", "explored")
    write_row(file, ["option", *counts, "take_rate", "effect", "low", "high", "verdict"])
    for row in found["options"]:
        effect = row["effect"].values() if row["effect"] else [None] * 3
        rate = row["take_rate"] and row["take_rate"]["value"]
        write_row(file, [row["id"], *(row[name] for name in counts), rate, *effect, row["verdict"]])
