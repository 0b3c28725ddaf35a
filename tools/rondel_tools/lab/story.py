"""Tells a simulation's findings as tables."""

from __future__ import annotations

import math
from collections import Counter

from rondel.rules.metrics import WIN_RATE
from rondel_tools.lab.findings import Data
from rondel_tools.lab.playing import FAILED, UNFINISHED
from rondel_tools.lab.wording import TextTable, interval, number, percent
from rondel_tools.output import counted

_MOST_ROWS = 45
_TROUBLES_SHOWN = 5
_UNUSED = {
    "kinds": "Never appeared",
    "statuses": "Statuses never applied",
    "tables": "Tables never drawn",
    "actions": "Actions never taken",
    "carried": "Carried, but never worn or named in an action",
}


def outcome_lines(found: Data) -> list[str]:
    seeds = f"seeds {found['seed']} to {found['seed'] + found['runs'] - 1}"
    return [
        f"{found['rules']}: {counted(found['runs'], 'game')}, {seeds}",
        f"Win rate {interval(found[WIN_RATE], WIN_RATE)}: {found['won']} won, {found['lost']} lost, "
        f"{found[UNFINISHED]} unfinished, {found[FAILED]} failed. Intervals are 95%.",
    ]


def tables(found: Data, *, every_drop: bool) -> list[TextTable]:
    told = [
        *_troubles(found),
        _causes(found),
        _typical(found),
        _over_time(found),
        _means(found),
        *(_sources(found, name) for name in found["sources"]),
        _drops(found, every_drop),
        TextTable("Unused", note="\n".join(f"{_UNUSED[k]}: {', '.join(v)}" for k, v in found["unused"].items() if v)),
    ]
    return [table._replace(title=f"{table.title} [{found['bot']}]") for table in told if table.rows or table.note]


def _troubles(found: Data) -> list[TextTable]:
    games = [
        TextTable(f"{counted(each['games'], 'game')} {each['outcome']}, first seed {each['seed']}", note=each["cause"])
        for each in found["troubles"][:_TROUBLES_SHOWN]
    ]
    faults = found["metric_faults"].items()
    return games + [TextTable(f"The metric {name} failed, so some of it is missing", note=why) for name, why in faults]


def _causes(found: Data) -> TextTable:
    causes = found["losses_by_cause"].items()
    rows = [[cause, str(count), percent(count / found["lost"])] for cause, count in causes]
    return TextTable("Losses by cause", ["cause", "games", "share"], rows)


def _typical(found: Data) -> TextTable:
    loss = found["typical_loss"]
    lines = loss and [f"Seed {loss['seed']}: {loss['cause']}, at {found['clock']} {loss['time']}.", *loss["commands"]]
    return TextTable("A typical loss", note="\n".join(lines or ()))


def _over_time(found: Data) -> TextTable:
    times, rows = found["by_time"], []
    gauges = list(dict.fromkeys(name for row in times for name in row["gauges"]))
    stride = math.ceil(len(times) / _MOST_ROWS) or 1
    for group in (times[start : start + stride] for start in range(0, len(times), stride)):
        first, lost = group[0], sum((Counter(row["lost"]) for row in group), Counter[str]())
        when = f"{first['time']}-{group[-1]['time']}" if len(group) > 1 else str(first["time"])
        bands = [_band(first["gauges"].get(name)) for name in gauges]
        losses = ", ".join(f"{count} {cause}" for cause, count in lost.most_common())
        rows.append([when, str(first["playing"]), *bands, losses])
    note = "Each value is the median on getting there, with the middle 80% of games." if gauges else ""
    return TextTable(f"By {found['clock']}", [found["clock"], "games", *gauges, "lost to"], rows, note)


def _band(band: Data | None) -> str:
    return f"{number(band['median'])} ({number(band['low'])}-{number(band['high'])})" if band else ""


def _means(found: Data) -> TextTable:
    rows = [[name, interval(mean)] for name, mean in found["means"].items()]
    return TextTable("At the end of a game", ["metric", "mean"], rows)


def _sources(found: Data, name: str) -> TextTable:
    rows = [[each["source"], number(each["per_game"]), percent(each["share"])] for each in found["sources"][name]]
    return TextTable(found["names"][name], ["by", "a game", "share"], rows)


def _drops(found: Data, every_drop: bool) -> TextTable:
    drops = found["drops"]
    odd = [drop for drop in drops if not drop["observed"]["low"] <= drop["stated"] <= drop["observed"]["high"]]
    rows = [
        [d["table"], d["prize"], f"{d['draws']:,}", percent(d["stated"]), interval(d["observed"], WIN_RATE)]
        for d in (drops if every_drop else odd)
    ]
    note = f"{len(odd)} of {len(drops)} stated rates lie outside their interval; chance alone puts 1 in 20 there."
    return TextTable("Drop rates", ["table", "prize", "draws", "stated", "observed"], rows, note if drops else "")
