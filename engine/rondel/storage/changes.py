"""How today's rules differ from those that a file was written under."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from rondel.errors import SaveError

Tell = Callable[[str], None]
_MOST_LINES = 30


class Missing(Exception):
    """Carries the words for something that the rules no longer have."""


def current_id(id_: str, known: Container[str], renames: Mapping[str, str]) -> str:
    """Follows `renamed` for as long as the id is unknown."""
    for _ in renames:
        if id_ in known or id_ not in renames:
            break
        id_ = renames[id_]
    return id_


@dataclass
class Changes:
    differences: Counter[str] = field(default_factory=Counter)  # harmless changes, where nothing is dropped
    losses: Counter[str] = field(default_factory=Counter)
    renames: dict[str, str] = field(default_factory=dict)
    moved: dict[str, list[str]] = field(default_factory=dict)  # ids that may have gained or lost their pack's name

    def current(self, what: str, name: str, known: Container[str]) -> str:
        """Today's id for a stored one. Raises Missing."""
        if moved := next((id_ for id_ in self.moved.get(name, ()) if id_ in known), None):
            return moved
        now = current_id(name, known, self.renames)
        if now not in known:
            renamed = f" (renamed to '{now}', which is missing too)" if now != name else ""
            raise Missing(f"the {what} '{name}'{renamed}")
        if now != name:
            self.differences[f"The {what} '{name}' is now '{now}'."] = 1
        return now

    def lose(self, what: object) -> None:
        self.losses[str(what)] += 1

    def lines(self, verb: str) -> list[str]:
        lost = [f"{verb}: {what}{f', {times} times' if times > 1 else ''}." for what, times in self.losses.items()]
        return [*_some(list(self.differences)), *_some(lost)]

    def told(self, heading: str, verb: str) -> str:
        return "\n  ".join([heading, *self.lines(verb)])


def _some(lines: list[str]) -> list[str]:
    return lines if len(lines) <= _MOST_LINES else [*lines[:_MOST_LINES], f"And {len(lines) - _MOST_LINES:,} more."]


class Misfit(SaveError):
    """A save does not fit today's rules. `lines` say why, and the two flags say how it can still be opened."""

    def __init__(self, path: Path, lines: list[str], *, can_drop: bool, has_original: bool) -> None:
        self.lines, self.can_drop, self.has_original = lines, can_drop, has_original
        advice = ["If a mod has moved, name all the mods again with --mod."]
        if has_original:
            advice.insert(0, "To go on by the rules that it was saved with, add --original-rules.")
        if can_drop:
            advice.append("To go on without what is missing, add --drop-missing; a copy of the save is kept.")
        heading = "\n  ".join([f"{path}: this save does not fit the rules as they are now.", *lines])
        super().__init__("\n".join([heading, *advice]))


class Unplayable(Exception):
    """Carries the reason why a game cannot go on under other rules, whatever is dropped."""
