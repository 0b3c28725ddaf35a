"""Two sides facing each other, with their bars, statuses and order."""

from __future__ import annotations

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import partial

from rondel.language.operations import show
from rondel.play.appearance import Appearance
from rondel.play.words import tr
from rondel.rules.model import Function
from rondel.rules.presentation.panels import BoardPanel, LineUpPanel
from rondel.runtime.state import Thing
from rondel.window import badges, carrying, pictures, theme, tooltips
from rondel.window.geometry import Box, Point, centred
from rondel.window.motion import Pose
from rondel.window.panels.base import PanelView
from rondel.window.stacks import likeness
from rondel.window.stage import Stage
from rondel.window.ui import Spot

_ORDER_HEIGHT = 40
_FIELD_HEIGHT = 232
_FIGURE, _CAPTION = 96, 20
_PLACE_HEIGHT = 164  # holds a figure of the usual size, with its name and bar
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

    def reset(self) -> None:
        self._sides, self._picked, self.stage.target = ([], []), None, None
        self._headroom = 0

    def body_height(self, width: float) -> float:
        return _FIELD_HEIGHT + self._headroom + (_ORDER_HEIGHT + 6) * bool(self.panel.order)

    def draw_body(self, box: Box) -> None:
        self._follow()
        self._places, motion = [], self.stage.motion
        self._cued = self._cued & motion.cued
        self._cued |= {figure.id for figures in self._sides for figure in figures}
        self.stage.anchored |= self._cued
        if self.panel.order:
            strip, box = box.cut_top(_ORDER_HEIGHT, 6)
            self._draw_order(strip)
        self._draw_field(box)
        if self.stretches and max(map(len, self._sides)) <= 5:
            box = box.inset(0, max(0, box.height - _FIELD_HEIGHT - self._headroom) / 2)
        for figures, half, on_right in zip(self._sides, box.inset(12, 4).columns(2, 56), (False, True), strict=True):
            self._draw_side(figures, half, on_right)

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
            stage.target = self._picked if self._picked in foes else default.id if default else next(iter(foes), None)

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
            edge = self.stage.looks_of(thing).colour or theme.RAISED
            self.canvas.plate(place, theme.WELL, theme.ACCENT if choice and choice.actor is thing else edge)
            self.canvas.sprite(self.stage.pictures.texture(self.stage.sprite_of(thing)), place.centre, 32)

    def _draw_field(self, box: Box) -> None:
        """The board's own ground, with its scenery on the skyline."""
        canvas, art, gallery = self.canvas, self.session.runtime.grid.map.art, self.stage.pictures
        canvas.fill(box, theme.INK)
        columns = max(1, round(box.width / 64))
        size = box.width / columns
        rows = int(box.height // size)
        for column in range(columns):
            x, top = box.x + column * size, box.bottom - rows * size
            for row in range(rows) if "ground" in art else ():
                canvas.stretch(
                    gallery.texture(art["ground"], pictures.scatter(column, row)), Box(x, top + row * size, size, size)
                )
            if "scenery" in art and pictures.scatter(column, 0, 3) % 4:
                texture = gallery.texture(art["scenery"], pictures.scatter(column, 0, 5))
                canvas.sprite(texture, (x + size / 2, max(top - 12, box.y + 26)), 48, theme.FAINT)
        canvas.outline(box, theme.WELL)

    def _draw_side(self, figures: list[_Figure], box: Box, on_right: bool) -> None:
        stacks: dict[object, list[_Figure]] = {}
        for figure in figures:  # of equal things that cannot be hurt, one stands for all
            stacks.setdefault(figure.likeness or figure.id, []).append(figure)
        shown = list(stacks.values())[:_MOST_SHOWN]
        rows = 1 if len(shown) <= 5 else 2 if len(shown) <= 10 else 3
        columns = max(3, math.ceil(len(shown) / rows))
        shares = [max(1, stack[0].looks.size) if rows == 1 else 1 for stack in shown]  # a large figure is wider too
        unit, height = box.width / max(columns, sum(shares) / rows), box.height / rows
        for index, stack in enumerate(shown):
            column, row = divmod(index, rows)
            offset, width = sum(shares[:column]) * unit, shares[index] * unit
            x = box.x + offset if on_right else box.right - offset - width
            place = Box(x, box.y + row * height, width, height)
            if rows == 1:
                place = place.cut_top(44)[1].cut_bottom(16)[1]
                place = place.cut_bottom(min(place.height, _PLACE_HEIGHT + _headroom_for(stack[0].looks)))[0]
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
            hot = self._offer(Spot((self.panel, figure.id), box, pick, tip, is_figure=True), thing)
        looks = figure.looks
        bar, room = box.inset(5, 2).cut_bottom(20 if rows < 3 else 18)
        if rows == 1:
            name, room = room.cut_bottom(22)
            canvas.text(
                looks.name,
                name.inset(-4, 0),
                theme.SMALL_BOLD,
                theme.faded(looks.colour or theme.TEXT, opacity),
                "centre",
                shadow=True,
            )
        elif looks.colour:
            canvas.fill(room.cut_bottom(2)[0], theme.faded(looks.colour, opacity))
        size = canvas.snapped(min(_FIGURE * looks.size, room.height - _labels_height(looks) * (rows == 1), box.width))
        centre = (room.centre[0], room.bottom - size / 2)
        canvas.stretch(
            pictures.shadow(),
            centred((centre[0], room.bottom - size * 0.04), size * 0.8, min(size, _FIGURE) * 0.2),
            theme.faded(theme.INK, 0.5 * opacity),
        )
        stage.figure(figure.id, looks.sprite, centre, size, left=on_right, opacity=opacity)
        stage.anchor(figure.id, centre, size)
        if thing:
            stage.status_icons(thing, (box.x + 16, room.bottom - size + 8), 32 if rows < 3 else 16, (0, 30))
            overhead = rows == 1 or room.height - size >= _labels_height(looks)
            self._draw_labels(looks, room.cut_bottom(size)[1] if overhead else room, overhead)
        if figure.fill:
            value, full = figure.fill
            share = motion.gauge(figure.id, value / (full or 1), hold=motion.awaits_a_blow(figure.id))
            bar = bar.inset(max(0, bar.width - 104) / 2, 0)
            canvas.bar(bar, share, theme.BLOOD if on_right else theme.MOSS)
            canvas.text(f"{show(value)} / {show(full)}", bar, theme.SMALL_BOLD, align="centre")
        if stage.carried:
            if hot:
                canvas.outline(box, theme.TEXT)
        elif on_right and not self.frozen and (figure.id == stage.target or hot):
            canvas.outline(box, theme.ACCENT if figure.id == stage.target else theme.TEXT)
            if figure.id == stage.target and rows == 1:
                canvas.text(
                    "\u25bc",
                    Box(box.x, box.y - 20 + 3 * math.sin(motion.idle_time * 5), box.width, 18),
                    theme.BOLD,
                    theme.ACCENT,
                    "centre",
                )

    def _draw_labels(self, looks: Appearance, room: Box, overhead: bool) -> None:
        """Draws the caption and badges over the figure's head, or on the figure itself if room is short."""
        if looks.caption:
            caption, room = room.cut_bottom(_CAPTION)
            self.canvas.text(looks.caption, caption.inset(-4, 0), theme.SMALL, align="centre", shadow=True)
        if overhead:
            badges.draw_badges(self.stage, looks.badges, room.cut_bottom(badges.LARGE)[0], "centre")
        else:
            badges.draw_badges(self.stage, looks.badges, room.cut_top(badges.SMALL)[0], "right")


def _headroom_for(looks: Appearance) -> float:
    return _FIGURE * max(0, looks.size - 1) + _labels_height(looks)


def _labels_height(looks: Appearance) -> float:
    return _CAPTION * bool(looks.caption) + badges.LARGE * bool(looks.badges)
