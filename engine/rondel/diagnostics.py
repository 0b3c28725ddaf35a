"""Where something was written, and what is wrong with it."""

from __future__ import annotations

import difflib
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

Severity = Literal["error", "warning"]
_WIDEST_EXCERPT = 120


@dataclass(frozen=True, eq=False)
class Source:
    """One file of a pack, or one `--set` argument."""

    pack: str
    file: str
    text: str = field(default="", repr=False)

    def line(self, number: int) -> str:
        lines = self.text.split("\n")
        return lines[number - 1] if 0 < number <= len(lines) else ""


class Place(NamedTuple):
    source: Source
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.source.file}:{self.line}:{self.column}"


def outside_packs(name: str) -> Place:
    """The place of a fault that lies in an argument, not in a file."""
    return Place(Source("", name))


@dataclass(frozen=True)
class Diagnostic:
    """One fault. `str()` gives it as a compiler would print it."""

    severity: Severity
    code: str
    place: Place
    message: str
    hint: str = ""
    related: tuple[tuple[str, Place], ...] = ()

    @property
    def file(self) -> str:
        return self.place.source.file

    @property
    def line(self) -> int:
        return self.place.line

    @property
    def column(self) -> int:
        return self.place.column

    def as_json(self) -> dict[str, Any]:
        return {
            "severity": self.severity,
            "code": self.code,
            "file": self.file,
            "line": self.line,
            "column": self.column,
            "message": self.message,
            "hint": self.hint,
            "source": self.place.source.line(self.line),
            "related": [
                {"file": place.source.file, "line": place.line, "column": place.column, "message": note}
                for note, place in self.related
            ],
        }

    def __str__(self) -> str:
        where = self.place if self.place.source.text else self.file
        lines = [f"{where}: {self.severity}[{self.code}]: {self.message}", *_excerpt(self.place)]
        lines += [f"  note: {note}: {place}" for note, place in self.related]
        if self.hint:
            lines.append(f"  hint: {self.hint}")
        return "\n".join(map(printable, lines))


def _excerpt(place: Place) -> list[str]:
    text = place.source.line(place.line)
    if not text.strip():
        return []
    start = max(0, place.column - _WIDEST_EXCERPT + 20)
    margin = " " * len(str(place.line))
    return [
        f"  {place.line} | {text[start : start + _WIDEST_EXCERPT]}",
        f"  {margin} | {' ' * (place.column - 1 - start)}^",
    ]


def printable(text: str) -> str:
    """Keeps a pack's text from steering the terminal, one character for one so that carets line up."""
    return "".join(letter if letter.isprintable() else " " if letter.isspace() else "?" for letter in text)


def nearest(name: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    folded = {candidate.lower(): candidate for candidate in known}
    matches = difflib.get_close_matches(name.lower(), list(folded), n=1, cutoff=cutoff)
    return folded[matches[0]] if matches else None


def suggestion(name: str, known: Iterable[str]) -> str:
    names = list(known)
    if match := nearest(name, names):
        return f"Did you mean '{match}'?"
    if not names:
        return ""
    return f"Known here: {', '.join(names[:12])}{' ...' if len(names) > 12 else '.'}"


class Report:
    """Collects every fault of a load, each once, and holds back those that only follow from another."""

    def __init__(self) -> None:
        self._found: dict[tuple[str, str], Diagnostic] = {}
        self._excused: set[str] = set()
        self._removed: dict[str, Place] = {}

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return sorted(self._found.values(), key=lambda found: (found.file, found.line, found.column))

    @property
    def failed(self) -> bool:
        return any(found.severity == "error" for found in self._found.values())

    def add(self, diagnostic: Diagnostic) -> None:
        self._found.setdefault((str(diagnostic.place), diagnostic.message), diagnostic)

    def error(self, code: str, place: Place, message: str, hint: str = "", *related: tuple[str, Place]) -> None:
        self.add(Diagnostic("error", code, place, message, hint, related))

    def warning(self, code: str, place: Place, message: str, hint: str = "", *related: tuple[str, Place]) -> None:
        self.add(Diagnostic("warning", code, place, message, hint, related))

    def unknown(self, what: str, name: str, place: Place, known: Iterable[str], hint: str = "") -> None:
        """Reports a name that nothing defines, unless its definition was lost to a fault already reported."""
        if self.excuses(name):
            return
        code, message = f"unknown-{what.replace(' ', '-')}", f"Unknown {what} '{name}'."
        if name in self._removed:
            self.error(code, place, message, "Remove or replace this use too.", ("removed here", self._removed[name]))
        else:
            self.error(code, place, message, hint or suggestion(name, known))

    def excuse(self, names: Iterable[str]) -> None:
        self._excused.update(spelling for name in names for spelling in (name, name.lower()))

    def excuses(self, *names: str) -> bool:
        return not self._excused.isdisjoint(names) and self.failed

    def note_removal(self, name: str, place: Place) -> None:
        self._removed[name] = place
