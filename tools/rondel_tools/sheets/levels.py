"""Curves as a table with a row for each level, and the points that make a curve match an edited one."""

from __future__ import annotations

from dataclasses import replace

from rondel.errors import ScriptFault
from rondel.packs.tree import Tree
from rondel.rules.curves import Curve
from rondel.rules.tables import curve_of
from rondel_tools.sheets.model import LEVELS, Cell, Column, Table
from rondel_tools.sheets.values import same, tidy

_PAST_THE_LAST_POINT = 18
_MOST_LEVELS = 100  # in a row; every point is shown besides
_HINT = "Each curve by level, before its scale. Grey cells are worked out from the others; type over one to fix it."


def levels_table(tree: Tree) -> Table:
    curves = [(entry, curve_of(entry)) for entry in tree.of("curves")]
    columns = {entry.id: Column(entry.id, "number", note=entry.node.text("description")) for entry, _ in curves}
    rows: dict[int, dict[str, Cell]] = {}
    for _, curve in curves:
        points = dict(curve.points)
        for level, value in (_values(curve, points, shown_levels(curve)) | points).items():
            rows.setdefault(level, {})[curve.id] = Cell(value, derived=level not in points)
    in_order = {str(level): rows[level] for level in sorted(rows)}
    return Table(LEVELS, _HINT, columns, in_order, tuple(columns), is_numbered=True)


def points_to_hold(curve: Curve, edits: dict[int, float | None]) -> dict[int, float]:
    """Returns the extra points needed to keep unedited levels unchanged. Empty if an edit blanks a level."""
    old = dict(curve.points)
    points = {level: value for level, value in (old | edits).items() if value is not None}
    if not points or None in edits.values():
        return {}
    shown = _values(curve, old, [level for level in shown_levels(curve) if level not in points])
    held = dict(shown)
    for level in sorted(shown, reverse=True):
        fewer = {other: value for other, value in held.items() if other != level}
        values = _values(curve, points | fewer, list(shown))
        if all(same(values.get(other), value) for other, value in shown.items()):
            held = fewer
    return held


def shown_levels(curve: Curve) -> list[int]:
    first, last = curve.points[0][0], curve.points[-1][0]
    return list(range(first, min(last + _PAST_THE_LAST_POINT + 1, first + _MOST_LEVELS)))


def _values(curve: Curve, points: dict[int, float], levels: list[int]) -> dict[int, float]:
    return values_at(replace(curve, points=sorted(points.items()), scale=1), levels)


def values_at(curve: Curve, levels: list[int]) -> dict[int, float]:
    values = {}
    for level in levels:
        try:
            values[level] = tidy(curve.at(level))
        except ScriptFault:  # it has grown past the largest number
            break
    return values
