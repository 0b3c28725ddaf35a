"""Plot a metric against one or two values. Every point plays the same seeds."""

from __future__ import annotations

import argparse
import itertools
import math
from typing import Any

from rondel import RondelError
from rondel.rules.metrics import WIN_RATE
from rondel_tools.extras import require
from rondel_tools.lab.jobs import prepare
from rondel_tools.lab.knobs import read_knobs, settings_for
from rondel_tools.lab.options import add_file_options, add_game_options, asked_job, asked_seeds, positive
from rondel_tools.lab.wording import TextTable, interval, say_if_cut_short
from rondel_tools.output import tell, tell_json

EXAMPLES = """\
  rondel sweep enemies.doggie.stats.attack=20..50 --bot novice --report doggie.html
  rondel sweep enemies.doggie.stats.stun_chance=0%..30%:10% --metric damage_taken
  rondel sweep enemies.doggie.stats.attack=20..50 enemies.doggie.stats.health=100..300 --steps 3"""
_BAR_WIDTH = 30
_MOST_POINTS = 10_000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("first", metavar="PATH=LOW..HIGH[:STEP]", help="the value to vary; settings.ID needs no bounds")
    parser.add_argument("second", metavar="PATH2=LOW..HIGH[:STEP]", nargs="?", help="another, for a grid")
    parser.add_argument("--metric", metavar="ID", default=WIN_RATE, help="what to plot (default: %(default)s)")
    parser.add_argument("--steps", metavar="N", type=positive, default=5, help="points along a value that has no STEP")
    add_file_options(parser, "point")
    add_game_options(parser)


def run(options: argparse.Namespace) -> int:
    from rondel_tools.lab.files import write_row, writing
    from rondel_tools.lab.findings import VERSION, headline
    from rondel_tools.lab.page import page
    from rondel_tools.lab.summary import Summary
    from rondel_tools.lab.workers import Workers

    if options.report:
        require("plots", "--report")
    setup, figure = prepare(asked_job(options)), options.metric
    setup.check_figure(figure)
    knobs = read_knobs([text for text in (options.first, options.second) if text is not None], setup.job)
    if math.prod(knob.last + 1 if knob.has_own_step else options.steps for knob in knobs) > _MOST_POINTS:
        raise RondelError(f"That is more than {_MOST_POINTS:,} points. Take larger steps.")
    grid = list(itertools.product(*(knob.spread(options.steps) for knob in knobs)))
    points: list[dict[str, Any]] = []
    with writing(options.report) as report, writing(options.csv) as rows:
        with Workers(options.jobs, options.cluster) as workers:
            workers.expect(len(grid) * len(asked_seeds(options)))
            for values in itertools.takewhile(lambda _: not workers.interrupted, grid):
                job = setup.job.changed(settings_for(knobs, values))
                summary = Summary(prepare(job), workers.play(job, asked_seeds(options)))
                if summary.means[figure].count:
                    written = [knob.spell(value) for knob, value in zip(knobs, values, strict=True)]
                    estimate = summary.estimate(figure).as_json()
                    points.append({"values": values, "written": written, "estimate": estimate, **headline(summary)})
        say_if_cut_short(workers.interrupted)
        if not points and not workers.interrupted:
            raise RondelError(f"No game gave a value for {figure}. `rondel sim` says what failed.")
        found: dict[str, Any] = {"version": VERSION, "rules": str(setup), "bot": setup.bot, "metric": figure}
        found |= {"name": setup.name_of(figure), "paths": [knob.path for knob in knobs], "points": points}
        table = _table(found)
        if rows and points:
            write_row(rows, [*found["paths"], "bot", "runs", figure, "low", "high", "unfinished", "failed"])
            for point in points:
                result = [*point["estimate"].values(), point["unfinished"], point["failed"]]
                cells = zip(knobs, point["values"], strict=True)
                tried = [knob.spell(value) if knob.words else value for knob, value in cells]
                write_row(rows, [*tried, setup.bot, point["runs"], *result])
        if report and points:
            from rondel_tools.lab.plots import sweep_pictures

            title = f"{found['name']} by {' and '.join(found['paths'])}"
            report.write(page(title, _verdict(found), [], [], {"The points": [*sweep_pictures(found), table]}))
    if options.json:
        tell_json(found | {"interrupted": workers.interrupted})
    else:
        tell(str(_with_bars(table, [point["estimate"]["value"] for point in points], figure)))
    return workers.status


def _verdict(found: dict[str, Any]) -> list[str]:
    ordered = sorted(found["points"], key=lambda point: point["estimate"]["value"])
    lines = [
        f"{end} at {' and '.join(point['written'])}: {interval(point['estimate'], found['metric'])}."
        for end, point in (("Lowest", ordered[0]), ("Highest", ordered[-1]))
    ]
    top, bottom = ordered[0]["estimate"]["high"], ordered[-1]["estimate"]["low"]
    are_apart = None not in (top, bottom) and top < bottom
    return lines + ["Their intervals overlap, so these games may show nothing but noise."] * (not are_apart)


def _table(found: dict[str, Any]) -> TextTable:
    counts = ("runs", "unfinished", "failed")
    rows = [
        [*point["written"], *(str(point[count]) for count in counts), interval(point["estimate"], found["metric"])]
        for point in found["points"]
    ]
    return TextTable(f"{found['rules']}; 95% intervals", [*found["paths"], *counts, found["metric"]], rows)


def _with_bars(table: TextTable, means: list[float], figure: str) -> TextTable:
    low, high = min([0, *means]), 1 if figure == WIN_RATE else max([0, *means])
    bars = ["#" * round(_BAR_WIDTH * (mean - low) / (high - low or 1)) for mean in means]
    return table._replace(head=[*table.head, ""], rows=[[*row, bar] for row, bar in zip(table.rows, bars, strict=True)])
