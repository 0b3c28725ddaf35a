"""Say what each option is worth: how often it is offered and taken, and what taking it does to the win rate.

A share of the bot's choices is made at random, and the effects come from those alone.
"""

from __future__ import annotations

import argparse
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO

from rondel_tools.extras import require
from rondel_tools.lab.jobs import Exploration, prepare
from rondel_tools.lab.options import add_file_options, add_game_options, asked_job, asked_seeds, share
from rondel_tools.lab.wording import number, say_if_cut_short, warning_lines
from rondel_tools.output import tell, tell_json

if TYPE_CHECKING:
    from rondel_tools.lab.ranking import Ranking

EXAMPLES = """\
  rondel rank --game wayfarer --map mire_ring --runs 2000 --report ranking.html --plot ranking.png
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
    parser.add_argument("--plot", metavar="FILE.png", type=Path, help="write the report's plot as a picture")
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

    if options.report or options.plot:
        require("plots", "--report" if options.report else "--plot")
    job, seeds = asked_job(options), asked_seeds(options)
    declared = [tag for metric in prepare(job).metrics.of("options") for tag in metric.actions]
    tags = tuple(dict.fromkeys(options.only or declared))
    job = replace(job, exploration=Exploration(tags, otherwise=options.explore or 0))
    summary, ranking = Summary(prepare(job)), Ranking()
    with writing(options.report) as report, writing(options.csv) as rows, writing(options.plot) as plot:
        with Workers(options.jobs, options.cluster) as workers:
            workers.expect(len(seeds) + (0 if options.explore else pilot_games(len(seeds))))
            for record in workers.play(job if options.explore else exploring(workers, job, tags, seeds), seeds):
                summary.add(record)
                ranking.add(record)
        say_if_cut_short(workers.interrupted)
        found = {"version": VERSION, **headline(summary), "warnings": cautions(summary) + _doubts(ranking)}
        found |= {"only": tags, "explored": ranking.explored, **standings.standings(ranking)}
        heading, outcome = story.outcome_lines(found)
        each = number(ranking.explored / max(1, summary.runs))
        notes = [f"{outcome} That is with {each} random choices a game.", standings.READING]
        verdicts, tables = standings.verdict_lines(found), standings.tables(found)
        if rows and summary.runs:
            _write_rows(rows, found)
        if (report or plot) and summary.runs:
            from rondel_tools.lab.plots import rank_picture

            picture = rank_picture(found)
            parts: Parts = {"Effects": [picture], "Figures": tables}
            if plot:
                plot.buffer.write(picture.png)
            if report:
                report.write(page(picture.title, verdicts, warning_lines(found), [heading, *notes], parts))
    if options.json:
        tell_json(found | {"interrupted": workers.interrupted})
    elif summary.runs:
        opening = "\n".join([*warning_lines(found), heading, notes[0]])
        tell("\n\n".join([opening, *map(str, tables), notes[1], "\n".join(verdicts)]))
    return workers.status


def _doubts(ranking: Ranking) -> list[dict[str, str]]:
    if not ranking.is_lopsided:
        return []
    is_easy = 2 * ranking.wins > ranking.games
    advice = "Try a harder --map or a weaker --bot." if is_easy else "Try a lower --explore, or an easier --map."
    if ranking.wins in (0, ranking.games):
        code, cause = "one-outcome", f"{'Every' if is_easy else 'No'} game was won, so no option can show an effect."
    else:
        code, cause = "lopsided", f"{'Nearly every' if is_easy else 'Hardly any'} game was won, so effects look small."
    return [{"code": code, "message": f"{cause} {advice}"}]


def _write_rows(file: TextIO, found: dict[str, Any]) -> None:
    from rondel_tools.lab.files import write_row

    counts = ("kind_of_choice", "offered", "taken", "explored")
    write_row(file, ["option", *counts, "take_rate", "effect", "low", "high", "verdict"])
    for row in found["options"]:
        effect = row["effect"].values() if row["effect"] else [None] * 3
        rate = row["take_rate"] and row["take_rate"]["value"]
        write_row(file, [row["id"], *(row[name] for name in counts), rate, *effect, row["verdict"]])
