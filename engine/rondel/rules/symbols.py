"""The names that each definition declares. They follow from its entry alone, with no look at any other."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rondel.packs.tree import Entry
from rondel.source.nodes import Scalar
from rondel.source.spans import Place, outside_packs

TAGGED = ("kind", "status", "action")
_MAY_BE_ABSTRACT = (*TAGGED, "map", "scenario")
_NOWHERE = outside_packs("the engine")


class Declaration(NamedTuple):
    namespace: str
    id: str
    place: Place
    trait: str = ""
    is_shared: bool = False  # any number of definitions may declare it, and none owns it


@dataclass(frozen=True)
class Symbol:
    """One meaning of an id. Equality covers only what affects the definitions that use it, apart from signatures."""

    namespace: str
    id: str
    owner: str = ""  # the path of the definition
    packs: frozenset[str] = frozenset()  # the packs that declare it; empty if predefined
    traits: frozenset[str] = frozenset()  # small facts that users ask about
    actions: tuple[str, ...] = ()  # for a tag, the ids of the actions that have it
    entry: Entry | None = field(default=None, compare=False)  # the first that declares it
    place: Place = field(default=_NOWHERE, compare=False)
    aliases: tuple[str, ...] = field(default=(), compare=False)
    signature: Any = field(default=None, compare=False)  # set only for a predefined symbol


def declarations_of(entry: Entry) -> Iterator[Declaration]:
    namespace, node = entry.namespace, entry.node
    is_abstract = entry.abstract and namespace in _MAY_BE_ABSTRACT
    yield Declaration(f"abstract {namespace}" if is_abstract else namespace, entry.id, entry.place, _trait(entry))
    if namespace in TAGGED:
        written = {tag.text: tag.place for tag in node.scalars("tags")}
        yield from (
            Declaration("tag", tag, written.get(tag, entry.place), namespace, True) for tag in sorted(entry.tags)
        )
    if namespace == "kind":
        yield from _shared("stat", node.map("containers").key_nodes(), "container")
    elif namespace == "stat":
        yield from (Declaration("stat", name.text, name.place) for name in node.scalars("maximum"))
        if node.text("type") == "enum":
            yield Declaration("type", entry.id, entry.place)
            yield from _shared(f"option of {entry.id}", node.scalars("options"))
    elif namespace == "setting":
        yield from _shared(f"option of {entry.path}", node.map("options").key_nodes())
    elif namespace == "procedure":
        yield from _shared("choice", [name for _, step in node.map("steps").maps() for name in step.scalars("choose")])
    elif namespace == "screen":
        yield from _shared("panel", node.map("panels").key_nodes())


def _shared(namespace: str, names: list[Scalar], trait: str = "") -> Iterator[Declaration]:
    return (Declaration(namespace, name.text.strip(), name.place, trait, True) for name in names)


def _trait(entry: Entry) -> str:
    if entry.namespace == "status":
        return "" if "clock" in entry.node or entry.lost else "no clock"
    if entry.namespace == "loot":
        return "" if entry.lost else entry.node.text("roll", "each")
    return entry.node.text("type") if entry.namespace == "metric" else ""
