"""Fits a stored state to today's rules. What comes out can be restored and played, whatever went in.

Once the player has agreed to go on without what the rules have lost:

- Things that have lost their kind, cell or container go, with all that they hold. The oldest leave a full container.
- A lost status ends. A value that no longer fits its type is as its kind gives it.
- A procedure that is lost, or has lost its next step, ends, and its caller goes on.
- If the waiting choice is lost, the game runs to the next one. If the goal is, the map's new one holds.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from rondel.language import types as t
from rondel.rules.model import Stat
from rondel.runtime.ruleset import Ruleset
from rondel.runtime.snapshot import Snapshot
from rondel.storage.changes import Changes, Missing
from rondel.storage.shapes import check_consistency, held_by
from rondel.storage.stored_frames import migrate_frame
from rondel.storage.stored_values import StoredValues

Stored = dict[str, Any]


def migrate(state: Snapshot, ruleset: Ruleset, changes: Changes) -> Snapshot:
    """Notes in `changes` what it renames and drops. Raises Damage, or Missing for what no game can do without."""
    check_consistency(state)
    game_map = ruleset.maps[changes.current("map", state["map"], ruleset.maps)]
    return _Migration(state, StoredValues(ruleset, game_map, changes)).result() | {"map": game_map.id}


class _Migration:
    def __init__(self, state: Snapshot, values: StoredValues) -> None:
        self.state, self.values = state, values
        self.rules, self.changes, self.kinds = values.rules, values.changes, values.kinds
        self.things = {thing["id"]: thing for thing in state["things"]}
        self.dropped: set[int] = set()

    def result(self) -> Snapshot:
        # Decide first which things are kept, since any value may refer to any thing.
        for id_, thing in self.things.items():
            with self._or_drop([id_]):
                self.kinds[id_] = self.rules.kinds[self.values.name(t.KIND, thing["kind"])]
        cells = []
        for board, x, y, ids in self.state["cells"]:
            with self._or_drop(ids):
                cells.append((self.values.cell(board, x, y), ids))
        containers = {id_: self._containers(id_) for id_ in self.things if id_ not in self.dropped}
        for id_ in self.dropped:
            self.kinds.pop(id_, None)
        return self.state | {
            "things": [self._thing(id_, containers[id_]) for id_ in self.kinds],
            "cells": [[*cell, self._staying(ids)] for cell, ids in cells],
            "stack": self._frames(self.state["stack"]),
            "choice": self._choice(self.state.get("choice")),
        }

    @contextmanager
    def _or_drop(self, ids: list[int] | None = None, where: str = "") -> Iterator[None]:
        try:
            yield
        except Missing as missing:
            self._drop(ids or [], f"{missing}{where}")

    def _drop(self, ids: list[int], cause: str) -> None:
        self.changes.lose(cause)
        going = list(ids)
        for id_ in going:
            if id_ in (self.state["player"], self.state["world"]):
                raise Missing(cause)
            self.dropped.add(id_)
            inside = held_by(self.things[id_])
            going += inside
            for held in inside:
                self.changes.lose(f"'{self.things[held]['kind']}', held by '{self.things[id_]['kind']}'")

    def _staying(self, ids: list[int]) -> list[int]:
        return [id_ for id_ in ids if id_ not in self.dropped]

    def _containers(self, id_: int) -> dict[str, list[int]]:
        kind, found = self.kinds[id_], dict[str, list[int]]()
        for name, ids in (self.things[id_].get("containers") or {}).items():
            with self._or_drop(ids, f" of '{kind.id}', with all that is in it"):
                found.setdefault(self.values.container(kind, name), []).extend(self._staying(ids))
        for rule in kind.containers:
            for oldest in found.get(rule.stat.name, [])[::-1][rule.capacity :]:
                self._drop([oldest], f"room for '{self.things[oldest]['kind']}' in '{rule.stat.name}'")
        return found

    def _thing(self, id_: int, containers: dict[str, list[int]]) -> Stored:
        thing, kind = self.things[id_], self.kinds[id_]
        stats, statuses, applied = self._stats(thing.get("stats"), kind.id), list[Any](), {}
        for index, (name, left) in enumerate(thing.get("statuses") or ()):
            with self._or_drop():
                statuses.append([self.values.name(t.STATUS, name), left])
                if values := self._stats(thing.get("status_values", {}).get(str(index)), name):
                    applied[str(len(statuses) - 1)] = values
        held = {name: self._staying(ids) for name, ids in containers.items()}
        parts = {"stats": stats, "statuses": statuses, "status_values": applied, "containers": held}
        return {"id": id_, "kind": kind.id, **{key: part for key, part in parts.items() if part}}

    def _stats(self, stored: Stored | None, owner: str) -> Stored:
        stats, known = {}, self.rules.stats
        for name, value in (stored or {}).items():
            with self._or_drop():
                stat = known[self.changes.current("stat", name, known)]
                with self._or_drop(where=f", in the stat '{name}' of '{owner}'"):
                    stats[stat.name] = self._stat(stat, value)
        return stats

    def _stat(self, stat: Stat, stored: Any) -> Any:
        if stat.type == t.CONTAINER:
            raise Missing("a value that is now a container")
        value = self.values.value(stored, stat.type)
        if stat.type == t.NUMBER:
            value = value if stat.highest is None else min(value, stat.highest)
            value = value if stat.lowest is None else max(value, stat.lowest)
            if value != stored:
                self.changes.differences[f"The stat '{stat.name}' is brought within its bounds, to {value}."] = 1
        return value

    def _frames(self, stored: list[Stored]) -> list[Stored]:
        """A frame that no longer fits the rules is dropped, and its caller continues."""
        frames = []
        for frame in stored:
            with self._or_drop(where=f", so the rest of '{frame['procedure']}' is skipped"):
                queued = {"then": self._frames(frame.get("then", [])), "resumes": self._choice(frame.get("resumes"))}
                frames.append(migrate_frame(frame, self.values) | {key: each for key, each in queued.items() if each})
        return frames

    def _choice(self, choice: Stored | None) -> Stored | None:
        with self._or_drop():
            if choice and choice["actor"] in self.kinds:
                return {"name": self.values.name(t.CHOICE, choice["name"]), "actor": choice["actor"]}
        return None
