"""Reads balance targets, and expands each into the cases that must hold."""

from __future__ import annotations

from itertools import product
from math import prod

from rondel import limits
from rondel.rules.metrics import WIN_RATE, Case, Run, Target, actions_named
from rondel.rules.reader import Reader
from rondel.rules.scenarios import use_bot
from rondel.source.nodes import Map, Node, Scalar

_RELATIONS = ("minus", "over", "spread")
_Keys = dict[str, Node]


def read_target(reader: Reader) -> Target:
    """The lab lint checks that each metric exists, has no errors and fits the statistic."""
    entry, node, report = reader.entry, reader.entry.node, reader.report
    relations = [key for key in node.entries if key in _RELATIONS]
    relation, statistic = next(iter(relations), ""), node.text("statistic", "mean")
    if len(relations) > 1:
        message = f"A target has one of {', '.join(_RELATIONS)} at most."
        report.error("bad-value", node.key_places[relations[1]], message, "Make it two targets.")
    if relation and statistic != "mean":
        message = f"'{relation}' compares means, so it cannot go with the statistic {statistic}."
        report.error("bad-value", node.key_places[relation], message)
    for key in node.map("each").entries.keys() & node.entries.keys():
        report.error("bad-value", node.key_places[key], f"'{key}' is also under 'each'.", "Keep one of the two.")
    own = {key: value for key, value in node.entries.items() if key in Run._fields}
    others = _combinations(reader, node.map(relation)) if relation == "spread" else [node.map(relation).entries]
    cases = []
    for varied in _combinations(reader, node.map("each")):
        keys = own | varied
        sides = [keys] * (relation != "spread") + [keys | other for other in others if relation]
        cases.append(Case(tuple(varied), tuple(_run(reader, side) for side in sides)))
    target = Target(
        entry.id,
        entry.place.source.pack,
        tuple(cases),
        relation,
        statistic,
        node.value("min"),
        node.value("max"),
        node.value("runs", 100),
        node.value("seed", 1),
    )
    if relation and not entry.lost and any(len(set(case.runs)) < 2 for case in cases):
        report.error("bad-value", node.key_places[relation], "This compares a run with itself.", "Name what differs.")
    _check_bounds(reader, target)
    return target


def written_metrics(node: Map) -> list[Scalar]:
    """Every place where a target names a metric."""
    return [name for part in (node, *map(node.map, ("each", *_RELATIONS))) for name in part.scalars("metric")]


def _combinations(reader: Reader, lists: Map) -> list[_Keys]:
    values = [lists.items(key) for key in lists.entries]
    if prod(map(len, values)) > limits.TARGET_CASES:
        reader.report.error("limit", lists.place, f"These lists make more than {limits.TARGET_CASES} combinations.")
        return []
    return [dict(zip(lists.entries, each, strict=True)) for each in product(*values)]


def _run(reader: Reader, keys: _Keys) -> Run:
    entry, node = reader.entry, Map(reader.entry.place, keys)
    ids = {key: reader.id_of(key, name) for key in Run._fields[:5] if (name := node.scalar(key))}
    for key in ("map", "mode", "scenario"):
        reader.use(key, node.scalar(key))
    if bot := node.scalar("bot"):
        use_bot(reader, bot, bot.text)
    elif not entry.lost:
        reader.report.error("missing-key", entry.place, "A target needs a bot.", "Add one, as in bot: random")
    if reader.has("metric", ids.get("metric", "")):
        reader.use("metric", node.scalar("metric"))
    if "scenario" in node and "map" in node:
        reader.report.error("bad-value", keys["map"].place, "A scenario has its own map.", "Remove this line.")
    opening = node.scalars("do")
    for action in opening:
        reader.use("action", action, name=action.text.strip().partition(" ")[0])
    return Run(
        ids.get("bot", ""),
        ids.get("metric", WIN_RATE),
        ids.get("map"),
        ids.get("mode"),
        ids.get("scenario"),
        node.text("profile"),
        actions_named(reader, node.scalars("blind")),
        tuple(reader.command(action, "action") for action in opening),
    )


def _check_bounds(reader: Reader, target: Target) -> None:
    node, report, lowest, highest = reader.entry.node, reader.report, target.lowest, target.highest
    if lowest is None and highest is None and not reader.entry.lost:
        report.error("missing-key", reader.entry.place, "A target needs a min, a max or both.")
    elif lowest is not None and highest is not None and lowest > highest:
        report.error("bad-value", node.entries["min"].place, "This min is above the max.")
    if target.relation != "over" and target.cases and all(map(target.is_in_percent, target.cases)):
        least = -1 if target.relation == "minus" or target.statistic == "effect" else 0
        what = "A win rate" if target.statistic == "mean" and not target.relation else "This figure"
        for bound in filter(None, map(node.scalar, ("min", "max"))):
            if not least <= bound.plain() <= 1:
                message = f"{what} lies from {least:.0%} to 100%."
                report.error("bad-value", bound.place, message, "Write it with a %, as in 40%.")
