"""Numbers and tables as the lab writes them, for the terminal and for a page."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rondel.rules.metrics import WIN_RATE
from rondel_tools.output import complain


class TextTable(NamedTuple):
    """A title with rows, or with only a note."""

    title: str
    head: Sequence[str] = ()
    rows: Sequence[Sequence[str]] = ()
    note: str = ""

    def __str__(self) -> str:
        lines = [self.head, *self.rows] if self.rows else []
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        laid_out = ["  ".join(map(str.ljust, line, widths)).rstrip() for line in lines]
        return "\n  ".join([self.title, *laid_out, *self.note.splitlines()])


def number(value: float | None, figure: str = "", sign: str = "") -> str:
    if value is None:
        return "?"
    sign = sign if value else ""
    if figure == WIN_RATE:
        return f"{round(value * 100, 1) + 0.0:{sign}.1f}".removesuffix(".0") + "%"
    decimals = 0 if abs(value) >= 100 else 1 if abs(value) >= 10 else 2
    return f"{round(value, decimals) + 0.0:{sign},.12g}"


def percent(share: float) -> str:
    return number(share, WIN_RATE)


def interval(estimate: Mapping[str, float | None], figure: str = "", sign: str = "") -> str:
    value, low, high = (number(estimate[key], figure, sign) for key in ("value", "low", "high"))
    return f"{value} ({low} to {high})"


def warning_lines(found: Mapping[str, Any]) -> list[str]:
    return [f"Warning: {each['message']}" for each in found["warnings"]]


def sign_of(estimate: Mapping[str, float | None]) -> int:
    """1 or -1 if the whole interval is on that side of 0, or else 0."""
    return (round(estimate["low"] or 0, 9) > 0) - (round(estimate["high"] or 0, 9) < 0)


def say_if_cut_short(interrupted: bool) -> None:
    if interrupted:
        complain("Interrupted. What follows covers the games that were finished.")
