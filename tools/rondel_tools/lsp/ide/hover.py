"""What the word under the pointer is, and for a value, how it came to be."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from rondel.analysis.analysis import Analysis
from rondel.analysis.readers import DEFINITIONS
from rondel.errors import RondelError
from rondel.language.signatures import STAGES, Ref, Signature, StatSignature
from rondel.language.types import THING
from rondel.packs.explanation import ExplainedWrite, explain
from rondel.packs.sections import has_own_ids
from rondel.packs.tree import Entry
from rondel.rules.hooks import subject_type
from rondel.rules.presentation.sprites import Sprite
from rondel.rules.symbols import Symbol
from rondel.source.nodes import Map, Node, Scalar
from rondel.source.spans import Place, Source
from rondel.source.yaml_writer import as_line, as_yaml
from rondel_tools.lsp.ide.describing import FORMS, GIVEN, about, code, escaped, fenced, listed, prose, signature_of
from rondel_tools.lsp.ide.mending import document_in, readable, source_of
from rondel_tools.lsp.ide.occurrences import FileIndex, Occurrence, symbol_of
from rondel_tools.lsp.ide.pictures import picture
from rondel_tools.lsp.ide.shapes import OPERATOR_KEYS, expected_by, schema_at
from rondel_tools.lsp.ide.snapshot import Snapshot
from rondel_tools.lsp.ide.words import Word, Words
from rondel_tools.reference import PURITY_WORDS

_MOST_VALUES = 8  # that a selector hits
_LONGEST_VALUE = 100
_ROLES = {"emitters": "Emitted by", "listeners": "Heard by", "replacers": "Replaced by", "modifiers": "Modified by"}
_SHOWN_WHOLE = ("kind", "status", "action", "loot", "curve", "procedure")


class Hover(NamedTuple):
    place: Place
    markdown: str


def hover(snapshot: Snapshot, index: FileIndex, line: int, column: int, *, images: bool = False) -> Hover | None:
    if (word := index.words.at(line, column)) is None:
        return None
    if name := index.at(line, column):
        parts = [
            *_of_name(snapshot, name, images),
            *(_of_value(snapshot, word) if word.path[2:] and word.is_key else ()),
        ]
        return _joined(name.place, parts)
    if index.is_script(word):
        return _of_keyword(index.source, line, column)
    return _joined(word.place, [*_of_key(word, "pack"), *_of_value(snapshot, word)])


def hover_in_manifest(text: str, line: int, column: int) -> Hover | None:
    document = document_in(source_of(readable(text)))
    word = Words(document).at(line, column) if document else None
    return _joined(word.place, list(_of_key(word, "manifest"))) if word else None


def _joined(place: Place, parts: list[str]) -> Hover | None:
    return Hover(place, "\n\n".join(filter(None, parts))) if any(parts) else None


def _of_keyword(source: Source, line: int, column: int) -> Hover | None:
    for match in re.finditer(r"\w+", source.line(line)):
        if match.start() < column <= match.end() and match[0] in FORMS:
            form, meaning = FORMS[match[0]]
            return _joined(Place(source, line, match.start() + 1), [fenced(form), meaning])
    return None


def _of_key(word: Word, root: str) -> Iterator[str]:
    if word.operator and word.is_key:
        yield OPERATOR_KEYS[word.operator]
        return
    schema = schema_at(word.path, root)
    yield f"{code(word.path[-1])}: {escaped(expected_by(schema)) or 'any value'}" * bool(schema)
    yield prose(schema.get("description", ""))


def _of_name(snapshot: Snapshot, name: Occurrence, images: bool) -> Iterator[str]:
    analysis = snapshot.analysis
    if name.ref.namespace in ("local", "parameter", "given", "member"):
        yield fenced(f"{name.ref.id}: {name.type}" if name.type else name.ref.id)
        yield GIVEN.get(name.ref.id, "") if name.ref.namespace == "given" else f"A {name.ref.namespace}."
        return
    symbol = symbol_of(analysis, name.ref)
    assert symbol
    detail, text = about(analysis, symbol)
    if detail.startswith((f"{symbol.id}(", f"{symbol.namespace}")) or detail == symbol.owner:
        yield fenced(f"{symbol.namespace} {symbol.id if detail == symbol.namespace else detail}")
    else:
        yield fenced(f"{symbol.namespace} {symbol.id}: {detail}")
    yield text
    yield from _of_signature(snapshot, symbol)
    if sprite := _sprite_of(analysis, symbol):
        yield picture(sprite, as_image=images)
    if (entry := symbol.entry) and name.ref.namespace in _SHOWN_WHOLE:
        yield from _of_entry(snapshot, entry)
    if entry and name.ref.namespace != "event" and (users := _users(analysis, name.ref)):
        yield f"Used by {listed(users)}."
    if entry and symbol.namespace == "tuning value":
        yield from _writes(snapshot, analysis, entry.path)
    else:
        yield f"From {_where(snapshot, symbol.place)}." if entry else "Built in."


def _of_entry(snapshot: Snapshot, entry: Entry) -> Iterator[str]:
    """All that it has, in brief. For a parent also an heir as it is written, from the latest pack that has one."""
    tree, keys = snapshot.analysis.tree, entry.node.without("description", "abstract").entries
    yield fenced("\n".join(f"{key}: {_in_brief(node)}" for key, node in keys.items()), "yaml") * bool(keys)
    heirs = [each for each in tree.entries[entry.section] if entry.id in each.ancestors and not each.abstract]
    yield f"Extended by {listed(each.id for each in heirs)}." * bool(heirs)
    if others := [each for each in heirs if each.place.source.pack != snapshot.pack.id]:
        example = max(others, key=lambda each: (each.node.text("extends") == entry.id, tree.rank(each.place)))
        written = tree.definitions.sections[entry.section][example.id].node
        yield fenced(as_yaml(Map(example.place, {example.id: written})), "yaml")


def _in_brief(node: Node) -> str:
    """A mapping of scripts or of mappings is shown by its keys."""
    if isinstance(node, Map) and not all(" " not in as_line(each).replace(", ", "") for each in node.entries.values()):
        return f"{{{', '.join(node.entries)}}}"
    return _short(as_line(node)) if isinstance(node, Scalar) else as_line(node)


def _users(analysis: Analysis, ref: Ref) -> list[str]:
    """The definitions that name it. What one only inherits is listed for its ancestor alone."""
    found: dict[Place, str] = {}
    for entry in sorted(analysis.tree.of(*DEFINITIONS), key=lambda each: len(each.ancestors)):
        for reference in (each for result in analysis.results_of(entry) for each in result.references):
            if reference.target == ref:
                found.setdefault(reference.node.place, entry.section if entry.id == entry.section else entry.path)
    return list(dict.fromkeys(found.values()))


def _of_signature(snapshot: Snapshot, symbol: Symbol) -> Iterator[str]:
    signature, ref = signature_of(snapshot.analysis, symbol), Ref(symbol.namespace, symbol.id)
    if isinstance(signature, Signature):
        yield f"It {PURITY_WORDS[signature.purity]}." * bool(signature.purity)
        yield f"Stages: {listed(signature.stages)}." * bool(signature.stages)
        if ref.namespace in ("event", "value") and subject_type(signature) == THING:
            subject = code(signature.parameters[0].name)
            yield f"An effect hears it when {subject} is `self`. For other things, add `of holder` or `of anyone`."
    elif isinstance(signature, StatSignature):
        ref = Ref("derived stat", symbol.id)
        options = snapshot.analysis.symbols_in(f"option of {(signature.type.item or signature.type).name}")
        yield f"Options: {listed(each.id for each in options)}." * bool(options)
        yield f"Stages: {listed(STAGES)}." * (ref in snapshot.hook_uses)
    if ref.namespace in ("event", "value", "derived stat") and (uses := snapshot.hook_uses.get(ref)):
        yield "\n".join(f"- {verb} {listed(paths)}" for role, verb in _ROLES.items() if (paths := getattr(uses, role)))


def _sprite_of(analysis: Analysis, symbol: Symbol) -> Sprite | None:
    """A sprite itself, or that of a definition that has one. None if it has a fault."""
    if not (symbol.entry and symbol.owner and symbol.namespace in ("sprite", "kind", "status", "action")):
        return None
    result = analysis.result(symbol.entry)
    if symbol.namespace == "sprite":
        return None if result.report and result.report.failed else result.value
    name = getattr(result.value, "sprite", None)
    drawn = name and analysis.find(name if isinstance(name, Ref) else Ref("sprite", name))
    return _sprite_of(analysis, drawn) if drawn else None


def _of_value(snapshot: Snapshot, word: Word) -> Iterator[str]:
    """A patch of a mode or a scenario is explained with that applied."""
    if len(word.path) < 2 or (len(word.path) == 2 and has_own_ids(word.path[0]) and word.path[0] != "tuning"):
        return
    rules, analysis = snapshot.rules, snapshot.analysis
    with suppress(RondelError):
        match word.patch:
            case ("modes", mode, "patch") if mode in rules.content.modes:
                analysis = rules.analysis(mode)
            case ("scenarios", scenario, "patch"):
                analysis = rules.analysis_for(rules.scenario_entry(scenario))
        yield from _writes(snapshot, analysis, ".".join(word.path))


def _writes(snapshot: Snapshot, analysis: Analysis, path: str) -> Iterator[str]:
    found = explain(snapshot.rules.content, analysis.tree, path)
    # An entry whose parent is unknown has no values either, though nothing removed them.
    found = [each for each in found if each.value or any(step.value is None for step in each.steps)]
    for each in (each for each in found[:_MOST_VALUES] if not isinstance(each.value, Map)):
        head = f"{code(each.path)} is {code(_short(as_line(each.value))) if each.value else 'removed'}"
        yield "\n".join([head, *(f"- {_step(snapshot, step)}" for step in each.steps)])
    yield f"And {len(found) - _MOST_VALUES} more." * (len(found) > _MOST_VALUES)


def _step(snapshot: Snapshot, step: ExplainedWrite) -> str:
    notes = {"from": step.ancestor, "in mode": step.mode, "by setting": step.setting}
    why = "".join(f", {words} {code(name)}" for words, name in notes.items() if name)
    return f"{step.operator} {code(_short(as_line(step.operand)))}: {_where(snapshot, step.place)}{why}"


def _short(text: str) -> str:
    return text if len(text) <= _LONGEST_VALUE else f"{text[:_LONGEST_VALUE]}..."


def _where(snapshot: Snapshot, place: Place) -> str:
    files = next((pack.files for pack in snapshot.rules.packs if pack.id == place.source.pack), None)
    name = Path(place.source.file).relative_to(files.shown("")).as_posix() if files else place.source.file
    return escaped(f"{place.source.pack}/{name}:{place.line}")
