"""The page of every section's keys, from the JSON Schemas."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from dev.reference.markdown import table
from rondel.packs.schema.schemas import Schema, load_schema

_HEADS = ("Key", "Takes", "Meaning")
_COMMON_FROM = 4  # sections that describe a key in the same words
_TYPES = {
    "string": "text",
    "boolean": "flag",
    "integer": "whole number",
    "array": "list",
    "object": "mapping",
}
_OPENING = """\
# Keys

Every key that a pack may write, from the [schemas](../../../schemas). Any other key is an error. Most sections map ids
to entries, and their tables give the keys of one entry. In a key's path, `*` stands for a name that you choose, and
`[]` for each item of a list. A key in bold is required.

For the ids that a game defines, such as its stats and events, run `rondel docs --game ID`.
"""


class _Key(NamedTuple):
    path: str
    takes: str
    meaning: str


def keys_page() -> list[str]:
    schemas = load_schema("pack")["properties"]
    sections = {name: tuple(_keys(_entry(schema), "", {})) for name, schema in schemas.items()}
    uses = Counter(key for keys in set(sections.values()) for key in keys)
    common = [key for key, count in uses.items() if count >= _COMMON_FROM]
    # Sections with the same keys share the table of the first of them.
    homes = {keys: name for name, keys in reversed(sections.items()) if keys}

    lines = [_OPENING, "## pack.yaml", "", *table(_HEADS, _keys(load_schema("manifest"), "", {}))]
    lines += ["## Sections", "", "Any other file of a pack may hold any of these.", ""]
    names = {name: f"[`{name}`](#{homes[keys]})" if keys else f"`{name}`" for name, keys in sections.items()}
    lines += table(("Section", "Holds"), ((names[name], schemas[name]["description"]) for name in sorted(names)))
    lines += ["## Common keys", "", *table(_HEADS, sorted(common))]
    for name in sorted(homes.values()):
        lines += [f"## {name}", "", _entry(schemas[name])["description"], ""]
        if listed := [key.path for key in sections[name] if key in common]:
            lines += [f"[Common keys](#common-keys): {', '.join(listed)}.", ""]
        lines += table(_HEADS, (key for key in sections[name] if key not in common))
    return lines


def _entry(section: Schema) -> Schema:
    return section.get("additionalProperties") or section


def _keys(schema: Schema, path: str, listed: dict[int, str]) -> Iterator[_Key]:
    """All that lie below a schema. `listed` has the path of each set of keys so far, since a goal may hold goals."""
    if "allOf" in schema:
        yield from _keys_by_type(schema["allOf"], path)
        return
    properties = schema.get("properties", {})
    if properties and listed.setdefault(id(properties), path) != path:
        return
    for name, inner in properties.items():
        full = f"{path}.{name}".lstrip(".")
        shown = f"**`{full}`**" if name in schema.get("required", ()) else f"`{full}`"
        like = listed.get(id(inner.get("properties")))
        yield _Key(shown, _takes(inner), inner["description"] + (f" It has the keys of `{like}`." if like else ""))
        yield from _keys(inner, full, listed)
    for step, inner in ((".*", schema.get("additionalProperties")), ("[]", schema.get("items"))):
        if isinstance(inner, dict):
            yield from _keys(inner, path + step, listed)


def _keys_by_type(cases: list[Schema], path: str) -> Iterator[_Key]:
    """For a mapping whose keys depend on its `type`."""
    found = {case["if"]["properties"]["type"]["const"]: list(_keys(case["then"], path, {})) for case in cases}
    for key in dict.fromkeys(key for keys in found.values() for key in keys):
        types = [f"`{name}`" for name, keys in found.items() if key in keys]
        yield key if len(types) == len(found) else key._replace(meaning=f"In {', '.join(types)}: {key.meaning}")


def _takes(schema: Schema) -> str:
    if "enum" in schema:
        return ", ".join(f"`{option}`".lower() for option in schema["enum"])
    types = schema.get("type", "any value")
    words = schema.get("x-expected") or " or ".join(
        _TYPES.get(each, each) for each in ([types] if isinstance(types, str) else types)
    )
    words = " ".join(word for word in words.split() if word not in ("a", "an")).replace("id or list of ids", "ids")
    if "minimum" in schema and "maximum" in schema:
        return f"{words}, {schema['minimum']:,} to {schema['maximum']:,}"
    return words
