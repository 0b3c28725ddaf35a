"""Finds the text that players read in a tree, and puts translations in its place."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from rondel.packs.schema.schemas import Schema, load_schema
from rondel.packs.tree import Tree
from rondel.source.nodes import Map, Node, Scalar, Seq
from rondel.source.report import Report

Reword = Callable[[str, str], str]  # from an entry's path and a phrase in it, to what stands in its place
_NOT_FOR_PLAYERS = ("scenarios", "sprites", "translations", "balance", "imports", "checks", "bots", "tuning")
_DESCRIBED_FOR_MODDERS = ("events", "values", "functions", "procedures", "curves")
_QUOTED = re.compile(r"\"[^\"\n]*\"|'[^'\n]*'")
_QUOTED_OR_COMMENT = re.compile(rf"{_QUOTED.pattern}|#[^\n]*")
_PLACEHOLDER = re.compile(r"\{\{|\}\}|\{(?:[^{}\"']|\"[^\"]*\"|'[^']*')*\}|[{}]")


def phrases_of(tree: Tree, *, wordless: bool = False) -> dict[str, str]:
    """Each phrase, with the first entry that uses it. `wordless` adds those with nothing to translate."""
    found: dict[str, str] = {}

    def note(path: str, phrase: str) -> str:
        found.setdefault(phrase, path)
        return phrase

    for pack in tree.packs:
        for key in ("name", "description"):
            note("packs", pack.manifest.text(key))
    _reworded(tree, note)
    return {phrase: path for phrase, path in found.items() if wordless or _has_words(phrase)}


def languages_of(tree: Tree) -> dict[str, str]:
    """Each language's own name, by its code."""
    return {entry.node.text("language"): entry.name for entry in tree.of("translations")}


def read_translations(tree: Tree, language: str | None, report: Report) -> dict[str, str]:
    """Validates all translations, and returns those for `language` by phrase. Later packs override earlier ones."""
    words = {}
    for entry in tree.of("translations"):
        for phrase, node in entry.node.map("texts").scalar_entries():
            strange = [match for match in _PLACEHOLDER.finditer(node.text) if _code(match[0]) not in _codes(phrase)]
            if strange:
                hint = "Leave what is in braces as it is. It may move, or be left out."
                message = f"The original has no {strange[0][0]}."
                report.error("bad-translation", node.place_at(strange[0].start()), message, hint)
            elif node.value is not None and node.text.strip() and entry.node.text("language") == language:
                words[phrase] = node.text.strip()
    return words


def translated(tree: Tree, words: Mapping[str, str]) -> Tree:
    return _reworded(tree, lambda _, phrase: words.get(phrase, phrase))


def _code(placeholder: str) -> str:
    """Returns a placeholder without the words in its string literals, since those may be translated too."""
    return _QUOTED.sub(lambda text: " ".join(re.findall(r"\{[^{}]*\}|[{}]", text[0])), placeholder)


def _codes(phrase: str) -> set[str]:
    return {"{{", "}}", *map(_code, _PLACEHOLDER.findall(phrase))}


def _has_words(phrase: str) -> bool:
    quoted = "".join(_QUOTED.findall(phrase))
    return any(letter.isalpha() for letter in _PLACEHOLDER.sub("", phrase + quoted))


def _reworded(tree: Tree, reword: Reword) -> Tree:
    root, sections = tree.root.copy(), load_schema("pack")["properties"]
    for section, entries in tree.root.maps():
        if section in _NOT_FOR_PLAYERS:
            continue
        changed = root.entries[section] = entries.copy()
        for name, node in entries.entries.items():
            path, schema = f"{section}.{name}", _schema_of(name, sections[section])
            if section == "stats" and not entries.map(name).value("shown"):
                continue
            if section in _DESCRIBED_FOR_MODDERS or entries.map(name).value("abstract"):
                fields = {key: part for key, part in schema["properties"].items() if key not in ("name", "description")}
                schema = {"properties": fields}
            changed.entries[name] = _walk(name, node, schema, partial(reword, path))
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


def _walk(key: str, node: Node, schema: Schema, reword: Callable[[str], str]) -> Node:
    if isinstance(node, Seq):
        return replace(node, items=[_walk(key, item, schema.get("items", {}), reword) for item in node.items])
    if isinstance(node, Map):
        entries = dict(node.entries)
        if "name" in schema.get("properties", ()) and "name" not in entries:
            default = key.replace("_", " ").capitalize()
            entries["name"] = Scalar(node.place, default, default)
        walked = {name: _walk(name, child, _schema_of(name, schema), reword) for name, child in entries.items()}
        return replace(node, entries=walked, key_places=dict.fromkeys(entries, node.place) | node.key_places)
    expected = schema.get("x-expected", "")
    if not isinstance(node.value, str) or key == "start":
        return node
    if expected == "text":
        text = reword(node.text.strip())
    elif "script" in expected or "effect" in expected:
        text = _QUOTED_OR_COMMENT.sub(lambda match: _reword_quoted(match[0], reword), node.text)
    else:
        return node
    return node if text == node.text else replace(node, value=text, text=text)


def _reword_quoted(written: str, reword: Callable[[str], str]) -> str:
    quote, phrase = written[0], written[1:-1]
    # A lone lower-case word is an id that scripts compare, so a translation would change the rules.
    if quote == "#" or re.fullmatch(r"[a-z_]*", phrase):
        return written
    curly = "\u201d" if quote == '"' else "\u2019"
    return quote + reword(phrase).replace("\n", " ").replace(quote, curly) + quote
