"""The sections of a pack, and the names that an entry in each brings into the rules."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from rondel.packs.schema.schemas import Schema, load_schema
from rondel.source.nodes import Map, Node, Scalar, Seq

NOT_SECTIONS = ("only_with", "defaults", "patch")
# The keys inside an entry that define further names: as their values, or as their own keys.
NAMED_BY_VALUES = {"tags": "tag", "options": "option", "choose": "choice", "maximum": "stat"}
NAMED_BY_KEYS = {"containers": "stat", "panels": "panel"}


class InnerName(NamedTuple):
    namespace: str
    node: Scalar


def file_keys() -> dict[str, Schema]:
    keys: dict[str, Schema] = load_schema("pack")["properties"]
    return keys


@cache
def sections() -> dict[str, Schema]:
    return {name: schema for name, schema in file_keys().items() if name not in NOT_SECTIONS}


def keys_of(section: str) -> Collection[str]:
    """Returns the keys that the schema allows in the section's entries."""
    schema = sections().get(section, {}).get("additionalProperties")
    return schema.get("properties", ()) if isinstance(schema, dict) else ()


@lru_cache(maxsize=256)
def namespace_of(section: str) -> str:
    """Returns the namespace of a section's ids. Sections may share one, as `enemies` and `items` share `kind`."""
    return str(sections().get(section, {}).get("x-namespace", ""))


def has_own_ids(section: str) -> bool:
    """Whether a section's keys are ids that a pack makes up, unlike those of `game` or `renamed`."""
    return section in sections() and section != "renamed" and "properties" not in sections()[section]


def inner_names(node: Node) -> Iterator[InnerName]:
    """Yields the names, such as tags and options, defined at any depth in a node. It need not pass its schema."""
    if isinstance(node, Seq):
        yield from (name for item in node.items for name in inner_names(item))
    elif isinstance(node, Map):
        for key, child in node.entries.items():
            if key in NAMED_BY_VALUES:
                yield from (InnerName(NAMED_BY_VALUES[key], value) for value in _scalars_in(child))
            elif key in NAMED_BY_KEYS and isinstance(child, Map):
                yield from (InnerName(NAMED_BY_KEYS[key], name) for name in child.key_nodes())
            elif not isinstance(child, Scalar):
                yield from inner_names(child)


def _scalars_in(node: Node) -> list[Scalar]:
    children = [] if isinstance(node, Scalar) else node.items if isinstance(node, Seq) else node.entries.values()
    return [node] if isinstance(node, Scalar) else [scalar for child in children for scalar in _scalars_in(child)]
