"""Things by tag, so that finding a few does not mean looking at them all."""

from __future__ import annotations

from operator import attrgetter

from rondel.rules.model import Status
from rondel.runtime.state import Thing

_BY_AGE = attrgetter("id")


class TagIndex:
    def __init__(self) -> None:
        self._on_boards: dict[str, set[Thing]] = {}
        self.listed: dict[str, tuple[Thing, ...]] = {}  # cached results of `on_boards`, by tag
        self.bearers: dict[Status, set[Thing]] = {}

    def copy(self, twins: dict[Thing, Thing]) -> TagIndex:
        """The same index, of each thing's twin."""
        index, twin_of = TagIndex(), twins.__getitem__
        index._on_boards = {tag: set(map(twin_of, things)) for tag, things in self._on_boards.items()}
        index.listed = {tag: tuple(map(twin_of, things)) for tag, things in self.listed.items()}
        index.bearers = {status: set(map(twin_of, things)) for status, things in self.bearers.items()}
        return index

    def on_boards(self, tag: str) -> tuple[Thing, ...]:
        """Returns the things on any board that have this tag, oldest first."""
        found = self.listed.get(tag)
        if found is None:
            found = self.listed[tag] = tuple(sorted(self._on_boards.get(tag, ()), key=_BY_AGE))
        return found

    def enter(self, thing: Thing) -> None:
        for tag in thing.tags:
            self._on_boards.setdefault(tag, set()).add(thing)
            self.listed.pop(tag, None)

    def leave(self, thing: Thing) -> None:
        for tag in thing.tags:
            self._on_boards[tag].discard(thing)
            self.listed.pop(tag, None)

    def bearing(self, status: Status) -> list[Thing]:
        return sorted(self.bearers.get(status, ()), key=_BY_AGE)
