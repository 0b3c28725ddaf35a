"""Keeps a key that was pressed for one dialog from answering the next."""

from __future__ import annotations

ANSWERING_KEYS = (*"123456789", "ENTER", "SPACE")
_SECONDS = 0.3  # less than it takes to see a new dialog and choose from it
_LONGEST = 1.0


class KeyGuard:
    """It runs on the time that its scene is given, not on a clock."""

    def __init__(self) -> None:
        self._left = self._left_at_most = 0.0

    def start(self) -> None:
        self._left, self._left_at_most = _SECONDS, _LONGEST

    def advance(self, seconds: float) -> None:
        self._left -= seconds
        self._left_at_most -= seconds

    @property
    def is_on(self) -> bool:
        return self._left > 0

    def stops(self, key: str) -> bool:
        """A stopped key renews the guard, so that a run of quick presses is stopped whole."""
        if key not in ANSWERING_KEYS or not self.is_on:
            return False
        self._left = min(_SECONDS, self._left_at_most)
        return True
