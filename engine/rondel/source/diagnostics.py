"""What is wrong with a pack. Code tells diagnostics apart by their code and their facts, never by their text."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from rondel.source.spans import Place
from rondel.source.text import printable

Severity = Literal["error", "warning", "note"]  # a note is no fault, and never fails a check
ANY = ""  # a wildcard that matches every namespace
_WIDEST_EXCERPT = 120
# What else a use may have meant, beside a definition in the namespace that it names.
_ALSO_MEANS = {
    "tag": ("kind", "status", "action"),
    "function": ("value", "action"),
    "value": ("stat",),
    "stored number": ("stat",),
    "type": ("stat",),
    "roll": ("loot", "stat", "function", "value", "tuning value"),
}


@dataclass(frozen=True)
class Unknown:
    """A name that nothing defines, or not as what is wanted."""

    what: str
    name: str
    known: Callable[[], Iterable[str]] | None = field(default=None, compare=False)  # asked only if a hint is shown

    def could_mean(self, namespace: str) -> bool:
        if (self.what, namespace) == ("id", "tag"):  # or `extends: enemy` would be hidden by the loss that it causes
            return False
        is_open = self.what == "patch target" or (
            self.what in ("name", "id") and namespace not in ("inner key", "section")
        )
        return is_open or namespace in (ANY, self.what, *_ALSO_MEANS.get(self.what, ()))


@dataclass(frozen=True)
class Misfit:
    """The definitions with these ids have another type or purity than a script needs."""

    ids: tuple[str, ...]
    is_call: bool = False


@dataclass(frozen=True)
class WrongArity:
    name: str
    takes: int


@dataclass(frozen=True)
class AssignsDerived:
    name: str


@dataclass(frozen=True)
class EmptyValue:
    """A key has nothing under it."""


@dataclass(frozen=True)
class LostId:
    """The line with an entry's id seems to be missing."""


@dataclass(frozen=True)
class FailsCheck:
    """The kind at this path fails a check of the packs, which it may waive."""

    check: str
    path: tuple[str, str]


Facts = FailsCheck | Unknown | Misfit | WrongArity | AssignsDerived | EmptyValue | LostId


class Loss(NamedTuple):
    """A definition dropped because of a reported error. Uses of its name are not reported as further errors."""

    namespace: str
    id: str


@dataclass(frozen=True)
class Diagnostic:
    """One fault. `str()` gives it as a compiler would print it."""

    severity: Severity
    code: str
    place: Place
    message: str
    hint: str = ""
    related: tuple[tuple[str, Place], ...] = ()
    facts: Facts | None = None

    @property
    def file(self) -> str:
        return self.place.source.file

    @property
    def line(self) -> int:
        return self.place.line

    @property
    def column(self) -> int:
        return self.place.column

    @property
    def key(self) -> tuple[str, str, str]:
        """Identifies the diagnostic across modes and reloads, so that duplicates can be dropped."""
        return str(self.place), self.code, self.message

    def as_json(self) -> dict[str, Any]:
        return {
            "severity": self.severity,
            "code": self.code,
            **_as_json(self.place),
            "message": self.message,
            "hint": self.hint,
            "source": self.place.source.line(self.line),
            "related": [{**_as_json(place), "message": note} for note, place in self.related],
        }

    def __str__(self) -> str:
        where = self.place if self.place.source.text else self.file
        lines = [f"{where}: {self.severity}[{self.code}]: {self.message}", *_excerpt(self.place)]
        lines += [f"  note: {note}: {place}" for note, place in self.related]
        if self.hint:
            lines.append(f"  hint: {self.hint}")
        return "\n".join(map(printable, lines))


def _as_json(place: Place) -> dict[str, Any]:
    (line, column), (end_line, end_column) = place.start, place.end
    return {"file": place.source.file, "line": line, "column": column, "end_line": end_line, "end_column": end_column}


def _excerpt(place: Place) -> list[str]:
    """Returns the first source line of `place`, and a line of carets that underlines it."""
    text = place.source.line(place.line)
    if not text.strip():
        return []
    start = max(0, place.column - _WIDEST_EXCERPT + 20)
    end = min(place.end[1] if place.end[0] == place.line else len(text.rstrip()) + 1, start + _WIDEST_EXCERPT + 1)
    margin = " " * len(str(place.line))
    return [
        f"  {place.line} | {text[start : start + _WIDEST_EXCERPT]}",
        f"  {margin} | {' ' * (place.column - 1 - start)}{'^' * max(end - place.column, 1)}",
    ]
