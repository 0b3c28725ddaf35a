"""Watches one game for the balance lab. It only reads, and its formulas spend none of the game's budget."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from rondel import limits
from rondel.language.operations import show
from rondel.rules.metrics import Metric, Metrics
from rondel.rules.model import Function, Hook, Kind, Loot, Named, Stat, Status
from rondel.runtime.failures import SCRIPT_FAILURES
from rondel.runtime.runtime import Runtime
from rondel.runtime.state import Container, Thing

NOTHING = "none"
_BUILDING, _FIGHTERS = "building", frozenset(("ally", "enemy"))  # the tags of those sections
Share = tuple[str, str, str]  # metric, `by` value, `using` value ("" for the total)


@dataclass
class Observations:
    """Plain data, by id, so that it can go to another process."""

    amounts: dict[Share, float] = field(default_factory=dict)
    times: Counter[Share] = field(default_factory=Counter)
    values: dict[str, Counter[float]] = field(default_factory=dict)  # of one game: each sum's single amounts
    draws: Counter[str] = field(default_factory=Counter)
    prizes: Counter[tuple[str, str]] = field(default_factory=Counter)
    kinds: set[str] = field(default_factory=set)
    statuses: set[str] = field(default_factory=set)
    actions: set[str] = field(default_factory=set)
    for_the_player: set[str] = field(default_factory=set)  # the kinds that appeared, and are made to be held
    carried: set[str] = field(default_factory=set)
    used: set[str] = field(default_factory=set)
    faults: dict[str, str] = field(default_factory=dict)  # the first failure of each metric's formulas

    def add(self, other: Observations) -> None:
        for share, amount in other.amounts.items():
            self.amounts[share] = self.amounts.get(share, 0) + amount
        self.times.update(other.times)
        self.draws.update(other.draws)
        self.prizes.update(other.prizes)
        self.kinds |= other.kinds
        self.statuses |= other.statuses
        self.actions |= other.actions
        self.for_the_player |= other.for_the_player
        self.carried |= other.carried
        self.used |= other.used
        self.faults = other.faults | self.faults


def label(value: Any) -> str:
    if isinstance(value, Thing):
        return value.kind.id
    if isinstance(value, Container):
        return label(value.things)
    if isinstance(value, list | tuple):  # as a set, so that the order of its items does not split it
        return " + ".join(sorted(map(label, value))) or NOTHING
    return value.id if isinstance(value, Named) else NOTHING if value is None else show(value)


class Observer:
    def __init__(self, runtime: Runtime, metrics: Metrics) -> None:
        self.runtime = runtime
        self.seen = Observations()
        self.killer = ""
        self.stalemate = ""  # the id of the first such metric whose event has come
        self._action = ""
        self._named = ""  # its arguments
        self._idle: list[Thing] = []  # what the player has held, of the kinds that are not yet used
        self._worn = {tag for rule in runtime.player.kind.containers if rule.active for tag in rule.accepts}
        self._sums: dict[Hook, list[Metric]] = {}
        for metric in metrics.of("sum"):
            assert metric.event
            self._sums.setdefault(metric.event, []).append(metric)
            self.seen.values[metric.id] = Counter()
        self._stalemates = {metric.event: metric.id for metric in reversed(metrics.of("stalemate")) if metric.event}
        self._flows = metrics.of("gains", "losses")
        for thing in runtime.things.values():
            self._appears(thing)
            self._is_stowed(thing)
        hooks, stats = runtime.hooks, (metric.stat for metric in self._flows if metric.stat)
        runtime.observer = self
        events = {hooks.created, hooks.stowed, hooks.acted, hooks.death, *self._sums, *self._stalemates}
        runtime.watched = {*events, *stats}
        runtime.heard |= events

    def choosing(self, action: str) -> None:
        """Notes the action about to be taken, given as text."""
        self._action, _, self._named = action.partition(" ")
        if self._idle and (known := self.runtime.ruleset.actions.get(self._action)) and known.run:
            self._idle = [each for each in self._idle if each.alive and each.kind.id not in self.seen.used]

    def event_begins(self, hook: Hook, arguments: tuple[Any, ...]) -> None:
        events = self.runtime.hooks
        if hook is events.acted:
            self.seen.actions.add(arguments[1].id)
            if arguments[1].run and arguments[1].id == self._action:
                self._note_uses()
        elif hook is events.created:
            self._appears(arguments[0])
        elif hook is events.stowed:
            self._is_stowed(arguments[0])
        elif hook is events.death and arguments[0] is self.runtime.player:
            self.killer = label(arguments[1] or arguments[2] or None)
        if hook in self._sums:
            for metric in self._sums[hook]:
                self._sum(metric, arguments)
        if hook in self._stalemates:
            self.stalemate = self.stalemate or self._stalemates[hook]

    def event_replaced(self, hook: Hook) -> None:
        self.stalemate = self.stalemate or self._stalemates.get(hook, "")

    def storing(self, thing: Thing, stat: Stat, value: float) -> None:
        if thing is self.runtime.player:
            for metric in self._flows:
                change = (value - thing.slots[stat.index]) * (1 if metric.type == "gains" else -1)
                if metric.stat is stat and change > 0:
                    self._count((metric.id, self._source(), ""), change)

    def transformed(self, thing: Thing) -> None:
        self._appears(thing)
        self._is_stowed(thing)

    def applied(self, status: Status) -> None:
        self.seen.statuses.add(status.id)

    def drew(self, table: Loot, prizes: list[Kind]) -> None:
        self.seen.draws[table.id] += 1
        for prize in prizes:
            self.seen.prizes[table.id, prize.id] += 1

    def evaluate(self, metric: Metric, formula: Function | None, *arguments: Any) -> Any:
        """Evaluates a metric's formula on a separate budget. A failure is recorded and gives None; play goes on."""
        runtime = self.runtime
        fuel, depth, running = runtime.fuel, runtime.depth, runtime.running
        runtime.fuel, runtime.depth, runtime.running = limits.STEPS_PER_ACTION, 0, []
        try:
            return formula(runtime, *arguments) if formula else None
        except SCRIPT_FAILURES as error:
            if metric.id not in self.seen.faults:
                self.seen.faults[metric.id] = str(runtime.script_error(error))
            return None
        finally:
            runtime.fuel, runtime.depth, runtime.running = fuel, depth, running

    def _appears(self, thing: Thing) -> None:
        self.seen.kinds.add(thing.kind.id)
        if not self._worn.isdisjoint(thing.kind.tags):
            self.seen.for_the_player.add(thing.kind.id)
        for active in thing.statuses:
            self.seen.statuses.add(active.status.id)

    def _is_stowed(self, thing: Thing) -> None:
        if (box := thing.container) is None:
            return
        kind, is_the_players = thing.kind, box.holder is self.runtime.player
        if box.active or not _FIGHTERS.isdisjoint(kind.tags):
            self.seen.used.add(kind.id)
        elif is_the_players and kind.id not in self.seen.used:
            self.seen.carried.add(kind.id)
            self._idle.append(thing)
        elif kind.loot:
            self.seen.for_the_player.add(kind.id)

    def _note_uses(self) -> None:
        """An action uses what it places, names or uses up. But gear and buildings are named to be sold too."""
        named = {word.partition("#")[0] for word in self._named.split()}
        for thing in self._idle:
            kind = thing.kind
            has_a_place = _BUILDING in kind.tags or not self._worn.isdisjoint(kind.tags)
            if thing.cell or (not has_a_place and (kind.id in named or not thing.alive)):
                self.seen.used.add(kind.id)

    def _sum(self, metric: Metric, arguments: tuple[Any, ...]) -> None:
        if metric.when and not self.evaluate(metric, metric.when, *arguments):
            return
        amount = self.evaluate(metric, metric.value, *arguments) if metric.value else 1
        if amount is None:
            return
        by = label(self.evaluate(metric, metric.by, *arguments)) if metric.by else "all"
        self._count((metric.id, by, ""), amount)
        self.seen.values[metric.id][amount] += 1
        if metric.using:
            for used in dict.fromkeys(map(label, self.evaluate(metric, metric.using, *arguments) or [None])):
                self._count((metric.id, by, used), amount)

    def _count(self, share: Share, amount: float) -> None:
        self.seen.amounts[share] = self.seen.amounts.get(share, 0) + amount
        self.seen.times[share] += 1

    def _source(self) -> str:
        """The innermost effect that is running, or else the outermost event, or else anyone's action."""
        if self.runtime.running:
            owner, _, name = self.runtime.running[-1][2].path.partition(".")[2].rpartition(".effects.")
            return f"{owner}.{name}"
        if self.runtime.outermost_event:
            return self.runtime.outermost_event.name
        return self.runtime.acting[-1][1].id if self.runtime.acting else self._action
