"""Draws marks on the board: fills, outlines and lines under the figures, and sprites and texts over them."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator, Sequence

from rondel.play.marks import ShownMark
from rondel.rules.presentation.sprites import Colour
from rondel.window import theme
from rondel.window.canvas import Canvas
from rondel.window.geometry import Box, Point, between, centred
from rondel.window.panels.camera import Camera
from rondel.window.stage import Stage

_FILL_OPACITY = 0.38
_DOT, _DOT_SPACING, _DOTS_A_SECOND = 4, 11, 1.5
_WIDEST_PLATE = 220


def draw_under(stage: Stage, camera: Camera, marks: Sequence[ShownMark]) -> None:
    canvas = stage.canvas
    for mark in marks:
        area = {(each.cell.x, each.cell.y) for each in mark.cells}
        for cell, given, _, _ in mark.cells:
            box, colour = camera.cell_box(cell.x, cell.y), given or theme.ACCENT
            if mark.style == "line" and mark.origin and mark.origin is not cell:
                _draw_line(stage, camera, camera.cell_box(mark.origin.x, mark.origin.y).centre, box.centre, colour)
            if not camera.box.holds(box.centre):
                continue
            if mark.style == "fill":
                canvas.fill(box, theme.faded(colour, _FILL_OPACITY) if colour[3] == 255 else colour)
            elif mark.style == "outline":
                for thickness, tone in ((4, theme.faded(theme.INK, 0.6 * colour[3] / 255)), (3, colour)):
                    draw_border(canvas, box, (cell.x, cell.y), area, tone, thickness)


def draw_border(
    canvas: Canvas, box: Box, at: tuple[int, int], area: Collection[tuple[int, int]], colour: Colour, thickness: int
) -> None:
    """Draws those sides of a cell that are on the edge of an area."""
    sides = {(0, -1): box.cut_top, (1, 0): box.cut_right, (0, 1): box.cut_bottom, (-1, 0): box.cut_left}
    for (dx, dy), side in sides.items():
        if (at[0] + dx, at[1] + dy) not in area:
            canvas.fill(side(thickness)[0], colour)


def draw_over(stage: Stage, camera: Camera, marks: Sequence[ShownMark], figures: Sequence[Box]) -> None:
    texts: dict[tuple[Box, str], Colour] = {}
    for mark in marks:
        for cell, given, text, _ in mark.cells:
            box, colour = camera.cell_box(cell.x, cell.y), given or theme.ACCENT
            if not camera.box.holds(box.centre):
                continue
            if mark.sprite:
                size = stage.canvas.snapped(camera.tile * (0.7 if cell.things else 1))  # what stands there still shows
                centre = (box.right - size / 4, box.y + size / 4) if cell.things else box.centre
                stage.canvas.sprite(stage.pictures.texture(mark.sprite, int(stage.motion.idle_time * 3)), centre, size)
            if text:
                texts.setdefault((box, text), colour)
    _draw_texts(stage, camera, texts, figures)


def _draw_line(stage: Stage, camera: Camera, start: Point, end: Point, colour: Colour) -> None:
    """A row of dots that creep towards the end, which shows the line's direction."""
    margin = camera.tile * 0.35  # it stops short of the figures at its ends
    first = int(margin + stage.motion.idle_time * _DOTS_A_SECOND % 1 * _DOT_SPACING)
    stage.canvas.draw_cached(_draw_dots, camera.box, start, end, first, margin, colour)


def _draw_dots(canvas: Canvas, view: Box, start: Point, end: Point, first: int, margin: float, colour: Colour) -> None:
    length = math.dist(start, end)
    dots = [(along, _DOT) for along in range(first, int(length - margin), _DOT_SPACING)]
    for along, side in (*dots, (length - margin, 2 * _DOT)):
        centre = between(start, end, along / length)
        if view.holds(centre):
            canvas.fill(centred(centre, side + 2, side + 2), theme.INK)
            canvas.fill(centred(centre, side, side), colour)


def _draw_texts(stage: Stage, camera: Camera, texts: dict[tuple[Box, str], Colour], figures: Sequence[Box]) -> None:
    """Each plate keeps off the others if it can, and then off the figures and the other cells that have one."""
    canvas, style, plates = stage.canvas, stage.ui.prose(theme.SMALL_BOLD), list[Box]()
    taken = {*figures, *(cell for cell, _ in texts)}
    for (cell, text), colour in texts.items():
        width, height = min(canvas.width_of(text, style) + 12, _WIDEST_PLATE), style.leading + 2
        places = [each.moved_into(camera.box.inset(2)) for each in _places_by(cell, width, height)]
        plate = min(places, key=lambda place: (place.overlap(*plates), place.overlap(*taken) // (width * height / 3)))
        plates.append(plate)
        canvas.plate(plate, theme.faded(theme.INK, 0.92), theme.faded(colour, 1))
        canvas.text(text, plate.inset(5, 0), style, align="centre")


def _places_by(cell: Box, width: float, height: float) -> Iterator[Box]:
    """The best first."""
    x, y = cell.centre
    down, across = (cell.height + height) / 2 + 2, (cell.width + width) / 2 + 2
    for dx, dy in ((0, down), (0, -down), (across, 0), (-across, 0), (0, down + height), (0, -down - height)):
        yield centred((x + dx, y + dy), width, height)
