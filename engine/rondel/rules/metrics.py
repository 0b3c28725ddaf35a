"""Reads what the balance lab measures and aims for. Play needs neither, so they are not part of a Ruleset."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rondel.language import types as t
from rondel.language.checker.scope import ScriptContext
from rondel.language.signatures import Ref
from rondel.packs.tree import Entry
from rondel.rules.model import Function, Hook, Stat
from rondel.rules.reader import Reader
from rondel.source.diagnostics import Diagnostic
from rondel.source.nodes import Scalar
from rondel.source.report import Report

WIN_RATE, ACTIONS = "win_rate", "actions"
_KEYS = {  # the first is required
    "clock": ("value",),
    "gauge": ("value",),
    "ending": ("value",),
    "sum": ("event", "value", "when", "by", "using"),
    "stalemate": ("event",),
    "gains": ("stat",),
    "losses": ("stat",),
    "options": ("action",),
}
_TAKEN = (WIN_RATE, ACTIONS, "seed", "bot", "outcome", "cause")  # the lab's own columns


@dataclass(eq=False)
class Metric:
    """A quantity that the lab measures. The formulas of a `sum` take its event's arguments."""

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
    actions: tuple[str, ...] = ()  # the ids or tags of the actions to rank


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
        """The ids of the metrics that give one number per game."""
        return [WIN_RATE, ACTIONS, *(metric.id for metric in self.of("clock", "gauge", "sum", "gains", "losses"))]


class Run(NamedTuple):
    """What a target plays and measures. The fields are its keys."""

    bot: str
    metric: str
    map: str | None
    mode: str | None
    scenario: str | None
    profile: str
    blind: tuple[str, ...]
    do: tuple[str, ...]


class Case(NamedTuple):
    varied: tuple[str, ...]  # the keys under `each`
    runs: tuple[Run, ...]  # one, or those that the target's relation compares


@dataclass(frozen=True)
class Target:
    id: str
    pack: str
    cases: tuple[Case, ...]
    relation: str  # minus, over, spread or ""
    statistic: str
    lowest: float | None
    highest: float | None
    runs: int
    seed: int

    def is_in_percent(self, case: Case) -> bool:
        metrics = {run.metric for run in case.runs}
        is_a_share = self.statistic in ("share", "taken", "effect") or (self.relation == "over" and len(metrics) == 1)
        return is_a_share or metrics == {WIN_RATE}


def read_metric(reader: Reader) -> Metric:
    entry, node, context = reader.entry, reader.entry.node, ScriptContext(role="A metric")
    metric = Metric(entry.id, entry.name, node.text("type"), node.text("better"))
    _check_keys(entry, metric.type, reader.report)
    if entry.id in _TAKEN:
        reader.report.error("duplicate-name", entry.place, f"'{entry.id}' is built in.", "Pick another name.")
    if stat := node.scalar("stat"):
        if _is_stored_number(reader, reader.id_of("stat", stat)):
            metric.stat = reader.use("stat", stat)
        else:
            stored = [name for name in reader.ids("stat") if _is_stored_number(reader, name)]
            reader.report.unknown("stored number", stat.text, stat.place, stored)
    metric.actions = actions_named(reader, node.scalars("action"))
    metric.event = event = reader.use("event", node.scalar("event"))
    signature = event and reader.signature(event)
    if reader.report.failed or (event and not signature):
        return metric
    context = context.given(*signature.parameters) if event else context
    metric.value = reader.formula(node.scalar("value"), None if metric.type == "ending" else t.NUMBER, context)
    metric.when = reader.formula(node.scalar("when"), t.FLAG, context)
    metric.by = reader.formula(node.scalar("by"), None, context)
    using: Any = reader.listing(written, context)[1] if (written := node.scalar("using")) else None
    metric.using = using
    return metric


def _is_stored_number(reader: Reader, name: str) -> bool:
    stat = reader.signature(Ref("stat", name))
    return stat is not None and stat.stored is not False and stat.type in (t.NUMBER, t.FAULTY)


def _check_keys(entry: Entry, type_: str, report: Report) -> None:
    keys = _KEYS[type_]
    if keys[0] not in entry.node and not entry.lost:
        report.error("missing-key", entry.place, f"A metric of type {type_} needs the key {keys[0]}.")
    for key, place in entry.node.key_places.items():
        if key not in keys and any(key in others for others in _KEYS.values()):
            report.error("unknown-key", place, f"A metric of type {type_} has no {key}.", f"It has: {', '.join(keys)}.")


def actions_named(reader: Reader, names: list[Scalar]) -> tuple[str, ...]:
    """Checks that each name is the id or a tag of some action, and returns the tags."""
    tags = []
    for name in names:
        symbol = reader.symbol("tag", reader.id_of("tag", name))
        if symbol and symbol.actions:
            tags.append(reader.use("tag", name).id)
        else:
            of_actions = [tag for tag in reader.ids("tag") if reader.has("tag", tag, "action")]
            reader.unknown("action", name.text, name.place, ["action"], of_actions)
    return tuple(tags)
