"""The packs as one tree of resolved definitions, each of which has passed its schema."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from rondel.packs.names import Names, name_from
from rondel.packs.pack import Pack
from rondel.packs.patching.definitions import Definitions
from rondel.packs.sections import namespace_of, sections
from rondel.source.nodes import Map
from rondel.source.spans import Place, Source
from rondel.source.wording import Words, name_in


@dataclass(frozen=True, eq=False)
class Entry:
    """One definition. It stays the same object through any edit or mode that leaves it alone.

    A tuning value is under the key `value`. A section with fixed keys, such as `game`, is one entry.
    """

    section: str
    id: str
    place: Place  # of its id
    node: Map
    ancestors: tuple[str, ...] = ()
    lost: frozenset[str] = frozenset()  # the keys and words that were dropped for breaking the schema

    @property
    def path(self) -> str:
        return f"{self.section}.{self.id}"

    @property
    def name(self) -> str:
        return name_in(self.node, name_from(self.id))

    @cached_property
    def namespace(self) -> str:
        return namespace_of(self.section)

    @cached_property
    def abstract(self) -> bool:
        return bool(self.node.value("abstract"))

    @cached_property
    def tags(self) -> frozenset[str]:
        """The tags that `is` matches: its id, its section's tag, its ancestors' ids and its own `tags`."""
        written = (tag.text for tag in self.node.scalars("tags"))
        return frozenset(filter(None, (self.id, sections()[self.section].get("x-tag"), *self.ancestors, *written)))


@dataclass(frozen=True, eq=False)
class Tree:
    root: Map
    packs: tuple[Pack, ...]
    mode: str | None
    entries: dict[str, list[Entry]]  # by section
    definitions: Definitions  # what it was made from, with every write still apart
    visible: Mapping[Source, frozenset[str]]  # for each file, the packs that it may count on being loaded
    words: Words | None = None  # if it has been translated

    def of(self, *names: str) -> list[Entry]:
        """The entries of the sections that have one of these names, or one of these namespaces."""
        wanted = (section for section in sections() if section in names or namespace_of(section) in names)
        return [entry for section in wanted for entry in self.entries.get(section, ())]

    @cached_property
    def positions(self) -> dict[Entry, int]:
        """The order of definition. Stats come first, since a container's name is a stat's too."""
        ordered = [*self.of("stats"), *self.of(*(section for section in sections() if section != "stats"))]
        return dict(zip(ordered, range(len(ordered)), strict=True))

    @cached_property
    def ancestors(self) -> dict[tuple[str, str], list[Entry]]:
        """For each section and id, the entries that it extends, the nearest first."""
        by_id = {(entry.namespace, entry.id): entry for entry in self.positions}
        found = {}
        for entry in by_id.values():
            known = filter(None, (by_id.get((entry.namespace, id_)) for id_ in entry.ancestors))
            found[entry.section, entry.id] = sorted(known, key=lambda each: -len(each.ancestors))
        return found

    @property
    def renames(self) -> dict[str, str]:
        """The ids that older saves know, each with the one that took its place."""
        written = self.root.map("renamed").scalar_entries()
        return {old: self.names.for_any_namespace(new.text, new.place.source) for old, new in written}

    @property
    def names(self) -> Names:
        return self.definitions.names

    def rank(self, place: Place) -> int:
        """Returns the load order index of the pack that contains `place`. `--set` comes last."""
        return next((index for index, pack in enumerate(self.packs) if pack.id == place.source.pack), len(self.packs))
