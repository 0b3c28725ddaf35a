"""The log, and plain text."""

from __future__ import annotations

from itertools import groupby

from rondel.rules.presentation.panels import LogPanel, TextPanel
from rondel.rules.presentation.sprites import read_colour
from rondel.runtime.log import TintedLine
from rondel.window import theme
from rondel.window.geometry import Box
from rondel.window.panels.base import PanelView
from rondel.window.ui import Line, Spot

_LINES_IN_THE_TOOLTIP = 60


class TextView(PanelView[TextPanel]):
    def body_height(self, width: float) -> float:
        text = self.session.text(self.panel.text)
        return (
            len(self.canvas.wrap(text, self.ui.prose(theme.BODY), width)) * self.ui.prose(theme.BODY).leading
            if text
            else 0
        )

    def strip_width(self) -> float:
        return self.canvas.width_of(self.session.text(self.panel.text), self.ui.prose(theme.BODY)) + 4

    def draw_body(self, box: Box) -> None:
        text = self.session.text(self.panel.text)
        if self.panel.area == "top":
            self.canvas.text(text, box, self.ui.prose(theme.BODY))
        else:
            self.canvas.paragraph(
                text, box, self.ui.prose(theme.BODY) if self.body_height(box.width) <= box.height + 1 else theme.SMALL
            )


class LogView(PanelView[LogPanel]):
    stretches = True

    def body_height(self, width: float) -> float:
        return 3 * theme.SMALL.leading + 12

    def draw_body(self, box: Box) -> None:
        canvas, lines, style = self.canvas, self.session.lines, self.ui.prose(theme.SMALL)
        canvas.plate(box, theme.INK, theme.WELL)
        self.ui.add(Spot(self.panel, box, tip=self._history, tip_keeps_end=True))
        room = box.inset(8, 5)
        for age, line in enumerate(reversed(lines)):
            wrapped = canvas.wrap(line, style, room.width)
            if len(wrapped) * style.leading > room.height and age:
                break
            entry, room = room.cut_bottom(min(len(wrapped) * style.leading, room.height))
            is_fresh = age < self.session.fresh_lines
            if isinstance(line, TintedLine):
                self._draw_tinted(line, entry, style, is_fresh)
            else:
                canvas.paragraph(line, entry, style, theme.TEXT if is_fresh else theme.FAINT)

    def _history(self) -> list[Line]:
        return [Line(line) for line in list(self.session.lines)[-_LINES_IN_THE_TOOLTIP:]]

    def _draw_tinted(self, line: TintedLine, box: Box, style: theme.Style, is_fresh: bool) -> None:
        """Draws each row in runs of one colour."""
        canvas, end = self.canvas, 0
        colours = [theme.TEXT if is_fresh else theme.FAINT] * len(line)
        for tint in line.tints:
            colour = theme.faded(read_colour(tint.colour), 1 if is_fresh else 0.75)
            colours[tint.start : tint.end] = [colour] * (tint.end - tint.start)
        for row in canvas.wrap(line, style, box.width)[: max(1, int(box.height // style.leading))]:
            place, box = box.cut_top(style.leading)
            end = line.index(row, end)
            for colour, run in groupby(colours[end : end + len(row)]):
                text = line[end : end + len(list(run))]
                canvas.text(text, place, style, colour)
                place, end = place.cut_left(canvas.width_of(text, style))[1], end + len(text)
