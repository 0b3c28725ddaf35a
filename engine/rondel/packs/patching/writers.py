"""Finds who last wrote a kind's stat, even if that write took the stat away."""

from __future__ import annotations

from collections.abc import Sequence

from rondel.packs.patching.definitions import Definitions
from rondel.packs.patching.history import writes_to
from rondel.packs.tree import Content, Entry
from rondel.source.diagnostics import Place, Report
from rondel.source.nodes import Node, descend


class Writers:
    """`settings` are the patches of `--set`."""

    def __init__(self, content: Content, settings: Sequence[Node] = ()) -> None:
        self._content, self._settings = content, settings
        self._ranks = {pack.id: index for index, pack in enumerate(content.packs)}
        self._patched: dict[str | None, Definitions] = {}

    def rank(self, place: Place) -> int:
        """Its pack's place in the load order. `--set` comes last."""
        return self._ranks.get(place.source.pack, len(self._ranks))

    def last(self, kind: Entry, stat: str, mode: str | None) -> Place | None:
        """The value; or else what removed it; or else the choice of a parent that has none."""
        path = ("stats", stat)
        if node := descend(kind.node, path):
            return node.place
        if mode not in self._patched:
            self._patched[mode] = self._content.patched(mode, self._settings, Report())
        writes = writes_to(self._patched[mode], kind.section, kind.id)
        removals = [write for write in writes if write.touches(path) and descend(write.before, path)]
        parents = [write for write in writes if write.path == ("extends",) and write.is_patch]
        return max((write.place for write in reversed(parents + removals)), key=self.rank, default=None)
