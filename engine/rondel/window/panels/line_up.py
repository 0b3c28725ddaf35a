"""Two sides facing each other, with their bars, statuses and order."""

from __future__ import annotations

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import partial

import arcade

from rondel.language.operations import show
from rondel.play.appearance import Appearance
from rondel.play.words import tr
from rondel.rules.model import Function, Status
from rondel.rules.presentation.panels import BoardPanel, LineUpPanel
from rondel.runtime.state import ActiveStatus, Thing
from rondel.window import badges, carrying, pictures, theme, tooltips
from rondel.window.geometry import Box, Point, centred
from rondel.window.motion import Pose
from rondel.window.panels.base import PanelView
from rondel.window.panels.landscape import landscape
from rondel.window.stacks import likeness
from rondel.window.stage import Stage
from rondel.window.ui import Spot

_ORDER_HEIGHT = 40
_FIELD_HEIGHT = 232
_FIGURE, _CAPTION = 96, 34
_NAME, _BAR, _STATUSES = 20, 20, 32
_BAR_WIDTH = 104
_FOOTING = _NAME + _BAR + _STATUSES + 4  # under the feet of a figure in a single row
_ALWAYS_IN_A_ROW, _MOST_IN_A_ROW = 5, 8
_TIGHTEST_ROW = 0.72  # of the width that its figures ask for
_CAPTION_LINE = 15
_PLAIN_PLACE, _LABELLED_PLACE, _WIDEST_PLACE = 72, 100, 136  # widths; the first two are shares of what there is
_BETWEEN_SIDES = 36
_PIXEL = 4  # of the landscape
_FADE_SECONDS = 0.45
_MOST_SHOWN = 15


@dataclass
class _Figure:
    """Outlives its thing for a moment, so that the last blow can be seen to land."""

    id: int
    looks: Appearance
    fill: tuple[float, float] | None = None
    likeness: Hashable = None
    left_at: float | None = None


class LineUpView(PanelView[LineUpPanel]):
    has_own_targets = True

    def __init__(self, panel: LineUpPanel, stage: Stage) -> None:
        super().__init__(panel, stage)
        self._sides: tuple[list[_Figure], list[_Figure]] = ([], [])
        self._picked: int | None = None
        self._places: list[tuple[Box, Thing]] = []
        self._cued: set[int] = set()  # its figures, and those that have left while their cues still play
        self.frozen = False  # its screen has closed, and it is only being seen out
        panels = (each for screen in self.session.interface.screens for each in screen.panels)
        self.stretches = panel.area == "main" and not any(isinstance(each, BoardPanel) for each in panels)
        self._headroom = 0.0  # for badges, captions and large figures; it only grows, so that figures stand still
        self._needs = [0.0, 0.0]  # the width of each side, which shrinks only once both fit in their halves
        self._field = self.canvas.screen
        self._landscape: tuple[object, arcade.Texture] | None = None

    def reset(self) -> None:
        self._sides, self._picked, self.stage.target = ([], []), None, None
        self._headroom, self._needs = 0, [0, 0]

    def aim(self, step: int) -> bool:
        """Moves the target along the right side. Returns whether there was another to move to."""
        foes = [figure.id for figure in self._sides[1] if figure.left_at is None]
        if self.frozen or len(foes) < 2 or self.stage.target not in foes:
            return False
        self._picked = self.stage.target = foes[(foes.index(self.stage.target) + step) % len(foes)]
        return True

    def body_height(self, width: float) -> float:
        return _FIELD_HEIGHT + max(0, self._headroom - 48) + (_ORDER_HEIGHT + 6) * bool(self.panel.order)

    def draw_body(self, box: Box) -> None:
        self._follow()
        self._places, motion = [], self.stage.motion
        self._cued = self._cued & motion.cued
        self._cued |= {figure.id for figures in self._sides for figure in figures}
        self.stage.anchored |= self._cued
        if self.panel.order:
            strip, box = box.cut_top(_ORDER_HEIGHT, 6)
            self._draw_order(strip)
        self._field = box
        stacks = [_stacked(figures) for figures in self._sides]
        room = box.inset(8, 4)
        rows = [_rows_for(side, half.width) for side, half in zip(stacks, self._halves(room, stacks), strict=True)]
        is_one_row = max(rows) == 1
        if self.stretches and is_one_row:
            room = room.inset(0, max(0, room.height - _FIELD_HEIGHT - self._headroom) / 2)
        self._draw_field(box, room.bottom - _FOOTING - _FIGURE * 0.55 if is_one_row else box.y + 44)
        for side in zip(stacks, self._halves(room, stacks), (False, True), rows, strict=True):
            self._draw_side(*side)

    def _halves(self, box: Box, sides: list[list[list[_Figure]]]) -> tuple[Box, Box]:
        """The sides meet in the middle, unless one needs more room than the other."""
        width = box.width - _BETWEEN_SIDES
        needs = [sum(_width_for(each[0].looks) for each in stacks[:_MOST_IN_A_ROW]) for stacks in sides]
        fit_in_halves = max(needs) * _WIDEST_PLACE / _LABELLED_PLACE <= width / 2
        self._needs = left, right = needs if fit_in_halves else list(map(max, self._needs, needs))
        roomy = min(_WIDEST_PLACE / _LABELLED_PLACE, width / ((left + right) or 1))
        return box.cut_left(min(max(width / 2, left * roomy), width - right * roomy), _BETWEEN_SIDES)

    def values_at(self, point: Point) -> Sequence[object]:
        return [thing for box, thing in self._places if box.holds(point)]

    def _offer(self, spot: Spot, thing: Thing) -> bool:
        """Makes a thing's picture a place to drop on, and gives whether it is pointed at."""
        stage = self.stage
        self._places.append((spot.box, thing))
        if stage.carried:
            spot.click = None
            if thing in (carrying.targets(self.session, stage.carried, self.panel.id) or ()):
                spot.click = partial(stage.put_down, spot.box.centre)
                stage.offer_target(spot)
                self.canvas.plate(spot.box, theme.faded(theme.GOOD, 0.3), theme.GOOD)
        return self.ui.add(spot)

    def _things(self, formula: Function | None) -> list[Thing]:
        """Without the gaps that `first` of an empty list leaves, and with each thing once."""
        return [thing for thing in dict.fromkeys(self.session.listing(formula) or ()) if thing]

    def _follow(self) -> None:
        session, stage, now = self.session, self.stage, self.stage.motion.now
        for figures, formula in zip(self._sides, (self.panel.left, self.panel.right), strict=True):
            present = [] if self.frozen else self._things(formula)
            known = {figure.id for figure in figures}
            figures += [_Figure(thing.id, stage.looks_of(thing)) for thing in present if thing.id not in known]
            for figure in figures:
                thing = session.thing(figure.id)
                if thing and (self.frozen or thing in present) and not (self.frozen and figure.left_at):
                    figure.looks = looks = stage.looks_of(thing)
                    self._headroom = max(self._headroom, _headroom_for(looks))
                    figure.fill = stage.fill_of(thing, self.panel.bar)
                    figure.left_at = None
                    figure.likeness = None if figure.fill else likeness(session, thing)
                elif figure.left_at is None and not stage.motion.awaits_a_blow(figure.id):
                    figure.left_at = now
                    figure.fill = (0, figure.fill[1]) if figure.fill and thing is None else figure.fill
            if not self.frozen:
                figures[:] = [
                    each for each in figures if each.left_at is None or now < each.left_at + 2 * _FADE_SECONDS
                ]
        if not self.frozen:
            foes = [thing.id for thing in self._things(self.panel.right)]
            default = session.ask(self.panel.target, otherwise=None)
            kept = None if session.is_piloted else stage.target  # so that a newcomer does not draw the player's aim
            held = next((each for each in (self._picked, kept) if each in foes), None)
            stage.target = held or (default.id if default else next(iter(foes), None))

    def _draw_order(self, box: Box) -> None:
        things = [] if self.frozen else self._things(self.panel.order)
        label, room = box.cut_left(84, 4)
        self.canvas.text(tr("Turn order") if things else "", label, theme.SMALL_BOLD, theme.MUTED)
        choice = self.session.runtime.choice
        for thing in things[: int(room.width // (_ORDER_HEIGHT + 3))]:
            place, room = room.cut_left(_ORDER_HEIGHT, 3)
            self._places.append((place, thing))
            self.ui.add(
                Spot((self.panel, "order", thing.id), place, tip=partial(tooltips.about_thing, self.session, thing))
            )
            looks = self.stage.looks_of(thing)
            edge = looks.colour or theme.RAISED
            self.canvas.plate(place, theme.WELL, theme.ACCENT if choice and choice.actor is thing else edge)
            self.stage.portrait(looks, place.centre, 32)

    def _draw_field(self, box: Box, horizon: float) -> None:
        board = self.session.runtime.grid.map
        size = (max(1, int(box.width / _PIXEL)), max(1, int(box.height / _PIXEL)))
        skyline = max(0, int((horizon - box.y) / _PIXEL))
        if self._landscape is None or self._landscape[0] != (board, size, skyline):
            self._landscape = (board, size, skyline), landscape(self.stage.pictures, board.art, size, skyline)
        self.canvas.stretch(self._landscape[1], centred(box.centre, size[0] * _PIXEL, size[1] * _PIXEL))
        self.canvas.outline(box, theme.WELL)

    def _draw_side(self, stacks: list[list[_Figure]], box: Box, on_right: bool, rows: int) -> None:
        shown = stacks[:_MOST_SHOWN]
        if rows == 1:
            needs = [_width_for(stack[0].looks) for stack in shown]
            widths = [min(need * box.width / sum(needs), max(_WIDEST_PLACE, need * 1.2)) for need in needs]
        else:
            widths = [box.width / math.ceil(len(shown) / rows)] * len(shown)
        height = box.height / rows
        for index, stack in enumerate(shown):
            column, row = divmod(index, rows)
            offset, width = sum(widths[:column]), widths[index]
            x = box.x + offset if on_right else box.right - offset - width
            place = Box(x, box.y + row * height, width, height)
            if rows == 1:
                place = place.cut_bottom(min(height, _FOOTING + _FIGURE + 4 + _headroom_for(stack[0].looks)))[0]
            acting = next((each for each in stack if self.stage.motion.pose(each.id) != Pose()), stack[0])
            self._draw_figure(acting, place, on_right, rows)
            if len(stack) > 1:
                self.canvas.text(
                    f"\u00d7{len(stack)}", place.inset(5, 2).cut_bottom(20)[0], theme.BOLD, align="centre", shadow=True
                )
        if len(stacks) > len(shown):
            more = tr("and {count} more", count=len(stacks) - len(shown))
            self.canvas.text(
                more, box.cut_top(18)[0], theme.SMALL_BOLD, align="right" if on_right else "left", shadow=True
            )

    def _draw_figure(self, figure: _Figure, box: Box, on_right: bool, rows: int) -> None:
        stage, canvas, motion = self.stage, self.canvas, self.stage.motion
        opacity = 1 if figure.left_at is None else min(1, 1.6 - (motion.now - figure.left_at) / _FADE_SECONDS)
        if opacity <= 0:
            return
        thing, hot = self.session.thing(figure.id), False
        if thing and not self.frozen:
            pick = partial(setattr, self, "_picked", figure.id) if on_right else None
            tip = None if stage.carried else partial(tooltips.about_thing, self.session, thing)
            around = self._field._replace(height=canvas.screen.height)  # with the buttons below
            hot = self._offer(Spot((self.panel, figure.id), box, pick, tip, surroundings=around, is_figure=True), thing)
        looks = figure.looks
        statuses, room = box.inset(3, 2).cut_bottom(_STATUSES * (rows == 1))
        bar, room = room.cut_bottom(_BAR if rows < 3 else 18)
        if rows == 1:
            name, room = room.cut_bottom(_NAME)
            colour = theme.faded(looks.colour or theme.TEXT, opacity)
            style = theme.SMALL_BOLD if canvas.width_of(looks.name, theme.SMALL_BOLD) <= box.width else theme.SMALL
            canvas.text(looks.name, name.inset(-2, 0), style, colour, "centre", shadow=True)
            size = min(_FIGURE * looks.size, max(room.height - _labels_height(looks), min(_FIGURE, room.height)))
        else:
            size = min(_FIGURE * looks.size, room.height, box.width)
            if looks.colour:
                canvas.fill(room.cut_bottom(2)[0], theme.faded(looks.colour, opacity))
        size = canvas.snapped(size)
        centre = (room.centre[0], room.bottom - size / 2)
        canvas.stretch(
            pictures.shadow(),
            centred((centre[0], room.bottom - size * 0.04), size * 0.8, min(size, _FIGURE) * 0.2),
            theme.faded(theme.INK, 0.5 * opacity),
        )
        stage.figure(figure.id, looks, centre, size, left=on_right, opacity=opacity)
        stage.anchor(figure.id, centre, size)
        if thing:
            if rows == 1:
                self._draw_statuses(thing, statuses)
            else:
                stage.status_icons(thing, (box.x + 16, room.bottom - size + 8), 32 if rows < 3 else 16, (0, 30))
            if rows == 1 or room.height - size >= _labels_height(looks):
                overhead = room._replace(height=max(room.height - size, _labels_height(looks)))
                self._draw_labels(looks, overhead)
            else:
                canvas.text(looks.caption, room.cut_bottom(18)[0], theme.SMALL, align="centre", shadow=True)
                badges.draw_badges(stage, looks.badges, room.cut_top(badges.SMALL)[0], "right")
        if figure.fill:
            value, full = figure.fill
            share = motion.gauge(figure.id, value / (full or 1), hold=motion.awaits_a_blow(figure.id))
            bar = bar.inset(max(0, bar.width - _BAR_WIDTH * max(1, looks.size)) / 2, 0)
            canvas.bar(bar, share, theme.BLOOD if on_right else theme.MOSS)
            canvas.text(f"{show(value)} / {show(full)}", bar, theme.SMALL_BOLD, align="centre")
        if stage.carried:
            if hot:
                canvas.outline(box, theme.TEXT)
        elif on_right and not self.frozen and (figure.id == stage.target or hot):
            frame = box.cut_bottom(box.bottom - room.bottom + size)[0] if rows == 1 else box
            canvas.outline(frame, theme.ACCENT if figure.id == stage.target else theme.TEXT)
            if figure.id == stage.target and rows == 1:
                arrow = Box(frame.x + 4, frame.y + 4 + 2 * math.sin(motion.idle_time * 5), 18, 18)
                canvas.text("\u25bc", arrow, theme.BOLD, theme.ACCENT, "centre", shadow=True)

    def _draw_statuses(self, thing: Thing, row: Box) -> None:
        """Each has its count in the corner: how many times it is applied, or else how long it has left."""
        applied: dict[Status, list[ActiveStatus]] = {}
        for each in thing.statuses:
            if each.status.sprite:
                applied.setdefault(each.status, []).append(each)
        step = min(_STATUSES, (row.width - _STATUSES) / max(1, len(applied) - 1))
        xs = [row.centre[0] + (index - (len(applied) - 1) / 2) * step for index in range(len(applied))]
        for x, status in zip(xs, applied, strict=True):
            self.canvas.sprite(self.stage.pictures.texture(status.sprite), (x, row.centre[1] + 1), _STATUSES)
        for x, (first, *more) in zip(xs, applied.values(), strict=True):
            count = f"\u00d7{len(more) + 1}" if more else "" if first.left is None else show(first.left)
            self.canvas.text(count, Box(x - 16, row.bottom - 15, 32, 16), theme.SMALL_BOLD, align="right", shadow=True)

    def _draw_labels(self, looks: Appearance, room: Box) -> None:
        """Draws the badges over a figure's head, and the caption over them, on two lines if the place is narrow."""
        canvas, (row, room) = self.canvas, room.cut_bottom(badges.LARGE * bool(looks.badges), 1)
        badges.draw_badges(self.stage, looks.badges, row, "centre")
        if not looks.caption:
            return
        longest = max(canvas.width_of(word, theme.SMALL_BOLD) for word in looks.caption.split(" "))
        first, *rest = canvas.wrap(looks.caption, theme.SMALL_BOLD, max(room.width, min(longest + 2, _WIDEST_PLACE)))
        lines = [first, " ".join(rest)] if rest else [first]
        width = min(max(canvas.width_of(line, theme.SMALL_BOLD) for line in lines), max(room.width, longest)) + 6
        plate = room.cut_bottom(len(lines) * _CAPTION_LINE + 3)[0].inset((room.width - width) / 2, 0)
        canvas.fill(plate, theme.faded(theme.INK, 0.9))
        for index, line in enumerate(lines):
            place = Box(plate.x + 2, plate.y + 1 + index * _CAPTION_LINE, width - 4, _CAPTION_LINE)
            canvas.text(line, place, theme.SMALL_BOLD, align="centre")


def _rows_for(stacks: list[list[_Figure]], width: float) -> int:
    fits = len(stacks) <= _MOST_IN_A_ROW and width >= _TIGHTEST_ROW * sum(_width_for(each[0].looks) for each in stacks)
    return 1 if fits else max(1, math.ceil(min(len(stacks), _MOST_SHOWN) / _ALWAYS_IN_A_ROW))


def _stacked(figures: list[_Figure]) -> list[list[_Figure]]:
    """Of equal things that cannot be hurt, one stands for all."""
    stacks: dict[object, list[_Figure]] = {}
    for figure in figures:
        stacks.setdefault(figure.likeness or figure.id, []).append(figure)
    return list(stacks.values())


def _width_for(looks: Appearance) -> float:
    return max(_LABELLED_PLACE if _labels_height(looks) else 0, _PLAIN_PLACE * max(1, looks.size))


def _headroom_for(looks: Appearance) -> float:
    return _FIGURE * max(0, looks.size - 1) + _labels_height(looks)


def _labels_height(looks: Appearance) -> float:
    return _CAPTION * bool(looks.caption) + badges.LARGE * bool(looks.badges)
