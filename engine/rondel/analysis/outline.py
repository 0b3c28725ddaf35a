"""Where each definition starts and what patches have reshaped it, kept for explaining errors."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from rondel.analysis.spellings import Spellings
from rondel.packs.schema.entries import keys_of
from rondel.source.diagnostics import Place, Source
from rondel.source.nodes import KeyPath, Map, Node

_RESHAPE = ("params", "value", "do", "returns", "type", "stored", "abstract")
_RESHAPED_WHOLE = ("tuning", "functions", "stats", "events", "values")


class Defined(NamedTuple):
    section: str
    place: Place
    node: Node

    @property
    def lacks_params(self) -> bool:
        return "params" in keys_of(self.section) and isinstance(self.node, Map) and "params" not in self.node


class Outline:
    """Nothing more is worked out until there is an error."""

    def __init__(self) -> None:
        self._starts: dict[Source, list[Place]] = {}
        self.by_id: dict[str, list[Defined]] = {}
        self.ids: dict[Place | None, str] = {}
        self.reshaped: dict[tuple[str, str], Place] = {}  # the last patch that may have changed its type
        self._spellings: Spellings | None = None

    def note(self, section: str, name: str, place: Place, node: Node) -> None:
        self._starts.setdefault(place.source, []).append(place)
        self.ids[place], self._spellings = name, None
        self.by_id.setdefault(name, []).append(Defined(section, place, node))

    def note_patch(self, section: str, name: str, path: KeyPath, place: Place) -> None:
        if (path[0] in _RESHAPE) if path else section in _RESHAPED_WHOLE:
            self.reshaped[section, name] = place

    def misspelt_definition(self, name: str, known: Iterable[str]) -> tuple[str, Place] | None:
        self._spellings = self._spellings or Spellings(self._starts)
        return self._spellings.misspelt_definition(name, known)

    def definition_at(self, place: Place) -> Place | None:
        starts = (start for start in self._starts.get(place.source, ()) if start <= place)
        return max(starts, default=None)
