"""Rows of numbers and bars, perhaps beside a portrait."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from rondel.rules.presentation.panels import Row, StatsPanel
from rondel.rules.presentation.sprites import read_colour
from rondel.runtime.state import Thing
from rondel.window import badges, theme, tooltips
from rondel.window.geometry import Box, Point
from rondel.window.panels.base import PanelView
from rondel.window.ui import Line, Spot

_PORTRAIT = 76
_BAR, _LINE, _GAP = 24, 32, 3
_ICON = 32


class StatsView(PanelView[StatsPanel]):
    @property
    def has_heading(self) -> bool:
        return self.panel.portrait is None and super().has_heading

    @property
    def rows(self) -> list[Row]:
        return [row for row in self.panel.rows if self.session.holds(row.when)]

    def _width_of(self, row: Row) -> float:
        text = self.canvas.width_of(self.session.text(row.text), theme.BOLD)
        return 160 if row.value else -(-(text + 6) // 16) * 16 + (_ICON + 4) * bool(row.icon)

    def strip_width(self) -> float:
        return sum(self._width_of(row) + 10 for row in self.rows)

    def _arranged(self, box: Box) -> list[tuple[Row, Box]]:
        """Bars go beside the portrait. Short rows share a line."""
        placed, x, y = [], box.x, box.y
        rows = self.rows
        if self.panel.portrait:
            room = box.cut_left(_PORTRAIT, 8)[1].cut_top(22, 1)[1]
            while rows and rows[0].value and room.y + _BAR <= box.y + _PORTRAIT + 1:
                bar, room = room.cut_top(_BAR, _GAP)
                placed.append((rows.pop(0), bar))
            y += _PORTRAIT + _GAP + 2
        for row in rows:
            whole = row.value is not None or self._width_of(row) > box.width / 2 + 16
            if whole and x > box.x:
                x, y = box.x, placed[-1][1].bottom + _GAP
            height = _BAR if row.value or not row.icon else _LINE
            placed.append((row, Box(x, y, box.width if whole else box.width / 2, height)))
            x, y = (box.x, y + height + _GAP) if whole or x > box.x else (box.centre[0], y)
        return placed

    def body_height(self, width: float) -> float:
        bottoms = [box.bottom for _, box in self._arranged(Box(0, 0, width, 0))]
        return max([*bottoms, _PORTRAIT if self.panel.portrait else 0])

    def draw_body(self, box: Box) -> None:
        if self.panel.area == "top":
            for row in self.rows:
                chip, box = box.cut_left(self._width_of(row), 10)
                self._draw_row(row, chip.inset(0, (chip.height - _BAR) / 2))
            return
        if sitter := self.session.ask(self.panel.portrait, otherwise=None):
            self._draw_portrait(sitter, box)
        for row, place in self._arranged(box):
            self._draw_row(row, place)

    def values_at(self, point: Point) -> Sequence[object]:
        return [self.session.ask(self.panel.portrait, otherwise=None)]

    def _draw_portrait(self, sitter: Thing, box: Box) -> None:
        frame = Box(box.x, box.y, _PORTRAIT, _PORTRAIT)
        self.ui.add(Spot((self.panel, "portrait"), frame, tip=partial(tooltips.about_thing, self.session, sitter)))
        canvas, looks = self.canvas, self.stage.looks_of(sitter)
        canvas.plate(frame, theme.WELL, looks.colour or theme.BRASS)
        self.stage.portrait(looks, frame.centre, min(64 * looks.size, _PORTRAIT))
        self.stage.status_icons(sitter, (frame.right - 12, frame.y + 12), 16, (0, 17))
        badges.draw_badges(self.stage, looks.badges, frame.cut_bottom(badges.SMALL)[0])
        name, heading = self.title or looks.name, box.cut_left(_PORTRAIT, 9)[1].cut_top(20)[0]
        canvas.text(name, heading, theme.BOLD, looks.colour or theme.ACCENT)
        if (rest := heading.cut_left(canvas.width_of(name, theme.BOLD), 8)[1]).width > _ICON:
            canvas.text(looks.caption, rest, theme.SMALL, theme.MUTED, "right")

    def _draw_row(self, row: Row, box: Box) -> None:
        session, canvas = self.session, self.canvas
        self.ui.add(Spot(row, box, tip=partial(self._tip, row)))
        if row.value:
            value, full = session.ask(row.value, otherwise=0), session.ask(row.of, otherwise=0)
            share = self.stage.motion.gauge(row, min(max(value, 0), full) / full if full > 0 else 1)
            canvas.bar(box, share, read_colour(row.colour) if row.colour else theme.BRASS)
            canvas.text(session.text(row.text), box.inset(6, 0), theme.SMALL_BOLD, align="centre")
            return
        if row.icon:
            icon, box = box.cut_left(_ICON, 4)
            canvas.sprite(self.stage.pictures.texture(row.icon), icon.centre, _ICON)
        canvas.text(session.text(row.text), box, theme.BOLD)

    def _tip(self, row: Row) -> list[Line]:
        lines = tooltips.breakdown(self.session, self.session.runtime.player, row.explains) if row.explains else []
        return [*lines, Line(text)] if (text := self.session.text(row.tooltip)) else lines
