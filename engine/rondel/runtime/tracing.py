"""Counts how often chosen effects are heard, refused and run. Tracing never changes how a game plays."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from rondel.language.operations import show
from rondel.rules.model import Effect, Function, Hook
from rondel.runtime.conditions import Part
from rondel.runtime.listeners import Listeners
from rondel.runtime.runtime import Runtime
from rondel.runtime.state import Listener, Thing


@dataclass
class PartTrace:
    tried: int = 0
    held: int = 0
    seen: Counter[str] = field(default_factory=Counter)  # its operands, whenever it was false


@dataclass(eq=False)
class Trace:
    """The counts for one effect's definition, summed over all of its owners."""

    condition: Part | None = None  # if set, the condition is evaluated part by part
    had_owner: bool = False
    came: int = 0
    ownerless: int = 0
    out_of_scope: Counter[str] = field(default_factory=Counter)  # by what the event was about
    heard: int = 0  # this and what follows count once for each owner
    beaten: Counter[str] = field(default_factory=Counter)  # by the path of the effect that replaced the event
    refused: int = 0
    ran: int = 0
    parts: dict[Part, PartTrace] = field(default_factory=dict)


def watch(runtime: Runtime, traces: Mapping[Effect, Trace]) -> None:
    """Starts filling in the traces as the game is played. Rewinding the game ends the tracing."""
    runtime.listeners = watcher = _Watcher(runtime.listeners, traces)
    runtime.tracer = watcher.traced
    for thing in runtime.things.values():
        watcher.note(thing)


class _Watcher(Listeners):
    """A listener index that wraps the traced effects, so that they update their counts as they run."""

    def __init__(self, unwatched: Listeners, traces: Mapping[Effect, Trace]) -> None:
        vars(self).update(vars(unwatched))
        self._traces = traces
        self._owners: dict[Hook, dict[Trace, dict[Thing, Effect]]] = {}
        for effect, trace in traces.items():
            self._owners.setdefault(effect.hook, {})[trace] = {}
            self.heard.add(effect.hook)
        self._stand_ins: dict[Effect, Effect] = {}
        self._latest: dict[Hook, Sequence[Listener]] = {}
        self._peeking = False

    def refresh(self, thing: Thing, changes: set[object], *, muted: bool = False) -> None:
        super().refresh(thing, changes, muted=muted)
        self.note(thing)

    def note(self, thing: Thing) -> None:
        for effects in (thing.kind.effects, *(condition.status.effects for condition in thing.statuses)):
            for effect in effects:
                if trace := self._traces.get(effect.origin or effect):
                    trace.had_owner = True
                    self._owners[effect.hook][trace][thing] = effect

    def traced(self, hook: Hook, subject: Any, found: Sequence[Listener]) -> Sequence[Listener]:
        if hook not in self._owners:
            return found
        if not self._peeking:
            self._latest[hook] = found
            self._count(hook, subject, Counter(self._traces.get(effect.origin or effect) for _, _, effect, _ in found))
        return [(rank, age, self._stand_in(effect), owner) for rank, age, effect, owner in found]

    def _count(self, hook: Hook, subject: Any, heard: Counter[Trace | None]) -> None:
        for trace, owners in self._owners[hook].items():
            trace.came += 1
            trace.heard += heard[trace]
            if heard[trace]:
                continue
            if owner := _present(owners):
                trace.out_of_scope[show(subject) + _asleep(owner, owners[owner], subject)] += 1
            else:
                trace.ownerless += 1

    def _stand_in(self, effect: Effect) -> Effect:
        if effect not in self._stand_ins:
            trace = self._traces.get(effect.origin or effect)
            condition = self._counted_condition(effect.condition, trace) if effect.condition and trace else None
            self._stand_ins[effect] = replace(
                effect, run=self._counted_run(effect, trace), condition=condition or effect.condition
            )
        return self._stand_ins[effect]

    def _counted_run(self, effect: Effect, trace: Trace | None) -> Function:
        def run(runtime: Runtime, owner: Thing, *arguments: Any) -> Any:
            if trace and not self._peeking:
                trace.ran += 1
            if effect.verb == "instead":
                self._count_beaten(effect, owner)
            return effect.run(runtime, owner, *arguments)

        return run

    def _count_beaten(self, winner: Effect, owner: Thing) -> None:
        """Counts the effects that `winner` pre-empted. Conditions cannot emit, so `_latest` is still this event's."""
        for rank, age, effect, _ in self._latest[winner.hook]:
            if (trace := self._traces.get(effect.origin or effect)) and (
                effect.verb == "on" or (rank, age) > (winner.rank, owner.id)
            ):
                trace.beaten[winner.path] += 1

    def _counted_condition(self, whole: Function, trace: Trace) -> Function:
        def condition(runtime: Runtime, *arguments: Any) -> Any:
            if self._peeking:
                return whole(runtime, *arguments)
            holds = (
                self._try(trace.condition, trace, runtime, arguments) if trace.condition else whole(runtime, *arguments)
            )
            trace.refused += not holds
            return holds

        return condition

    def _try(self, part: Part, trace: Trace, runtime: Runtime, arguments: tuple[Any, ...]) -> bool:
        """Evaluates a condition part by part, counting results. It replaces the original, so dice roll only once."""
        if part.holds is None:
            join = all if part.text == "and" else any
            return join(self._try(each, trace, runtime, arguments) for each in part.parts)
        holds = bool(part.holds(runtime, *arguments))
        counts = trace.parts.setdefault(part, PartTrace())
        counts.tried += 1
        counts.held += holds
        if not holds and part.operands:
            fuel, self._peeking = runtime.fuel, True
            try:
                seen = (f"{text} = {show(read(runtime, *arguments)) or 'empty'}" for text, read in part.operands)
                counts.seen[", ".join(seen)] += 1
            finally:
                runtime.fuel, self._peeking = fuel, False
        return holds


def _present(owners: dict[Thing, Effect]) -> Thing | None:
    """Returns an owner that still has the effect, or None. Former owners that it meets are removed."""
    while owners:
        owner, effect = next(iter(owners.items()))
        if owner.alive and (effect.status is None or effect.status.id in owner.tags):
            return owner
        del owners[owner]
    return None


def _asleep(owner: Thing, effect: Effect, subject: Any) -> str:
    """Returns a note if an inactive container may explain why the owner's effect did not run, or else ""."""
    box = owner.container
    if box is None or box.active or effect.scope == "self" or (effect.scope == "holder" and subject is not box.holder):
        return ""
    return f", with the owner in the inactive container {box}"
