"""The name and rules text of a large card."""

from __future__ import annotations

from rondel.play.appearance import Appearance
from rondel.rules.presentation.sprites import Colour
from rondel.window import theme
from rondel.window.canvas import Canvas
from rondel.window.geometry import Box

_LINE = 16  # tighter than prose, to fit six lines on a card
_NAME_HEIGHT = 2 * _LINE + 2
_LOWEST_PICTURE, _TALLEST_PICTURE = 36, 68


def draw_face(canvas: Canvas, box: Box, looks: Appearance, rules: str) -> Box:
    """Returns the place for the picture, which gives up room to a long text."""
    heading, room = box.inset(5, 3).cut_top(_NAME_HEIGHT, 1)
    _draw_lines(canvas, looks.name, heading, theme.SMALL_BOLD, looks.colour or theme.TEXT)
    needed = len(canvas.wrap(rules, theme.SMALL, room.width)) * _LINE + 4
    picture, text = room.cut_top(min(max(room.height - needed, _LOWEST_PICTURE), _TALLEST_PICTURE), 2)
    canvas.fill(picture, theme.WELL)
    _draw_lines(canvas, rules, text, theme.SMALL, theme.TEXT)
    return picture


def _draw_lines(canvas: Canvas, text: str, box: Box, style: theme.Style, colour: Colour) -> None:
    """Centres the text both ways. What does not fit ends in an ellipsis."""
    lines, most = canvas.wrap(text, style, box.width), max(1, int(box.height // _LINE))
    lines = (*lines[: most - 1], " ".join(lines[most - 1 :])) if len(lines) > most else lines
    room = box.inset(0, (box.height - len(lines) * _LINE) / 2)
    for line in lines:
        row, room = room.cut_top(_LINE)
        canvas.text(line, row, style, colour, "centre")
