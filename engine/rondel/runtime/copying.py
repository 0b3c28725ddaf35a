"""Copies a game between two actions, object for object, which is far quicker than going through a snapshot."""

from __future__ import annotations

from typing import Any

from rondel.dice import Dice
from rondel.rules.model import Intent
from rondel.runtime.runtime import Runtime
from rondel.runtime.state import ActiveStatus, Cell, Choice, Container, Frame, Thing


def copy_of(original: Runtime, dice: Dice | None = None) -> Runtime:
    """The copy has no log and no observer. Its dice are like the original's, unless others are given."""
    return _Copier(original, dice or original.dice.copy()).runtime


class _Copier:
    def __init__(self, old: Runtime, dice: Dice) -> None:
        self.runtime = new = Runtime(old.ruleset, old.map, old.seed)
        self._twins = twins = {thing: Thing(thing.id, thing.kind) for thing in old.things.values()}
        new.things = dict(zip(old.things, twins.values(), strict=True))
        for thing, twin in list(twins.items()):
            self._fill(twin, thing)
        new.player, new.world, new.last_id = twins[old.player], twins[old.world], old.last_id
        new.stack, new.choice = [self._frame(frame) for frame in old.stack], self._choice(old.choice)
        new.outcome, new.verdict, new.has_ended = old.outcome, old.verdict, old.has_ended
        new.first_profile, new.has_status_values = old.first_profile, old.has_status_values
        new.dice, new.maxima_moved = dice, old.maxima_moved
        new.tag_index = old.tag_index.copy(twins)
        new.listeners.take_over(old.listeners, twins)
        new.clocks |= old.clocks

    def _fill(self, twin: Thing, thing: Thing) -> None:
        twins, start = self._twins, thing.kind.slots
        twin.tags = thing.tags
        if thing.slots is not start:
            twin.slots = slots = thing.slots.copy()
            for index in self.runtime.ruleset.live_slots:
                if slots[index]:
                    slots[index] = self._value(slots[index])
        if thing.cell:
            twin.cell = cell = self._cell(thing.cell)
            if not cell.things:
                cell.things = tuple([twins[each] for each in thing.cell.things])
        if thing.containers:
            for box, old in zip(twin.containers, thing.containers, strict=True):
                twin.slots[box.rule.stat.index] = box
                box.things = tuple([twins[held] for held in old.things])
                for held in box.things:
                    held.container = box
        if thing.statuses:
            twin.statuses = tuple(map(self._status, thing.statuses))
        if thing.referrers:
            twin.referrers = {(twins[owner], stat) for owner, stat in thing.referrers if owner.alive}

    def _status(self, active: ActiveStatus) -> ActiveStatus:
        values = {stat: self._value(value) for stat, value in active.values.items()}
        return ActiveStatus(active.status, active.left, values)

    def _frame(self, frame: Frame) -> Frame:
        items = None if frame.items is None else list(self._value(frame.items))
        then, resumes = tuple(map(self._frame, frame.then)), self._choice(frame.resumes)
        return Frame(frame.procedure, self._value(frame.arguments), frame.index, items, frame.repeats, then, resumes)

    def _choice(self, choice: Choice | None) -> Choice | None:
        return choice and Choice(choice.name, self._thing(choice.actor))

    def _cell(self, cell: Cell) -> Cell:
        found = self.runtime.grids[cell.board].at(cell.x, cell.y)
        assert found
        return found

    def _thing(self, thing: Thing) -> Thing:
        if thing not in self._twins:  # it is destroyed, but a loop or a status still names it
            self._twins[thing] = twin = Thing(thing.id, thing.kind)
            twin.alive = False
        return self._twins[thing]

    def _value(self, value: Any) -> Any:
        class_ = type(value)
        if class_ is Thing:
            return self._thing(value)
        if class_ is tuple or class_ is list:
            return tuple([self._value(item) for item in value])
        if class_ is Cell:
            return self._cell(value)
        if class_ is Container:
            holder = self._thing(value.holder)
            same = (box for box in holder.containers if box.rule.stat is value.rule.stat)
            return next(same, None) or Container(holder, value.rule)
        return Intent(value.action, self._value(value.arguments)) if class_ is Intent else value
