"""Finds the metrics and targets that the lab can use, and reports the faults of the others."""

from __future__ import annotations

from collections.abc import Sequence

from rondel.analysis.analysis import Analysis
from rondel.packs.tree import Entry
from rondel.rules.metrics import Metrics, Target
from rondel.rules.targets import written_metrics
from rondel.source.report import Report


def check_lab(modes: Sequence[Analysis], report: Report) -> None:
    usable_targets(modes[0], usable_metrics(modes[0], report), report)


def usable_metrics(analysis: Analysis, report: Report) -> Metrics:
    """Returns the metrics that have no errors, still unlinked. The others are recorded in `left_out`."""
    metrics = Metrics()
    for entry, metric in analysis.values("metric"):
        own = Report()
        if metric.type == "clock" and metrics.clock:
            hint = f"Patch or remove metrics.{metrics.clock.id}, or make this one a gauge."
            own.error("bad-value", entry.place, "A game has one clock.", hint)
        if _is_usable(analysis, entry, own, metrics, report):
            metrics.by_id[metric.id] = metric
    return metrics


def usable_targets(analysis: Analysis, metrics: Metrics, report: Report) -> list[Target]:
    targets = []
    for entry, target in analysis.values("balance"):
        own, fitting = Report(), _fitting(metrics, target.statistic)
        names = {run.metric for case in target.cases for run in case.runs}
        for name in sorted(names.difference(fitting)):
            written = (each for each in written_metrics(entry.node) if name.endswith(each.text))
            place = next(written, entry).place
            if name in metrics.figures or (name in metrics.by_id and metrics.by_id[name].type == "options"):
                hint = f"These do: {', '.join(fitting)}." if fitting else "No metric of these rules does."
                own.error("bad-value", place, f"'{name}' does not have the statistic {target.statistic}.", hint)
            elif not (f"metrics.{name}" in metrics.left_out and report.failed):
                own.unknown("metric", name, place, fitting)
        if _is_usable(analysis, entry, own, metrics, report):
            targets.append(target)
    return targets


def _fitting(metrics: Metrics, statistic: str) -> list[str]:
    types = {"share": ("sum", "gains", "losses"), "taken": ("options",), "effect": ("options",)}.get(statistic)
    return [metric.id for metric in metrics.of(*types)] if types else metrics.figures


def _is_usable(analysis: Analysis, entry: Entry, own: Report, metrics: Metrics, report: Report) -> bool:
    """Whether the entry has no errors. Those in a required pack are not reported, so a mod need not fix them."""
    own.absorb(analysis.result(entry).report or Report())
    built_on = {name for pack in analysis.tree.packs for name in pack.requirements}
    for fault in own.found.values():
        if fault.place.source.pack not in built_on:
            report.add(fault)
    if own.failed:
        metrics.left_out[entry.path] = next(each for each in own.diagnostics if each.severity == "error")
    return not own.failed
