"""Everything that Rondel raises on purpose."""

from __future__ import annotations

from collections.abc import Sequence

from rondel.source.diagnostics import Diagnostic


class RondelError(Exception):
    """The root of Rondel's exceptions. Its text is meant for the user."""


class ContentError(RondelError):
    """The packs are faulty. `diagnostics` lists every fault found."""

    def __init__(self, diagnostics: Sequence[Diagnostic]) -> None:
        super().__init__(list(diagnostics))
        self.diagnostics = list(diagnostics)

    def __str__(self) -> str:
        return "\n\n".join(map(str, self.diagnostics))


class ScriptError(ContentError):
    """A script failed in play. The game is back where it was before the action."""


class IllegalAction(RondelError):
    """The action cannot be chosen now. The game is unchanged."""

    def __init__(self, message: str, reason: str = "") -> None:
        super().__init__(f"{message} {reason}".strip())
        self.reason = reason or message  # enough for someone who knows what they chose


class SaveError(RondelError):
    """A save or recording cannot be read or written."""


class ScriptFault(Exception):
    """Raised under a running script; the game adds the script's place and raises ScriptError."""
