"""Whatever is drawn may also claim a spot, which the mouse and the keyboard can then reach alike."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from rondel.play.words import tr
from rondel.rules.presentation.sprites import Colour
from rondel.window import theme
from rondel.window.canvas import Canvas
from rondel.window.geometry import Box, Point, centred
from rondel.window.pictures import Pictures
from rondel.window.theme import Style

Handler = Callable[[], object]
ARROWS = {"UP": (0, -1), "DOWN": (0, 1), "LEFT": (-1, 0), "RIGHT": (1, 0)}
_TIP_GAP = 8
_TIP_WIDTH = 340
_MOST_ROWS_OF_A_LINE = 16
_ICON, _ICON_GAP, _ICONS_IN_A_ROW = 32, 12, 3


class Line(NamedTuple):
    text: str
    colour: Colour = theme.MUTED
    style: Style = theme.SMALL
    is_detail: bool = False  # a tooltip keeps it until Shift is held
    icons: tuple[tuple[str, str], ...] = ()  # sprites with figures, which a tooltip draws in place of the text


Tip = Callable[[], Sequence[Line]]


@dataclass
class Spot:
    key: Hashable
    box: Box
    click: Handler | None = None
    tip: Tip | None = None
    other_click: Handler | None = None
    grab: Handler | None = None  # on pressing, before it is known whether a drag follows
    surroundings: Box | None = None  # what it is compared with, which its tooltip keeps off
    is_figure: bool = False  # a click only picks it, so a banner may cover it
    is_target: bool = False  # the carried thing may be put down here
    tip_keeps_end: bool = False  # if its tooltip is too tall, the first lines are cut and not the last


class Ui:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.pointer: Point = (-1, -1)
        self.focus: Hashable = None  # the spot that the keyboard is on; moving the mouse clears it
        self.spots: list[Spot] = []
        self._hot: Hashable = None
        self.main_button: Hashable = None  # the last that was drawn
        self._under_dialog = 0  # how many of the spots were there before the last dialog
        self.text_size = 0
        self.shows_details = False  # while Shift is held

    def prose(self, style: Style) -> Style:
        """The style at the player's text size."""
        return style._replace(size=style.size + self.text_size)

    def fitted(self, text: str, style: Style, box: Box) -> Style:
        """The style at the player's text size, or as near to that as lets the text fit on one line."""
        larger = (style._replace(size=style.size + extra) for extra in range(self.text_size, 0, -1))
        fitting = (each for each in larger if self.canvas.width_of(text, each) <= box.width and each.size < box.height)
        return next(fitting, style)

    def draw_number(self, number: int, centre: Point, *, enabled: bool = True) -> None:
        """Draws the number key of a button or a card."""
        self.draw_key(str(number), centre, 18, enabled=enabled)

    def draw_key(self, label: str, centre: Point, width: float, *, enabled: bool = True) -> None:
        box = centred(centre, width, 20)
        self.canvas.fill(box, theme.INK)
        self.canvas.text(label, box, theme.SMALL_BOLD, theme.ACCENT if enabled else theme.FAINT, "centre")

    def begin(self) -> None:
        spot = self.active()
        self._hot = spot and spot.key
        self._forget_spots()

    def _forget_spots(self) -> None:
        self.spots, self.main_button, self._under_dialog = [], None, 0

    def block(self) -> None:
        """Puts all that is drawn so far out of reach, behind a veil."""
        self._forget_spots()
        self.canvas.fill(self.canvas.screen, theme.faded(theme.INK, 0.72))

    def add(self, spot: Spot) -> bool:
        """Whether it is pointed at or has the keyboard."""
        self.spots.append(spot)
        return spot.key == self._hot

    def active(self) -> Spot | None:
        if self.focus is not None:
            return next((spot for spot in self.spots if spot.key == self.focus), None)
        return next((spot for spot in reversed(self.spots) if spot.box.holds(self.pointer)), None)

    def _reachable(self) -> list[Spot]:
        return [spot for spot in self.spots if spot.click]

    def cycle_focus(self, step: int) -> None:
        keys = [spot.key for spot in self._reachable()]
        first = sum(bool(spot.click) for spot in self.spots[: self._under_dialog])
        if keys:
            index = keys.index(self.focus) + step if self.focus in keys else first if step > 0 else -1
            self.focus = keys[index % len(keys)]

    def move_focus(self, direction: tuple[int, int]) -> None:
        here = self.active()
        if here is None or self.focus is None:
            self.cycle_focus(1)
            return

        def offset(spot: Spot) -> tuple[float, float]:
            dx, dy = spot.box.centre[0] - here.box.centre[0], spot.box.centre[1] - here.box.centre[1]
            return dx * direction[0] + dy * direction[1], abs(dx * direction[1] + dy * direction[0])

        ahead = [spot for spot in self._reachable() if offset(spot)[0] > 1 and (spot.is_target or not here.is_target)]
        self.focus = min(ahead, key=lambda spot: offset(spot)[0] + 2.5 * offset(spot)[1], default=here).key

    def button(
        self,
        key: Hashable,
        box: Box,
        label: str,
        click: Handler,
        *,
        chosen: bool = False,
        main: bool = False,
        tip: str = "",
        style: Style | None = None,
    ) -> None:
        self.button_plate(Spot(key, box, click, (lambda: [Line(tip)]) if tip else None), chosen=chosen, main=main)
        style = self.fitted(label, style or (theme.BOLD if box.height >= 34 else theme.SMALL_BOLD), box.inset(5, 2))
        self.canvas.text(label, box.inset(5, 0), style, theme.ACCENT if chosen else theme.TEXT, "centre")

    def button_plate(self, spot: Spot, *, chosen: bool = False, main: bool = False, enabled: bool = True) -> None:
        canvas, box, hot = self.canvas, spot.box, self.add(spot)
        self.main_button = spot.key if main else self.main_button
        colour = theme.PANEL if not enabled else theme.INK if chosen else theme.BRASS if main else theme.RAISED
        edge = theme.ACCENT if chosen or main else theme.EDGE if enabled else theme.RAISED
        canvas.plate(box, colour, theme.TEXT if hot else edge)
        if enabled and not chosen:
            canvas.fill(box.inset(2).cut_bottom(3)[0], theme.faded(theme.INK, 0.4))
            canvas.fill(box.inset(2) if hot else box.inset(2).cut_top(2)[0], theme.faded(theme.WHITE, 0.1))

    def dialog(self, box: Box, title: str = "") -> Box:
        """Draws the frame, and gives the room inside it."""
        canvas = self.canvas
        canvas.fill(box.inset(-2), theme.INK)
        canvas.plate(box, theme.PANEL, theme.BRASS)
        self._under_dialog = len(self.spots)
        self.add(Spot(("dialog", title), box))
        inside = box.inset(18, 14)
        if title:
            heading, inside = inside.cut_top(28, 10)
            canvas.text(title, heading, theme.HEADING, theme.ACCENT, "centre")
        return inside

    def draw_tip(self, pictures: Pictures | None = None) -> None:
        spot = self.active()
        if spot and spot.tip and (lines := spot.tip()):
            self._draw_lines(self._folded(lines), spot, pictures)

    def _folded(self, lines: Sequence[Line]) -> Sequence[Line]:
        """One row of details takes no more room than the offer of it."""
        if self.shows_details or sum(len(self._rows_of(line)) for line in lines if line.is_detail) <= 1:
            return lines
        return [*(line for line in lines if not line.is_detail), Line(tr("Hold Shift for more"), theme.FAINT)]

    def _rows_of(self, line: Line) -> list[Line]:
        if line.icons:
            starts = range(0, len(line.icons), _ICONS_IN_A_ROW)
            return [line._replace(icons=line.icons[start : start + _ICONS_IN_A_ROW]) for start in starts]
        texts = self.canvas.wrap(line.text, line.style, _TIP_WIDTH)
        if len(texts) > _MOST_ROWS_OF_A_LINE:
            texts = (*texts[: _MOST_ROWS_OF_A_LINE - 1], "\u2026")
        return [line._replace(text=text) for text in texts]

    def _width_of(self, row: Line) -> float:
        if row.icons:
            return sum(_ICON + 4 + self.canvas.width_of(text, row.style) + _ICON_GAP for _, text in row.icons)
        return self.canvas.width_of(row.text, row.style)

    def _draw_lines(self, lines: Sequence[Line], spot: Spot, pictures: Pictures | None) -> None:
        canvas, screen = self.canvas, self.canvas.screen
        lines = [line._replace(style=self.prose(line.style), icons=line.icons if pictures else ()) for line in lines]
        rows = [row for line in lines for row in self._rows_of(line)]
        order = -1 if spot.tip_keeps_end else 1
        heights = accumulate(map(_height_of, rows[::order]))
        rows = rows[::order][: max(1, sum(height <= screen.height - 28 for height in heights))][::order]
        box = _place_tip(spot, max(map(self._width_of, rows)) + 26, sum(map(_height_of, rows)) + 20, screen.inset(4))
        canvas.plate(box, theme.faded(theme.INK, 0.97), theme.BRASS)
        room = box.inset(12, 10)
        for row in rows:
            line, room = room.cut_top(_height_of(row))
            if pictures and row.icons:
                self._draw_icons(row, line, pictures)
            else:
                canvas.text(row.text, line, row.style, row.colour)

    def _draw_icons(self, row: Line, box: Box, pictures: Pictures) -> None:
        for sprite, text in row.icons:
            icon, box = box.cut_left(_ICON, 4)
            figure, box = box.cut_left(self.canvas.width_of(text, row.style), _ICON_GAP)
            self.canvas.sprite(pictures.texture(sprite), icon.centre, _ICON)
            self.canvas.text(text, figure, row.style, row.colour)


def _height_of(row: Line) -> float:
    return _ICON + 4 if row.icons else row.style.leading


def _place_tip(spot: Spot, width: float, height: float, screen: Box) -> Box:
    """The nearest place that is clear of the spot and its surroundings, or else the one that covers least."""
    own, around = spot.box, spot.surroundings or spot.box
    places = [
        Box(x, y, width, height).moved_into(screen)
        for box in (around, own)
        for x, y in (
            (box.right + _TIP_GAP, own.y),
            (box.x - width - _TIP_GAP, own.y),
            (own.x, box.bottom + _TIP_GAP),
            (own.x, box.y - height - _TIP_GAP),
        )
    ]
    return min(places, key=lambda box: (box.overlap(own), box.overlap(around), math.dist(box.centre, own.centre)))
