"""Changes to the text of files, and the quick fixes that a diagnostic's hint names."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from rondel.source.diagnostics import Diagnostic, FailsCheck, Unknown
from rondel.source.fixes import Fix
from rondel.source.nodes import Map, Scalar, Seq, descend
from rondel.source.spans import Place, Source
from rondel_tools.lsp.ide.mending import document_in, is_in_brackets


class Edit(NamedTuple):
    source: Source
    line: int
    column: int
    length: int  # of what it replaces, on that line
    text: str

    @classmethod
    def of(cls, place: Place, text: str) -> Edit:
        return cls(place.source, place.line, place.column, place.end[1] - place.column, text)


def edited(source: Source, edits: Iterable[Edit]) -> str:
    lines = list(source.lines)
    for edit in sorted(edits, key=lambda each: -each.column):
        line = lines[edit.line - 1]
        lines[edit.line - 1] = line[: edit.column - 1] + edit.text + line[edit.column - 1 + edit.length :]
    return "\n".join(lines)


def edit_at(place: Place, old: str, new: str) -> Edit | None:
    """Replaces the `old` that starts at or after a place on its line, or else the last one before it."""
    pattern = "".join([r"(?<!\w)" * old[:1].isalnum(), re.escape(old), r"(?!\w)" * old[-1:].isalnum()])
    columns = [match.start() + 1 for match in re.finditer(pattern, place.source.line(place.line))] if old else []
    column = next((each for each in columns if each + len(old) > place.column), max(columns, default=None))
    return Edit(place.source, place.line, column, len(old), new) if column else None


def prepended(to: Map | Seq, text: str) -> Edit:
    """Puts `KEY: VALUE` first in a mapping, or an item first in a list, in the style that this is written in."""
    source, line, column = to.place[:3]
    if is_in_brackets(to):
        return Edit(source, line, column + 1, 0, text + ", " * bool(to.plain()))
    return Edit(source, line, column, 0, f"{'- ' * isinstance(to, Seq)}{text}\n{' ' * (column - 1)}")


def _waiver(source: Source, failed: FailsCheck) -> Edit | None:
    """None unless the kind is defined in this file."""
    if not isinstance(kind := descend(document_in(source), failed.path), Map):
        return None
    if isinstance(waived := kind.entries.get("waive"), Scalar):
        return edit_at(waived.place, waived.text, f"[{failed.check}, {waived.text}]")
    return prepended(waived, failed.check) if waived else prepended(kind, f"waive: [{failed.check}]")


def quick_fixes(diagnostic: Diagnostic) -> list[tuple[str, list[Edit]]]:
    """Each with its title. An unknown name is reported once, and corrected wherever its pack uses it."""
    if isinstance(facts := diagnostic.facts, FailsCheck) and (waiver := _waiver(diagnostic.place.source, facts)):
        return [(f"Waive the check {facts.check}", [waiver])]
    if not isinstance(fix := diagnostic.hint, Fix):
        return []
    places = [diagnostic.place]
    if isinstance(diagnostic.facts, Unknown):
        places += [each for _, each in diagnostic.related if each.source.pack == diagnostic.place.source.pack]
    found = []
    for new in fix.new:
        if edits := list(dict.fromkeys(filter(None, (edit_at(place, fix.old, new) for place in places)))):
            title = (
                "Correct the indent" if new.strip() == fix.old.strip() and new[-1] != " " else f"Write {new.strip()}"
            )
            found.append((title + f" in {len(edits)} places" * (len(edits) > 1), edits))
    return found
