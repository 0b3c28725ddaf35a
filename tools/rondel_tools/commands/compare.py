"""Play two rule sets on the same seeds, and say whether the second is better or worse for the player.

A is the rules as given. B is A with each --with option.
"""

from __future__ import annotations

import argparse
from collections import Counter
from typing import TYPE_CHECKING, Any, TextIO

from rondel.rules.metrics import WIN_RATE
from rondel_tools.extras import require
from rondel_tools.lab.jobs import Job, prepare
from rondel_tools.lab.options import (
    add_file_options,
    add_game_options,
    add_precision_option,
    asked_job,
    asked_seeds,
    positive,
)
from rondel_tools.lab.wording import TextTable, interval, number, percent, say_if_cut_short, warning_lines
from rondel_tools.output import complain, counted, tell, tell_json

if TYPE_CHECKING:
    from rondel_tools.lab.workers import Workers

EXAMPLES = """\
  rondel compare --bot novice --with-mod my_mod
  rondel compare --bot novice --with-set enemies.doggie.stats.attack=35 --precision 5% --report doggie.html
  rondel compare --with-blind place
  rondel compare --bot random --with-bot novice
  rondel compare --mod my_mod --scenario boss_fight --false-alarms 200"""
_WRONG_USAGE = 2


def configure(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("how B differs")
    group.add_argument("--with-mod", metavar="ID_OR_PATH", action="append", default=[], help="a mod more; repeatable")
    group.add_argument("--with-set", metavar="PATH=VALUE", action="append", default=[], help="a change; repeatable")
    group.add_argument("--with-mode", metavar="ID", help="another mode")
    group.add_argument("--with-bot", metavar="ID", help="another bot")
    group.add_argument("--with-blind", metavar="TAG", action="append", default=[], help="a --blind more; repeatable")
    group.add_argument("--with-do", metavar="ACTION", action="append", default=[], help="in place of --do; repeatable")
    group.add_argument("--with-seed", metavar="N", type=int, help="another first seed, which gives up the pairing")
    group.add_argument(
        "--false-alarms", metavar="N", type=positive, help="no B: compare A with itself N times, on different seeds"
    )
    add_precision_option(parser)
    add_file_options(parser, "game")
    add_game_options(parser)


def run(options: argparse.Namespace) -> int:
    from rondel_tools.lab.comparing import false_alarms
    from rondel_tools.lab.files import writing
    from rondel_tools.lab.workers import Workers

    other = _second_options(options)
    differs = any(value not in (None, []) for name, value in vars(options).items() if name.startswith("with_"))
    if differs == bool(options.false_alarms):
        complain("Say how B differs, with --with-mod, --with-set or the like; or else give --false-alarms alone.")
        return _WRONG_USAGE
    if options.false_alarms and (options.report or options.csv or options.precision):
        complain("--false-alarms cannot go with --report, --csv or --precision.")
        return _WRONG_USAGE
    if options.report:
        require("plots", "--report")
    first = asked_job(options)
    other.bot = other.bot or prepare(first).bot
    second = asked_job(other) if differs else first
    with writing(options.report) as report, writing(options.csv) as rows:
        with Workers(options.jobs, options.cluster) as workers:
            if options.false_alarms:
                found = false_alarms(workers, first, asked_seeds(options), options.false_alarms)
            else:
                found = _compared(
                    workers, (first, asked_seeds(options)), (second, asked_seeds(other)), options.precision, rows
                )
        say_if_cut_short(workers.interrupted)
        if report and found["a"]["runs"]:
            report.write(_page(found))
    if options.json:
        tell_json(found | {"interrupted": workers.interrupted})
    elif options.false_alarms:
        tell(str(_alarms(found)))
    else:
        tell("\n".join([*warning_lines(found), *_sides(found), "", str(_differences(found)), "", *_verdict(found)]))
    return workers.status


def _compared(
    workers: Workers, a: tuple[Job, range], b: tuple[Job, range], precision: float | None, rows: TextIO | None
) -> dict[str, Any]:
    from rondel_tools.lab.comparing import Comparison, play_pairs
    from rondel_tools.lab.files import write_game, write_header
    from rondel_tools.lab.precision import pairs_needed, shortfall, until_precise

    setups, most = (prepare(a[0]), prepare(b[0])), len(a[1])
    comparison = Comparison(*setups)
    columns = list(dict.fromkeys(name for setup in setups for name in setup.metrics.figures[1:]))

    def needed() -> int:
        return pairs_needed(comparison.unlike, comparison.first.runs, precision) if precision else most

    for pair in until_precise(workers, play_pairs(workers, *a, *b), needed, most, each=2):
        if rows and not comparison.first.runs:
            write_header(rows, columns, "side")
        if rows:
            for side, setup, record in zip("AB", setups, pair, strict=True):
                write_game(rows, record, setup.bot, columns, side)
        comparison.add(*pair)
    found = comparison.findings()
    found["warnings"] += shortfall(comparison.first.runs, needed() if precision else 0)
    return found


def _second_options(options: argparse.Namespace) -> argparse.Namespace:
    changes = {
        "mod": options.mod + options.with_mod,
        "set": options.set + options.with_set,
        "blind": options.blind + options.with_blind,
        "do": options.with_do or options.do,
        "mode": options.with_mode or options.mode,
        "bot": options.with_bot or options.bot,
        "seed": options.seed if options.with_seed is None else options.with_seed,
    }
    return argparse.Namespace(**vars(options) | changes)


def _sides(found: dict[str, Any]) -> list[str]:
    return [
        f"{name}: {side['rules']}; from seed {side['seed']}, {side['unfinished']} unfinished, {side['failed']} failed"
        for name, side in (("A", found["a"]), ("B", found["b"]))
    ]


def _differences(found: dict[str, Any]) -> TextTable:
    rows = [
        [name, *(number(m[side]["value"], name) for side in "ab"), interval(m["difference"], name, "+"), m["verdict"]]
        for name, m in found["metrics"].items()
    ]
    title = f"{counted(found['a']['runs'], 'pair')} of games, with 95% intervals"
    return TextTable(title, ["metric", "A", "B", "B - A", "B is"], rows)


def _verdict(found: dict[str, Any]) -> list[str]:
    from rondel_tools.lab.story import target_lines

    targets = [line for side in "ab" for line in target_lines(found[side]["targets"], side.upper())]
    return [*targets, f"B for the player, by win rate: {found['verdict']}."]


def _page(found: dict[str, Any]) -> str:
    from rondel_tools.lab.page import Parts, page
    from rondel_tools.lab.plots import compare_pictures, target_pictures

    *targets, verdict = _verdict(found)
    rates, (a, b) = found["metrics"][WIN_RATE], (Counter(found[side]["losses_by_cause"]) for side in "ab")
    change = f"{percent(rates['a']['value'])} becomes {percent(rates['b']['value'])}"
    verdict += f" {change}: {interval(rates['difference'], WIN_RATE, '+')}."
    causes = [[cause, str(a[cause]), str(b[cause])] for cause, _ in (a + b).most_common()]
    losses = [TextTable("Losses by cause", ["cause", "A", "B"], causes)] * bool(causes)
    parts: Parts = {
        "Targets": target_pictures({"A": found["a"], "B": found["b"]}),
        "Differences": [*compare_pictures(found), _differences(found), *losses],
    }
    return page("B against A", [verdict, *targets], warning_lines(found), _sides(found), parts)


def _alarms(found: dict[str, Any]) -> TextTable:
    rows = [[name, interval(rate, WIN_RATE)] for name, rate in found["false_alarms"].items()]
    title = f"{found['rules']}: {counted(found['comparisons'], 'comparison')} with itself, {found['runs']} pairs each"
    note = f"The stated rate is {percent(found['stated'])}. A metric that hardly varies stays below it."
    return TextTable(title, ["metric", "false alarms"], rows, note)
