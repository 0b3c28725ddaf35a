"""Hints that name an exact correction, which an editor can then make."""

from __future__ import annotations


class Fix(str):
    """A hint with its correction: any one of `new` in place of `old`, at or next to the diagnostic's start."""

    old: str
    new: tuple[str, ...]

    @classmethod
    def of(cls, hint: str, old: str, *new: str) -> Fix:
        fix = cls(hint)
        fix.old, fix.new = old, new
        return fix


def did_you_mean(written: str, meant: str) -> Fix:
    return Fix.of(f"Did you mean '{meant}'?", written, meant)
