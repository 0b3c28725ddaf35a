"""Finds the text that players read in a tree, and puts translations in its place."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from rondel.packs.names import name_from
from rondel.packs.schema.schemas import Schema, load_schema
from rondel.packs.tree import Tree
from rondel.source.nodes import KeyPath, Map, Node, Scalar, Seq, descend
from rondel.source.wording import (
    PLACEHOLDER,
    QUOTED,
    TranslatedScalar,
    Translation,
    Wording,
    Words,
    strange_placeholder,
    untranslated,
    without_plurals,
)

_NOT_FOR_PLAYERS = ("scenarios", "sprites", "translations", "balance", "imports", "checks", "bots", "tuning", "columns")
_DESCRIBED_FOR_MODDERS = ("events", "values", "functions", "procedures", "curves", "tables")
_QUOTED_OR_COMMENT = re.compile(rf"{QUOTED.pattern}|#[^\n]*")


class Text(NamedTuple):
    """A value that players read, or a script with some."""

    keys: KeyPath
    node: Scalar
    phrases: dict[str, str]  # by their spelling in the node, with any quotes
    is_script: bool

    @property
    def only(self) -> str:
        """Its one phrase, or "" if it has several."""
        first, *others = dict.fromkeys(self.phrases.values())
        return "" if others else first


Reword = Callable[[Text], Scalar]


def texts_in(tree: Tree) -> list[Text]:
    found: list[Text] = []

    def note(text: Text) -> Scalar:
        found.append(text)
        return text.node

    _reworded(tree, note)
    return found


def paths_of(tree: Tree, text: Text) -> Iterator[str]:
    """The text's dotted path, and then its path in each entry that it is inherited from, the nearest first."""
    yield ".".join(text.keys)
    section, id_, *rest = text.keys
    for ancestor in tree.ancestors.get((section, id_), ()):
        if (node := descend(ancestor.node, tuple(rest))) and node.place == text.node.place:
            yield ".".join((ancestor.path, *rest))


def phrases_of(tree: Tree, *, wordless: bool = False) -> dict[str, str]:
    """Each phrase, with the first entry that uses it. `wordless` adds those with nothing to translate."""
    found = {pack.manifest.text(key): "packs" for pack in tree.packs for key in ("name", "description")}
    for text in texts_in(tree):
        for phrase in text.phrases.values():
            found.setdefault(phrase, ".".join(text.keys[:2]))
    return {phrase: path for phrase, path in found.items() if wordless or _has_words(phrase)}


def languages_of(tree: Tree) -> dict[str, str]:
    """Each language's own name, by its code."""
    return {entry.node.text("language"): entry.name for entry in tree.of("translations")}


def translated(tree: Tree, words: Words) -> Tree:
    def reword(text: Text) -> Scalar:
        paths = list(paths_of(tree, text)) if words.ids else []
        wordings, shown = dict[str, Wording](), text.node.text
        for spelling, phrase in text.phrases.items():
            if translation := _by_id(words, paths, phrase, text.only) or words.of(phrase):
                wording = Wording(phrase, translation)
                wordings |= _inner(wording) | {spelling: wording}
                shown = shown if text.is_script else translation.text
        return TranslatedScalar(text.node, shown, wordings) if wordings else text.node

    return replace(_reworded(tree, reword), words=words)


def _by_id(words: Words, paths: list[str], phrase: str, only: str) -> Translation | None:
    keys = [phrase, without_plurals(phrase), *[""] * bool(only)]
    for translation in (words.ids.get((path, key)) for path in paths for key in keys):
        if translation and not any(strange_placeholder(phrase, text) for _, text in translation.forms):
            return translation
    return None


def _inner(wording: Wording) -> dict[str, Wording]:
    return {key: each for inner in wording.inner.values() for key, each in _inner(inner).items()} | wording.inner


def _has_words(phrase: str) -> bool:
    quoted = "".join(QUOTED.findall(phrase))
    return any(letter.isalpha() for letter in PLACEHOLDER.sub("", without_plurals(phrase) + quoted))


def _reworded(tree: Tree, reword: Reword) -> Tree:
    root, sections = tree.root.copy(), load_schema("pack")["properties"]
    for section, entries in tree.root.maps():
        if section in _NOT_FOR_PLAYERS:
            continue
        changed = root.entries[section] = entries.copy()
        for name, node in entries.entries.items():
            schema = _schema_of(name, sections[section])
            if section == "stats" and not entries.map(name).value("shown"):
                continue
            if section in _DESCRIBED_FOR_MODDERS or entries.map(name).value("abstract"):
                fields = {key: part for key, part in schema["properties"].items() if key not in ("name", "description")}
                schema = {"properties": fields}
            changed.entries[name] = _walk(name, (section, name), node, schema, reword)
    entries_by_section = dict(tree.entries)
    for section in tree.entries.keys() - _NOT_FOR_PLAYERS:
        whole, is_one_entry = root.map(section), "properties" in sections[section]
        entries_by_section[section] = [
            replace(entry, node=whole if is_one_entry else whole.map(entry.id)) for entry in tree.entries[section]
        ]
    return replace(tree, root=root, entries=entries_by_section)


def _schema_of(key: str, schema: Schema) -> Schema:
    for option in (schema, *(branch["then"] for branch in schema.get("allOf", ()) if "then" in branch)):
        if key in option.get("properties", ()):
            found: Schema = option["properties"][key]
            return found
    others = schema.get("additionalProperties")
    return others if isinstance(others, dict) else {}


def _walk(key: str, keys: KeyPath, node: Node, schema: Schema, reword: Reword) -> Node:
    if isinstance(node, Seq):
        items = (((*keys, str(number)), item) for number, item in enumerate(node.items, 1))
        return replace(node, items=[_walk(key, *item, schema.get("items", {}), reword) for item in items])
    if isinstance(node, Map):
        entries = dict(node.entries)
        if "name" in schema.get("properties", ()) and "name" not in entries and not schema.get("x-nameless"):
            default = name_from(key)
            entries["name"] = Scalar(node.place, default, default)
        walked = {
            name: _walk(name, (*keys, name), child, _schema_of(name, schema), reword) for name, child in entries.items()
        }
        return replace(node, entries=walked, key_places=dict.fromkeys(entries, node.place) | node.key_places)
    expected = schema.get("x-expected", "")
    if not isinstance(node.value, str) or key == "start":
        return node
    original = untranslated(node)
    if expected == "text":
        phrases = {original.text: original.text.strip()}
    elif "script" in expected or "effect" in expected:
        # A lone lower-case word is an id that scripts compare, and is not for players.
        quoted = (each for each in _QUOTED_OR_COMMENT.findall(original.text) if each[0] != "#")
        phrases = {each: each[1:-1] for each in quoted if not re.fullmatch(r"[a-z_]*", each[1:-1])}
    else:
        return node
    return reword(Text(keys, original, phrases, expected != "text")) if phrases else node
