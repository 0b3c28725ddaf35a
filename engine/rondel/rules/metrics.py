"""Reads what the balance lab measures and aims for. Play needs neither, so they are not part of a Ruleset."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from rondel.language import types as t
from rondel.language.vocabulary import Function, Hook, Stat
from rondel.packs.tree import Entry
from rondel.rules.scripts import ScriptContext, Scripts
from rondel.runtime.ruleset import Ruleset
from rondel.source.diagnostics import Diagnostic, Report

T = TypeVar("T")
WIN_RATE, ACTIONS = "win_rate", "actions"
_KEYS = {  # the first is required
    "clock": ("value",),
    "gauge": ("value",),
    "ending": ("value",),
    "sum": ("event", "value", "when", "by", "using"),
    "stalemate": ("event",),
    "gains": ("stat",),
    "losses": ("stat",),
}
_TAKEN = (WIN_RATE, ACTIONS, "seed", "bot", "outcome", "cause")  # the lab's own columns


@dataclass(eq=False)
class Metric:
    """A sum's formulas take its event's arguments."""

    id: str
    name: str
    type: str
    better: str = ""
    value: Function | None = None
    event: Hook | None = None
    when: Function | None = None
    by: Function | None = None
    using: Function | None = None
    stat: Stat | None = None


@dataclass
class Metrics:
    by_id: dict[str, Metric] = field(default_factory=dict)
    left_out: dict[str, Diagnostic] = field(default_factory=dict)  # by path

    def of(self, *types: str) -> list[Metric]:
        return [metric for metric in self.by_id.values() if metric.type in types]

    @property
    def clock(self) -> Metric | None:
        return next(iter(self.of("clock")), None)

    @property
    def figures(self) -> list[str]:
        """The ids of all that gives one number for each game."""
        return [WIN_RATE, ACTIONS, *(metric.id for metric in self.of("clock", "gauge", "sum", "gains", "losses"))]


@dataclass(frozen=True)
class Target:
    id: str
    pack: str
    bot: str
    metric: str
    lowest: float | None
    highest: float | None
    runs: int
    seed: int
    map: str | None
    mode: str | None
    scenario: str | None


def check_lab(ruleset: Ruleset, report: Report) -> None:
    """Reports the faults in `metrics` and `balance`."""
    read_targets(ruleset, read_metrics(ruleset, report), report)


def read_metrics(ruleset: Ruleset, report: Report) -> Metrics:
    metrics = Metrics()
    for metric in _sound(ruleset, "metrics", partial(_metric, ruleset, metrics), metrics.left_out, report):
        metrics.by_id[metric.id] = metric
    return metrics


def read_targets(ruleset: Ruleset, metrics: Metrics, report: Report) -> list[Target]:
    return list(_sound(ruleset, "balance", partial(_target, ruleset, metrics), metrics.left_out, report))


def _sound(
    ruleset: Ruleset, section: str, read: Callable[[Entry, Report], T], left_out: dict[str, Diagnostic], report: Report
) -> Iterator[T]:
    """A fault in a pack that another builds on only drops the entry: a mod need not mend its game's metrics."""
    built_on = {name for pack in ruleset.tree.packs for name in pack.manifest.map("requires").entries}
    for entry in ruleset.tree.of(section):
        own = Report()
        found = read(entry, own)
        for fault in own.diagnostics:
            follows_from_another = report.excuses(*fault.message.split("'")[1::2])
            if fault.place.source.pack not in built_on and not follows_from_another:
                report.add(fault)
        if own.failed:
            left_out[entry.path] = own.diagnostics[0]
        else:
            yield found


def _metric(ruleset: Ruleset, earlier: Metrics, entry: Entry, report: Report) -> Metric:
    node, scripts, setting = entry.node, Scripts(ruleset.vocabulary, report), ScriptContext(role="A metric")
    metric = Metric(entry.id, entry.name, node.text("type"), node.text("better"))
    _check_keys(entry, metric.type, report)
    if entry.id in _TAKEN:
        report.error("duplicate-name", entry.place, f"'{entry.id}' is built in.", "Pick another name.")
    if metric.type == "clock" and earlier.clock:
        hint = f"Patch or remove metrics.{earlier.clock.id}, or make this one a gauge."
        report.error("bad-value", entry.place, "A game has one clock.", hint)
    if stat := node.scalar("stat"):
        stored = {
            name: each for name, each in ruleset.vocabulary.stats.items() if each.stored and each.type is t.NUMBER
        }
        metric.stat = stored.get(stat.text)
        if metric.stat is None:
            report.unknown("stored number", stat.text, stat.place, stored)
    if event := node.scalar("event"):
        metric.event = ruleset.vocabulary.events.get(event.text)
        if metric.event is None:
            report.unknown("event", event.text, event.place, ruleset.vocabulary.events)
        else:
            setting = setting._replace(parameters=metric.event.parameters)
    if report.failed:
        return metric
    if metric.type == "ending":
        metric.value = scripts.formula(node.scalar("value"), setting, None)
    else:
        metric.value = scripts.formula(node.scalar("value"), setting, t.NUMBER)
    metric.when = scripts.formula(node.scalar("when"), setting, t.FLAG)
    metric.by = scripts.formula(node.scalar("by"), setting, None)
    if using := node.scalar("using"):
        metric.using = scripts.listing(using, setting)[1]
    return metric


def _check_keys(entry: Entry, type_: str, report: Report) -> None:
    keys = _KEYS[type_]
    if keys[0] not in entry.node:
        report.error("missing-key", entry.place, f"A metric of type {type_} needs the key {keys[0]}.")
    for key, place in entry.node.key_places.items():
        if key not in keys and any(key in others for others in _KEYS.values()):
            report.error("unknown-key", place, f"A metric of type {type_} has no {key}.", f"It has: {', '.join(keys)}.")


def _target(ruleset: Ruleset, metrics: Metrics, entry: Entry, report: Report) -> Target:
    node = entry.node
    known = {
        "bot": [*ruleset.bots, "random"],
        "metric": metrics.figures,
        "map": list(ruleset.maps),
        "mode": [mode.id for mode in ruleset.tree.of("modes")],
        "scenario": [scenario.id for scenario in ruleset.tree.of("scenarios") if not scenario.abstract],
    }
    for key, names in known.items():
        if (name := node.scalar(key)) and name.text not in names:
            report.unknown(key, name.text, name.place, names)
    metric, lowest, highest = node.text("metric", WIN_RATE), node.value("min"), node.value("max")
    if lowest is None and highest is None:
        report.error("missing-key", entry.place, "A target needs a min, a max or both.")
    elif lowest is not None and highest is not None and lowest > highest:
        report.error("bad-value", node.entries["min"].place, "This min is above the max.")
    for bound in filter(None, map(node.scalar, ("min", "max"))):
        if metric == WIN_RATE and not 0 <= bound.plain() <= 1:
            report.error("bad-value", bound.place, "A win rate lies from 0% to 100%.", "Write it with a %, as in 40%.")
    if "scenario" in node and "map" in node:
        report.error("bad-value", node.key_places["map"], "A scenario has its own map.", "Remove this line.")
    return Target(
        entry.id,
        entry.place.source.pack,
        node.text("bot"),
        metric,
        lowest,
        highest,
        node.value("runs", 100),
        node.value("seed", 1),
        node.text("map") or None,
        node.text("mode") or None,
        node.text("scenario") or None,
    )
