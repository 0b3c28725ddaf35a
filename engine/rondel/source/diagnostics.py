"""Where something was written, and what is wrong with it."""

from __future__ import annotations

import difflib
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple, NoReturn, Protocol

from rondel import limits
from rondel.errors import ContentError

Severity = Literal["error", "warning", "note"]  # a note is no fault, and never fails a check
_WIDEST_EXCERPT = 120
_MOST_NOTES = 20
_MOST_COMPARED = 500
_LONGEST_COMPARED = 200
# Invisible, but needed to spell a word or an emoji: the joiners, the marks of direction (which reorder no more than a
# letter does, unlike the overrides), the Mongolian vowel separator, and the tags of a flag.
_PARTS_OF_WORDS = re.compile(r"[\u200c\u200d\u2060\u200e\u200f\u061c\u180e\U000e0020-\U000e007f]")
_LOSE_PATCHES = ("yaml-syntax", "unknown-section", "unknown-patch-target", "bad-patch")


@dataclass(frozen=True, eq=False)
class Source:
    """One file of a pack, or one `--set` argument."""

    pack: str
    file: str
    text: str = field(default="", repr=False)

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def line(self, number: int) -> str:
        return self.lines[number - 1] if 0 < number <= len(self.lines) else ""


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
    """Keeps a pack's text on its line and from steering the terminal, one character for one so that carets line up."""
    return text if text.isprintable() else "".join(map(_printable_letter, text))


def _printable_letter(letter: str) -> str:
    # An emoji that is newer than this Python counts as unassigned.
    is_new = "\U0001f000" <= letter <= "\U0001faff"
    if letter.isprintable() or is_new or _PARTS_OF_WORDS.match(letter):
        return letter
    return " " if letter.isspace() else "?"


def one_line(text: str) -> str:
    """For a name, or a line of the log, which must not pass for two."""
    return " ".join(text.splitlines())


def nearest(name: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    folded = {candidate.lower(): candidate for candidate in known}
    wanted, candidates = name.lower()[:_LONGEST_COMPARED], list(folded)
    if len(candidates) > _MOST_COMPARED:  # comparing is slow, and one slip leaves one end of a name whole
        alike = [each for each in candidates if each.startswith(wanted[:3]) or each.endswith(wanted[-3:])]
        candidates = alike[:_MOST_COMPARED]
    matches = difflib.get_close_matches(wanted, candidates, n=1, cutoff=cutoff)
    return folded[matches[0]] if matches else None


def suggestion(name: str, known: Iterable[str]) -> str:
    names = list(known)
    if match := nearest(name, names):
        return f"Did you mean '{match}'?"
    if not names:
        return ""
    return f"Known here: {', '.join(names[:12])}{' ...' if len(names) > 12 else '.'}"


class Tracer(Protocol):
    """Knows the files well enough to trace an error to its cause."""

    def misspelt_definition(self, name: str, known: Iterable[str]) -> tuple[str, Place] | None: ...

    def definition_at(self, place: Place) -> Place | None: ...

    def joined(self, found: list[Diagnostic]) -> list[Diagnostic]: ...


class Report:
    """Collects every fault of a load, each once, and holds back those that only follow from another."""

    def __init__(self) -> None:
        self._found: dict[tuple[str, str], Diagnostic] = {}
        self.tracer: Tracer | None = None
        self._errors = 0
        self._id_lost = False
        self._spent: Counter[str] = Counter()
        self._excused: set[str] = set()
        self._removed: dict[str, Place] = {}
        self._first_uses: dict[str, tuple[str, str]] = {}  # of each unknown name, as a key of `_found`

    @property
    def diagnostics(self) -> list[Diagnostic]:
        every = list(self._found.values())
        if self.tracer and self.failed:
            every = self.tracer.joined(every)
        return sorted(every, key=lambda found: (found.file, found.line, found.column))

    @property
    def failed(self) -> bool:
        return self._errors > 0

    def failed_in(self, definition: Place) -> bool:
        """Whether there is an error in the definition whose id stands here."""
        places = (found.place for found in self._found.values() if found.severity == "error")
        return any(self.tracer and self.tracer.definition_at(place) == definition for place in places)

    def _lost_a_patch(self, pack: str) -> bool:
        return any(each.code in _LOSE_PATCHES and each.place.source.pack == pack for each in self._found.values())

    def add(self, diagnostic: Diagnostic) -> None:
        key = (str(diagnostic.place), diagnostic.message)
        if key in self._found:
            return
        if diagnostic.severity == "error":
            if self._errors == limits.ERRORS:
                message = f"There are more than {limits.ERRORS} errors, so the check stops here."
                self.give_up(diagnostic.place, message, "Mend these and check again.")
            self._errors += 1
        self._found[key] = diagnostic

    def give_up(self, place: Place, message: str, hint: str = "") -> NoReturn:
        """Ends the load at a limit past which going on could take any time or memory."""
        raise ContentError([*self.diagnostics, Diagnostic("error", "limit", place, message, hint)])

    def count(self, what: str, amount: int, most: int, place: Place) -> None:
        """Adds to what the files of this load hold together."""
        self._spent[what] += amount
        if self._spent[what] > most:
            self.give_up(place, f"The files hold more than {most:,} {what}.")

    def error(self, code: str, place: Place, message: str, hint: str = "", *related: tuple[str, Place]) -> None:
        self.add(Diagnostic("error", code, place, message, hint, related))

    def warning(self, code: str, place: Place, message: str, hint: str = "", *related: tuple[str, Place]) -> None:
        self.add(Diagnostic("warning", code, place, message, hint, related))

    def unknown(self, what: str, name: str, place: Place, known: Iterable[str], hint: str = "") -> None:
        """Reports a name that nothing defines, unless its definition was lost to a fault already reported."""
        if self._id_lost or self.excuses(name):
            return
        code, message = f"unknown-{what.replace(' ', '-')}", f"Unknown {what} '{name}'."
        if name in self._first_uses:
            self._note_use(self._first_uses[name], place)
            return
        known = list(known)
        if removal := self._removed.get(name):
            if place.source.pack != removal.source.pack and self._lost_a_patch(removal.source.pack):
                return  # perhaps the very one that deals with this use
            self.error(code, place, message, "Remove or replace this use too.", ("removed here", removal))
        elif self.tracer and (slip := self.tracer.misspelt_definition(name, known)):
            use, (written, place) = ("used here", place), slip
            message = f"Nothing uses '{written}', and nothing defines '{name}'."
            self.error("misspelt-name", place, message, f"Did you mean '{name}'? If not, correct its uses.", use)
        else:
            self.error(code, place, message, hint or suggestion(name, known))
        self._first_uses[name] = (str(place), message)

    def _note_use(self, key: tuple[str, str], place: Place) -> None:
        """One lost or misspelt definition is one fault, however many lines use it."""
        first = self._found[key]
        note = ("also used here", place)
        if place not in (first.place, *(noted for _, noted in first.related)) and len(first.related) < _MOST_NOTES:
            self._found[key] = replace(first, related=(*first.related, note))

    def excuse(self, names: Iterable[str]) -> None:
        self._excused.update(spelling for name in names for spelling in (name, name.lower()))

    def excuse_unknown_names(self) -> None:
        """After an error that lost an entry's id, any unknown name may be that one."""
        self._id_lost = True

    def excuses(self, *names: str) -> bool:
        return not self._excused.isdisjoint(names) and self.failed

    def note_removal(self, name: str, place: Place) -> None:
        self._removed[name] = place
