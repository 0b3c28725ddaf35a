"""Changes to the text of files, and the quick fixes that a diagnostic's hint names."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from rondel.source.diagnostics import Diagnostic, Unknown
from rondel.source.fixes import Fix
from rondel.source.spans import Place, Source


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


def quick_fixes(diagnostic: Diagnostic) -> list[tuple[str, list[Edit]]]:
    """Each with its title. An unknown name is reported once, and corrected wherever its pack uses it."""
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
