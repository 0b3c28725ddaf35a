"""The words on a large or a wide card, and where they leave room for its picture."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from rondel.play.appearance import Appearance
from rondel.rules.presentation.sprites import Colour
from rondel.runtime.state import Thing
from rondel.window import theme, tooltips
from rondel.window.canvas import Align
from rondel.window.geometry import Box
from rondel.window.stage import Stage
from rondel.window.theme import Style

_LOWEST_PICTURE, _TALLEST_PICTURE = 36, 68
_OFFER_PICTURE, _WIDE_PICTURE = 108, 54
_NARROWEST_OFFER, _LOWEST_OFFER = 170, 170
_ICON = 20  # with its gap


class Passage(NamedTuple):
    text: str
    colour: Colour
    icon: str | None = None


class _Row(NamedTuple):
    passage: Passage
    text: str
    opens: bool  # the first row of its passage


class Face:
    def __init__(self, stage: Stage, thing: Thing) -> None:
        self.stage, self.canvas = stage, stage.canvas
        self.looks: Appearance = stage.looks_of(thing)
        passages = [
            Passage(tooltips.description_of(stage.session, thing), theme.TEXT),
            Passage(self.looks.caption, theme.ACCENT),
            *(
                Passage(text, theme.SKY, each.status.sprite)
                for each, text in tooltips.described_statuses(stage.session, thing)
            ),
        ]
        self._passages = [each for each in passages if each.text]

    def offer_height(self, width: float) -> float:
        """The height at which a card of that width shows a large picture and all its words."""
        style = self.stage.ui.prose(theme.BODY)
        return _OFFER_PICTURE + 2 * _leading(style) + len(self._rows(style, width - 20)) * _leading(style) + 16

    def wide_height(self, width: float) -> float:
        style = self.stage.ui.prose(theme.SMALL)
        return max(62, (1 + len(self._rows(style, width - _WIDE_PICTURE - 17))) * _leading(style) + 12)

    def draw_large(self, box: Box) -> Box:
        """Returns the place for the picture, which gives up room to a long text."""
        if box.width < _NARROWEST_OFFER:
            return self._draw_narrow(box)
        if box.height < _LOWEST_OFFER:
            return self.draw_wide(box)
        room, heading = box.inset(10, 6), self.stage.ui.prose(theme.BOLD)
        words = room.cut_top(2 * _leading(heading) + 2)[1]
        style = self._fitting(theme.BODY, words.cut_top(_TALLEST_PICTURE)[1])
        spare = words.height - len(self._rows(style, room.width)) * _leading(style)
        picture, room = room.inset(-4, 0).cut_top(min(max(spare, _LOWEST_PICTURE), _OFFER_PICTURE), 2)
        name, room = room.inset(4, 0).cut_top(2 * _leading(heading))
        self._draw_name(name, heading, "centre")
        self._draw_rows(room, style, "centre")
        return picture

    def _draw_narrow(self, box: Box) -> Box:
        name, room = box.inset(5, 3).cut_top(2 * _leading(theme.SMALL) + 2, 1)
        self._draw_name(name, self.stage.ui.prose(theme.SMALL_BOLD), "centre")
        style = self._fitting(theme.SMALL, room.cut_top(_LOWEST_PICTURE + 2)[1])
        needed = len(self._rows(style, room.width)) * _leading(style)
        picture, text = room.cut_top(min(max(room.height - needed - 4, _LOWEST_PICTURE), _TALLEST_PICTURE), 2)
        self._draw_rows(text.inset(0, max(0, text.height - needed) / 2), style, "centre")
        return picture

    def draw_wide(self, box: Box) -> Box:
        """Returns the place for the picture, at the left."""
        picture, room = box.inset(5).cut_left(_WIDE_PICTURE if box.width >= 200 else 36, 7)
        heading = self.stage.ui.prose(theme.SMALL_BOLD)
        name, room = room.inset(0, -1).cut_top(_leading(heading) + 3)
        self._draw_name(name, heading, "left")
        self._draw_rows(room, self._fitting(theme.SMALL, room), "left")
        return picture

    def _fitting(self, style: Style, box: Box) -> Style:
        """The player's text size, or the nearest below it at which all the words fit."""
        sizes = range(self.stage.ui.prose(style).size, theme.SMALL.size, -1)
        styles = (style._replace(size=size) for size in sizes)
        fitting = (each for each in styles if len(self._rows(each, box.width)) * _leading(each) <= box.height)
        return next(fitting, theme.SMALL)

    def _rows(self, style: Style, width: float) -> list[_Row]:
        return [
            _Row(passage, text, index == 0)
            for passage in self._passages
            for index, text in enumerate(self.canvas.wrap(passage.text, style, width - _ICON * bool(passage.icon)))
        ]

    def _draw_name(self, box: Box, style: Style, align: Align) -> None:
        if len(self.canvas.wrap(self.looks.name, style, box.width)) * _leading(style) > box.height:
            style = theme.SMALL_BOLD
        passage = Passage(self.looks.name, self.looks.colour or theme.TEXT)
        rows = [_Row(passage, text, False) for text in self.canvas.wrap(passage.text, style, box.width)]
        self._draw(rows, box.inset(0, max(0, box.height - len(rows) * _leading(style)) / 2), style, align)

    def _draw_rows(self, box: Box, style: Style, align: Align) -> None:
        self._draw(self._rows(style, box.width), box, style, align)

    def _draw(self, rows: Sequence[_Row], box: Box, style: Style, align: Align) -> None:
        """What does not fit ends in an ellipsis."""
        most = max(1, int(box.height / _leading(style) + 0.01))
        for index, (passage, text, opens) in enumerate(rows[:most], 1):
            line, box = box.cut_top(_leading(style))
            if passage.icon:
                icon, line = line.cut_left(_ICON - 4, 4)
                if opens:
                    self.canvas.sprite(self.stage.pictures.texture(passage.icon), icon.centre, 16)
            ending = "\u2026" * (index == most < len(rows))
            self.canvas.text(text + ending, line, style, passage.colour, "left" if passage.icon else align)


def _leading(style: Style) -> int:
    """Tighter than prose, to fit six lines on a narrow card."""
    return style.size + 2 + 2 * (style.size > theme.SMALL.size)
