"""The map's goal, and how near each part of it is."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rondel.language.operations import show
from rondel.play.words import tr
from rondel.rules.model import Goal
from rondel.rules.presentation.panels import GoalsPanel
from rondel.runtime.goals import is_met
from rondel.runtime.runtime import Runtime
from rondel.window import theme, tooltips
from rondel.window.geometry import Box
from rondel.window.panels.base import PanelView
from rondel.window.ui import Line, Spot

_ROW = 24
_INDENT = 14


class _Row(NamedTuple):
    depth: int
    text: str
    share: float | None  # None for a heading
    met: bool


def _walk(runtime: Runtime, goal: Goal, depth: int) -> Iterator[_Row]:
    if goal.rule is None:
        yield _Row(depth, tr("All of:") if goal.id == "all" else tr("One of:"), None, is_met(runtime, goal))
        for part in goal.parts:
            yield from _walk(runtime, part, depth + 1)
        return
    progress, target = goal.measure(runtime)
    text, met = goal.rule.text(runtime, goal.amount), progress >= target
    if met:
        text = tr("{goal}: done", goal=text)
    elif target > 1:
        tally, words = f"{show(progress)} / {show(target)}", text.split(" ")
        if words.count(show(target)) == 1:  # so that the target is not said twice
            text = " ".join(tally if word == show(target) else word for word in words)
        else:
            text = f"{text}: {tally}"
    yield _Row(depth, text, 1 if met else progress / target if target > 0 else 0, met)


def _rows(runtime: Runtime) -> list[_Row]:
    if runtime.map.goal is None:
        return [_Row(0, tr("No goal: play as long as you like"), None, False)]
    rows = list(_walk(runtime, runtime.map.goal, 0))
    return [row._replace(depth=row.depth - 1) for row in rows[1:]] if runtime.map.goal.id == "all" else rows


class GoalsView(PanelView[GoalsPanel]):
    @property
    def rows(self) -> Sequence[_Row]:
        return self.session.listing(_rows)

    def _width_of(self, row: _Row) -> float:
        # In steps, so that the strip does not shift with every digit.
        return (self.canvas.width_of(row.text, theme.SMALL_BOLD) + 18) // 24 * 24 + 24 * (row.share is not None) + 12

    def strip_width(self) -> float:
        return sum(self._width_of(row) + 6 for row in self.rows)

    def body_height(self, width: float) -> float:
        return len(self.rows) * (_ROW + 2)

    def draw_body(self, box: Box) -> None:
        rows = self.rows
        self.ui.add(Spot(self.panel, box, tip=self._tip))
        if self.panel.area != "top":
            for index, row in enumerate(rows[: int(box.height / (_ROW + 2) + 0.01)]):
                self._draw_row(
                    row, Box(box.x, box.y + index * (_ROW + 2), box.width, _ROW).cut_left(row.depth * _INDENT)[1]
                )
        elif self.strip_width() > box.width + 1 or any(row.depth > 1 for row in rows):
            leaves = [row for row in rows if row.share is not None]
            text = tr("Goals met: {met} of {all}", met=sum(row.met for row in leaves), all=len(leaves))
            self._draw_row(
                _Row(0, text, sum(row.share or 0 for row in leaves) / max(len(leaves), 1), False),
                box.cut_left(min(200, box.width))[0],
            )
        else:
            for row in rows:
                chip, box = box.cut_left(self._width_of(row), 6)
                self._draw_row(row, chip)

    def _draw_row(self, row: _Row, box: Box) -> None:
        box = box.inset(0, (box.height - _ROW) / 2)
        if row.share is None:
            self.canvas.text(row.text, box, theme.SMALL_BOLD, theme.MUTED)
            return
        self.canvas.bar(box, row.share, theme.MOSS if row.met else theme.BRASS)
        self.canvas.text(row.text, box.inset(8, 0), theme.SMALL_BOLD)

    def _tip(self) -> list[Line]:
        lines = (Line("    " * row.depth + row.text, theme.GOOD if row.met else theme.TEXT) for row in self.rows)
        return [tooltips.title(tr("To win")), *lines]
