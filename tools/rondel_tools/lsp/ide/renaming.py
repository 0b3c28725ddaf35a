"""Renames an id throughout its pack. The result is validated first, so a rename never breaks the rules unseen."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from rondel.errors import RondelError
from rondel.language.signatures import Ref
from rondel.language.syntax.parser import keywords
from rondel.packs.names import unqualified
from rondel.rules.symbols import TAGGED
from rondel.source.diagnostics import Diagnostic, Unknown
from rondel.source.nodes import Map
from rondel.source.report import Report
from rondel.source.scalars import read_plain
from rondel.source.spans import Source
from rondel_tools.lsp.ide.buffers import Buffers, path_of
from rondel_tools.lsp.ide.edits import Edit, edit_at, edited, prepended
from rondel_tools.lsp.ide.mending import document_in, is_in_brackets
from rondel_tools.lsp.ide.occurrences import Occurrence, symbol_of
from rondel_tools.lsp.ide.project import Project
from rondel_tools.lsp.ide.snapshot import Snapshot

_ID = re.compile(r"[a-z_][a-z0-9_]*")
_IN_SAVES = (*TAGGED, "tag", "stat", "option", "loot", "curve", "map", "mode", "choice", "chapter", "procedure")
_MOST_ROUNDS = 4


class Renaming(NamedTuple):
    edits: list[Edit]
    notes: list[str]
    is_in_saves: bool


def check_renamable(snapshot: Snapshot, name: Occurrence) -> None:
    """Raises RondelError."""
    if name.definition is None:
        raise RondelError(f"'{name.ref.id}' is built in, so it cannot be renamed.")
    symbol = symbol_of(snapshot.analysis, name.ref)
    packs = {name.definition.source.pack, *(symbol.packs if symbol else ())}
    if others := sorted(packs - {snapshot.pack.id}):
        raise RondelError(f"'{name.ref.id}' comes from the pack '{others[0]}', so it cannot be renamed here.")
    if edit_at(name.definition, unqualified(name.ref.id), "") is None:
        raise RondelError(f"'{name.ref.id}' comes from the name of a section, so it cannot be renamed.")


def rename(project: Project, buffers: Buffers, snapshot: Snapshot, name: Occurrence, new: str) -> Renaming:
    """Raises RondelError."""
    old = unqualified(name.ref.id)
    check_renamable(snapshot, name)
    if new == old:
        return Renaming([], [], False)
    _check_free(snapshot, name, new)
    before = project.validate(buffers).diagnostics
    if snapshot.buffers != buffers or any(each.code in ("yaml-syntax", "script-syntax") for each in before):
        raise RondelError("Mend the syntax errors first, since they may hide a use of this name.")
    names = [name, *_namesakes(snapshot, name)]
    places = {each.place for one in names for each in snapshot.references(one)}
    texts = {source: source.text for source in snapshot.sources.values() if source.pack == snapshot.pack.id}
    edits = {Edit.of(place, new) for place in places if place.source in texts}
    # Some uses have no reader, such as the name of a forced roll. They show as unknown once the rest is renamed.
    for _ in range(_MOST_ROUNDS):
        changed = {path_of(each.source): each.source for each in edits}
        after = {**buffers, **{path: edited(s, (e for e in edits if e.source is s)) for path, s in changed.items()}}
        faults = _new_faults(before, project.validate(after).diagnostics)
        if not (more := set(_left_behind(faults, snapshot, edits, old, new)) - edits):
            break
        edits |= more
    if error := next((each for each in faults if each.severity == "error"), None):
        raise RondelError(f"Renaming '{old}' to '{new}' would break {error.place}: {error.message}")
    notes = [f"The {each.ref.namespace} '{old}' is renamed with it." for each in names[1:]]
    notes += _dice(snapshot, project.snapshot(after), old, new)
    notes += [f"It brings a warning: {each.message}" for each in faults[:1]]
    notes += [f"{file} is not read without its 'only_with', so it is left as it is." for file in _unread(snapshot, old)]
    is_saved = any(_is_in_saves(snapshot, each) for each in names) and old not in snapshot.analysis.tree.renames
    return Renaming(sorted(edits, key=lambda each: (each.source.file, *each[1:3])), notes, is_saved)


def _check_free(snapshot: Snapshot, name: Occurrence, new: str) -> None:
    if not _ID.fullmatch(new) or read_plain(new) != new:
        raise RondelError(f"'{new}' is not an id. Use lower case, digits and _.")
    if new in keywords():
        raise RondelError(f"'{new}' is a word of the language.")
    namespace = name.ref.namespace
    # These would be no error, and would silently take over the uses of the other.
    rivals = (
        ["tag"]
        if namespace in TAGGED
        else ["function", "value", "built-in"]
        if namespace in ("function", "value")
        else []
    )
    if taken := next(
        filter(None, (symbol_of(snapshot.analysis, Ref(each, new)) for each in (namespace, *rivals))), None
    ):
        raise RondelError(f"'{new}' is taken by the {taken.namespace} of that name.")


def _namesakes(snapshot: Snapshot, name: Occurrence) -> Iterator[Occurrence]:
    """The pack's other definitions that are tied to this id: they share its tag, or one is the other's sprite."""
    tied = (*TAGGED, "sprite")
    found = filter(
        None, (symbol_of(snapshot.analysis, Ref(each, name.ref.id)) for each in tied if each != name.ref.namespace)
    )
    for symbol in found if name.ref.namespace in tied else ():
        if symbol.packs == {snapshot.pack.id}:
            yield Occurrence(symbol.place, Ref(symbol.namespace.removeprefix("abstract "), symbol.id), symbol.place)


def _unread(snapshot: Snapshot, name: str) -> Iterator[str]:
    """The pack's files that mention a name and were not loaded."""
    pack = snapshot.pack
    for file in (each for each in pack.content_files if pack.files.location / each not in snapshot.sources):
        if (document := pack.document(file, Report())) and re.search(rf"\b{name}\b", document.place.source.text):
            yield file


def _new_faults(before: list[Diagnostic], after: list[Diagnostic]) -> list[Diagnostic]:
    known = {(each.file, each.line, each.code) for each in before}
    return [each for each in after if (each.file, each.line, each.code) not in known and each.severity != "note"]


def _left_behind(faults: list[Diagnostic], snapshot: Snapshot, edits: set[Edit], old: str, new: str) -> Iterator[Edit]:
    """Yields edits to the text as it was, for the uses of the old name that the faults point at in the new text."""
    for fault in faults:
        related = [place for _, place in fault.related]
        is_unknown = isinstance(fault.facts, Unknown) and fault.facts.name == old
        for place in [fault.place, *related] if is_unknown else related if fault.code == "misspelt-name" else []:
            source, edit = snapshot.sources.get(path_of(place.source)), edit_at(place, old, new)
            if source and edit and source.pack == snapshot.pack.id:
                column = edit.column
                for each in sorted(each.column for each in edits if each.source is source and each.line == edit.line):
                    column -= (len(new) - len(old)) * (each < column)
                yield edit._replace(source=source, column=column)


def _dice(before: Snapshot, after: Snapshot, old: str, new: str) -> list[str]:
    """Each name of a roll has its own dice."""

    def rolls(snapshot: Snapshot) -> int:
        analysis = snapshot.analysis
        named = Counter(each.target for result in analysis.played for each in result.references)[Ref("roll", old)]
        return named + sum(unqualified(entry.id) == old for entry in analysis.tree.of("loot"))

    note = f"The roll '{old}' becomes '{new}' and gets other dice, so seeded games and recordings will go differently."
    return [note] * (rolls(after) < rolls(before))


def _is_in_saves(snapshot: Snapshot, name: Occurrence) -> bool:
    if name.ref.namespace == "parameter" and name.definition:
        word = snapshot.index(name.definition.source).words.at(*name.definition.start)
        return word is not None and word.path[0] == "procedures"
    return name.ref.namespace.partition(" of ")[0] in _IN_SAVES


def renamed_entry(source: Source, old: str, new: str) -> Edit | None:
    """Adds `old: new` to a file's section `renamed`. None if the file cannot be read."""
    if (document := document_in(source)) is None:
        return None
    table, pair = document.entries.get("renamed"), f"{old}: {new}"
    if not (table or is_in_brackets(document)):
        last, margin = source.lines[-1], " " * (document.place.column - 1)
        return Edit(
            source, len(source.lines), len(last) + 1, 0, "\n" * bool(last) + f"\n{margin}renamed:\n{margin}  {pair}\n"
        )
    if table and not isinstance(table, Map):
        return Edit(source, table.place.line, table.place.column, len(getattr(table, "text", "")), f" {{{pair}}}")
    return prepended(table, pair) if isinstance(table, Map) else prepended(document, f"renamed: {{{pair}}}")
