"""How today's rules differ from those that a file was written under."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from rondel.errors import SaveError

Tell = Callable[[str], None]
_MOST_LINES = 30


class Missing(Exception):
    """Carries the words for something that the rules no longer have."""


@dataclass
class Changes:
    differences: Counter[str] = field(default_factory=Counter)  # that cost the game nothing
    losses: Counter[str] = field(default_factory=Counter)
    renames: dict[str, str] = field(default_factory=dict)

    def current(self, what: str, name: str, known: Container[str]) -> str:
        """Follows `renamed` for as long as the name is unknown. Raises Missing."""
        now = name
        for _ in range(len(self.renames) + 1):
            if now in known:
                if now != name:
                    self.differences[f"The {what} '{name}' is now '{now}'."] = 1
                return now
            now = self.renames.get(now, now)
        raise Missing(f"the {what} '{name}'" + (f" (renamed to '{now}', which is missing too)" if now != name else ""))

    def lose(self, what: object) -> None:
        self.losses[str(what)] += 1

    @contextmanager
    def indispensable(self, path: Path) -> Iterator[None]:
        try:
            yield
        except Missing as missing:
            raise SaveError(self.told(f"{path}: this game cannot go on without {missing}.", "Missing")) from None

    def lines(self, verb: str) -> list[str]:
        lost = [f"{verb}: {what}{f', {times} times' if times > 1 else ''}." for what, times in self.losses.items()]
        return [*_some(list(self.differences)), *_some(lost)]

    def told(self, heading: str, verb: str) -> str:
        return "\n  ".join([heading, *self.lines(verb)])


def _some(lines: list[str]) -> list[str]:
    return lines if len(lines) <= _MOST_LINES else [*lines[:_MOST_LINES], f"And {len(lines) - _MOST_LINES:,} more."]


class NeedsConsent(SaveError):
    """The save opens only if something is dropped. `lines` say what; `drop_missing=True` agrees."""

    def __init__(self, path: Path, changes: Changes) -> None:
        self.lines = changes.lines("Missing")
        advice = (
            "If a mod has moved, name all the mods again with --mod. "
            "To go on without what is missing, add --drop-missing; the original is kept."
        )
        super().__init__(
            changes.told(f"{path}: this save needs what the rules no longer have.", "Missing") + f"\n{advice}"
        )
