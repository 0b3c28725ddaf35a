"""Warns of a duration that nothing counts down."""

from __future__ import annotations

from rondel.runtime.ruleset import Ruleset
from rondel.source.diagnostics import Report


def check_durations(ruleset: Ruleset, report: Report) -> None:
    clockless = {entry.id: entry for entry in ruleset.tree.of("statuses") if "clock" not in entry.node}
    for status, locate, at in ruleset.vocabulary.timed:
        if status.id in clockless and not report.excuses("clock"):
            message = f"'{status.id}' has no clock, so this time never runs out."
            hint = "Give the status a 'clock', the event that counts it down, or leave out the 'for'."
            report.warning("no-clock", locate(at), message, hint, ("the status", clockless[status.id].place))
