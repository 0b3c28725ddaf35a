"""Refuses a chance that is none, in a script as in a stat or a table."""

from __future__ import annotations

from rondel.source.diagnostics import Place, Report


def check_odds(odds: float, written: str, place: Place, report: Report, *related: tuple[str, Place]) -> None:
    if not 0 <= odds <= 1:
        forgot_the_sign = "%" not in written and 1 < odds <= 100
        hint = f"Did you mean {odds}%?" if forgot_the_sign else "0% is never and 100% is always."
        report.error("bad-value", place, f"A chance lies between 0% and 100%, not at '{written}'.", hint, *related)
