"""Tells a simulation's findings as tables."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence

from rondel.rules.metrics import WIN_RATE
from rondel_tools.lab.findings import Data
from rondel_tools.lab.playing import FAILED, UNFINISHED
from rondel_tools.lab.unused import ABOUT
from rondel_tools.lab.wording import TextTable, interval, number, percent, sign_of
from rondel_tools.output import counted

LOSSES, COURSE, SOURCES = "Why games are lost", "How a game goes", "Where things come from and go"
_MOST_ROWS = 45
_TROUBLES_SHOWN = 5
_MOST_SOURCES = 15


def outcome_lines(found: Data) -> list[str]:
    seeds = f"seeds {found['seed']} to {found['seed'] + found['runs'] - 1}"
    return [
        f"{found['rules']}: {counted(found['runs'], 'game')}, {seeds}",
        f"Win rate {interval(found[WIN_RATE], WIN_RATE)}: {found['won']} won, {found['lost']} lost, "
        f"{found[UNFINISHED]} unfinished, {found[FAILED]} failed. Intervals are 95%.",
    ]


def verdict_lines(found: Data) -> list[str]:
    lines = [f"{found['bot']} wins {interval(found[WIN_RATE], WIN_RATE)} of {counted(found['runs'], 'game')}."]
    if loss := found["typical_loss"]:
        share = percent(found["losses_by_cause"][loss["cause"]] / found["lost"])
        lines.append(f"{share} of the losses are to {loss['cause']}, typically at {found['clock']} {loss['time']}.")
    return lines + target_lines(found["targets"])


def target_lines(targets: Sequence[Data], side: str = "") -> list[str]:
    lines = []
    for words, is_met in (("misses", False), ("meets", True)):
        named = [
            each["id"] + ("" if each["sure"] else " (too close to call)") for each in targets if each["met"] == is_met
        ]
        lines += [f"{side or 'It'} {words} the target{'s' * (len(named) > 1)} {', '.join(named)}."] * bool(named)
    return lines


def tables(found: Data, *, every_drop: bool) -> dict[str, list[TextTable]]:
    """By the heading that a page gives them."""
    lists = (f"{ABOUT[key][1]}: {', '.join(ids)}" for key, ids in found["unused"].items() if ids)
    told = {
        LOSSES: [*_troubles(found), _causes(found), _typical(found), _fight(found), _contrast(found)],
        COURSE: [_over_time(found), _means(found)],
        SOURCES: [_sources(found, name) for name in found["sources"]],
        "Content": [_drops(found, every_drop), TextTable("Unused", note="\n".join(lists))],
    }
    return {heading: [table for table in tables if table.rows or table.note] for heading, tables in told.items()}


def _fight(found: Data) -> TextTable:
    if not (fight := found["typical_loss"] and found["typical_loss"].get("fight")):
        return TextTable("")
    fall = f"{fight['stat']} fell from {number(fight['from'])} to {number(fight['to'])}"
    end = "and the game ended" if fight["is_the_last"] else "and the game ended later"
    lines = [f"({counted(fight['left_out'], 'earlier line')})"] * bool(fight["left_out"]) + fight["log"]
    note = "\n".join([f"{fall} at {found['clock']} {fight['time']}, {end}.", "", *lines])
    return TextTable("The fight that decided it", note=note)


def _contrast(found: Data) -> TextTable:
    contrast, clock, rows = found["winners_and_losers"], found["clock"], []
    for row in contrast["rows"] if contrast else ():
        name = f"{row['metric']} at {clock} {contrast['time']}" if row["is_a_gauge"] else f"{row['metric']} / {clock}"
        way = ("", "higher in winners", "lower in winners")[sign_of(row["difference"])]
        rows.append(
            [name, *(number(row[side]["value"]) for side in ("won", "lost")), interval(row["difference"], "", "+"), way]
        )
    note = "These go with winning, and need not cause it. The command 'rondel rank' finds causes." if rows else ""
    return TextTable("How winners differ from losers", ["mean", "winners", "losers", "difference", ""], rows, note)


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
    sources = found["sources"][name]
    if [each["source"] for each in sources] == ["all"]:  # it is not split, so the means have it
        return TextTable("")
    rows = [[each["source"], number(each["per_game"]), percent(each["share"])] for each in sources[:_MOST_SOURCES]]
    if rest := sources[_MOST_SOURCES:]:
        amount, share = (sum(each[key] for each in rest) for key in ("per_game", "share"))
        rows.append([f"{len(rest):,} more", number(amount), percent(share)])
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
