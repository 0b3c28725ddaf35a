"""A container's things, as slots or cards that can be used, dragged and dropped on."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from rondel.play.words import tr
from rondel.rules.presentation.panels import ContainerPanel
from rondel.runtime.state import Container, Thing
from rondel.window import badges, carrying, theme, tooltips
from rondel.window.carrying import Carried, Zone
from rondel.window.geometry import Box, Point, between, centred
from rondel.window.panels.base import PanelView
from rondel.window.panels.card_face import Face
from rondel.window.stacks import stacks_in
from rondel.window.stage import Question, Stage
from rondel.window.ui import Handler, Line, Spot

_GAP = 4
_SMALLEST_SLOT = 24
_TIGHTEST_SQUEEZE = 0.6  # of their width, before slots go on further pages
_CAPTION, _SUMMARY = 18, 16
_MOST_EMPTY_SLOTS = 40
_FLIGHT_SECONDS = 0.45


class _Shape(NamedTuple):
    narrowest: int
    widest: int
    lowest: int
    height: int


_SHAPES = {
    "slots": _Shape(52, 70, _SMALLEST_SLOT, 52),
    "cards": _Shape(96, 118, 56, 88),
    "large_cards": _Shape(88, 132, 140, 192),
    "wide_cards": _Shape(232, 300, 62, 88),
    "icons": _Shape(36, 36, 36, 36),
}
_OFFERS = _Shape(150, 250, 96, 0)  # large cards in a dialog, which are as tall as their words need


class _Slot(NamedTuple):
    container: Container
    things: tuple[Thing, ...]  # several if they are stacked


@dataclass
class _Flight:
    start: Point
    began: float


class ContainerView(PanelView[ContainerPanel]):
    takes_drops_anywhere = False

    def __init__(self, panel: ContainerPanel, stage: Stage) -> None:
        super().__init__(panel, stage)
        self._are_cards = panel.style not in ("slots", "icons")
        self._have_faces = panel.style in ("large_cards", "wide_cards")
        self._are_offers = panel.style == "large_cards" and panel.area == "dialog"
        self._shape = _OFFERS if self._are_offers else _SHAPES[panel.style]
        self.takes_numbers = self._have_faces and panel.area == "dialog" and bool(panel.use or panel.drag)
        self._page = 0
        self._known: set[int] | None = None
        self._flights: dict[int, _Flight] = {}

    @property
    def bottom_height(self) -> float:
        return self._slot_height(0) + 16 if self._have_faces else super().bottom_height

    def strip_width(self) -> float:
        if self.panel.style != "icons" or self.panel.hint:
            return super().strip_width()
        return len(self._slots()) * (self._shape.widest + _GAP)

    def _slot_height(self, width: float) -> float:
        height: float = self._shape.height + 5 * self.ui.text_size * self._have_faces
        faces = (Face(self.stage, slot.things[0]) for slot in self._slots() if slot.things) if width else ()
        if self._are_offers:
            height = max((face.offer_height(width) for face in faces), default=_OFFERS.lowest)
        elif self.panel.style == "wide_cards" and self.panel.area != "bottom":
            height = max((face.wide_height(width) for face in faces), default=self._shape.lowest)
        return height + _CAPTION * bool(self.panel.caption)

    def _slots(self, columns: int = 1) -> list[_Slot]:
        return list(self.session.listing(self._list_slots, columns))

    def _list_slots(self, _runtime: object, columns: int) -> list[_Slot]:
        slots = []
        for container in filter(None, (self.session.ask(each, otherwise=None) for each in self.panel.containers)):
            if container.capacity <= _MOST_EMPTY_SLOTS:
                slots += [_Slot(container, (thing,)) for thing in container.things]
                if not (self.panel.style == "icons" or self.takes_numbers):
                    slots += [_Slot(container, ())] * (container.capacity - len(container.things))
                continue
            # With no limit to the things, equal ones are stacked.
            slots += [_Slot(container, stack) for stack in self.session.listing(stacks_in, self.session, container)]
            if self.panel.style == "slots":
                slots += [_Slot(container, ())] * (-len(slots) % columns if slots else columns)
        return slots

    def _grid(self, width: float) -> tuple[int, float, float]:
        """Columns, and the size of each slot."""
        cards, shape, count = self._are_cards, self._shape, len(self._slots())
        fit = max(1, int((width + _GAP) // (shape.narrowest + _GAP)))
        even = math.ceil(count / math.ceil(count / fit)) if count > fit else fit
        wished = self.panel.columns if self.panel.columns * (_SMALLEST_SLOT + _GAP) <= width + _GAP else 0
        columns = wished or (fit if self.panel.style == "icons" else min(even, count or 1) if cards else even)
        if self.panel.style == "wide_cards" and self.panel.area == "bottom":  # a card keeps its place as others go
            columns = wished or fit
        slot_width = min(shape.widest, (width + _GAP) / columns - _GAP)
        return columns, slot_width, self._slot_height(slot_width)

    def body_height(self, width: float) -> float:
        columns, _, height = self._grid(width)
        if self.panel.style == "icons" and not (self._slots() or self.panel.hint):
            return 0
        return max(1, math.ceil(len(self._slots(columns)) / columns)) * (height + _GAP) - _GAP

    def draw_body(self, box: Box) -> None:
        stage = self.stage
        columns, width, height = self._grid(box.width)
        slots = self._slots(columns)
        while self.panel.style == "wide_cards" and len(slots) > columns and not slots[-1].things:
            slots.pop()  # an empty slot is not worth squeezing the cards for
        self._note_arrivals([thing for slot in slots for thing in slot.things])
        lowest = self._shape.lowest + _CAPTION * bool(self.panel.caption)
        rows = max(1, min(math.ceil(len(slots) / columns), int((box.height + _GAP) // (lowest + _GAP))))
        height = min(height, (box.height + _GAP) / rows - _GAP)
        needed = math.ceil(len(slots) / rows)
        if needed > columns and (narrower := (box.width + _GAP) / needed - _GAP) >= width * _TIGHTEST_SQUEEZE:
            columns, width = needed, min(width, narrower)
        if self.panel.area == "dialog" or self.panel.style == "large_cards":
            box = box.inset(max(0, box.width - min(columns, len(slots)) * (width + _GAP) + _GAP) / 2, 0)
        is_paged = len(slots) > max(2, rows * columns)
        if is_paged and self._have_faces and rows == 1:  # a narrow button, since a card's room is precious
            more, box = box.cut_right(36, _GAP)
            width = min(width, (box.width + _GAP) / columns - _GAP)
            slots = self._page_of(slots, columns, more._replace(height=height))
        places = [
            Box(box.x + index % columns * (width + _GAP), box.y + index // columns * (height + _GAP), width, height)
            for index in range(min(len(slots), max(2, rows * columns)))
        ]
        if len(slots) > len(places):
            more = places.pop()
            slots = self._page_of(slots, len(places), more)
        pairs = list(zip(slots, places, strict=False))
        stage.zones.append(Zone(self.panel.id, box, partial(_things_at, pairs)))
        lit = self._lit(slots)
        used = Box(box.x, box.y, min(columns, len(pairs)) * (width + _GAP), rows * (height + _GAP))
        around = used.inset(-12, -self.canvas.screen.height) if self.panel.area == "side" else used
        numbers = [self._draw_slot(index, *pair, index in lit, around) for index, pair in enumerate(pairs)]
        for (slot, place), number in zip(pairs, numbers, strict=True):
            if slot.things:
                self._draw_thing(slot, place, number)
        if not any(slot.things for slot in slots) and (hint := self.session.text(self.panel.hint)):
            width = min(self.canvas.width_of(hint, theme.BODY) + 32, box.width)
            self.canvas.plate(centred(box.centre, width, 34), theme.PANEL, theme.WELL)
            self.canvas.text(hint, box, theme.BODY, theme.MUTED, "centre")

    def _page_of(self, slots: list[_Slot], size: int, button: Box) -> list[_Slot]:
        """Draws the button that turns the page."""
        pages = math.ceil(len(slots) / size)
        page = self._page % pages
        tip = tr("More ({page} of {pages})", page=page + 1, pages=pages)
        label = tip if self.canvas.width_of(tip, theme.BOLD) < button.width - 10 else "\u00bb"
        self.ui.button((self.panel, "more"), button, label, partial(setattr, self, "_page", page + 1), tip=tip)
        return slots[page * size : (page + 1) * size]

    def _note_arrivals(self, things: list[Thing]) -> None:
        """A newcomer flies in from where it was last seen, or else from the player."""
        motion, ids = self.stage.motion, {thing.id for thing in things}
        for id_ in (
            ids - self._known if self._known is not None and self.panel.area != "dialog" and not motion.reduced else ()
        ):
            if origin := motion.places.get(id_) or motion.places.get(self.session.runtime.player.id):
                self._flights[id_] = _Flight(origin[0], max(motion.now, motion.settles_at))
        self._known = ids
        seconds = _FLIGHT_SECONDS / self.session.speed
        self._flights = {id_: each for id_, each in self._flights.items() if motion.now < each.began + seconds}

    def _lit(self, slots: list[_Slot]) -> set[int]:
        carried = self.stage.carried
        thing = self.session.thing(carried.thing) if carried else None
        legal = carrying.targets(self.session, carried, self.panel.id) if carried else None
        if legal is None or thing is None:
            return set()
        if legal:
            return {index for index, slot in enumerate(slots) if set(slot.things) & set(legal)}
        fitting = [index for index, slot in enumerate(slots) if slot.container.accepts(thing)]
        return set([index for index in fitting if not slots[index].things][:1] or fitting[-1:])

    def _draw_slot(self, index: int, slot: _Slot, box: Box, lit: bool, around: Box) -> int | None:
        """Returns the number key to show on it, if any."""
        stage, thing, number = self.stage, next(iter(slot.things), None), None
        spot = Spot((self.panel, index), box, tip=lambda: [tooltips.title(slot.container.name), Line(tr("Empty"))])
        spot.surroundings = around
        if lit:
            spot.click = partial(stage.put_down, box.centre)
            stage.offer_target(spot)
        elif thing and (stage.carried is None or stage.carried.thing == thing.id):
            spot.tip, spot.other_click = partial(self._tip, thing), partial(self._use, thing)
            if self.panel.use or self.panel.drag:
                spot.grab, spot.click = partial(self._grab, thing, box), partial(self._click, thing, box)
        if thing and self._are_cards and self.panel.is_numbered and (self.panel.use or self.panel.drag):
            number = self._number(partial(self._pick_by_key, thing, box))
        hot = self.ui.add(spot)
        colour = stage.looks_of(thing).colour if thing else None
        if thing and self._are_cards:
            self.canvas.plate(box, theme.RAISED, theme.TEXT if hot else colour or theme.BRASS)
            if self.panel.style == "cards":
                words = _CAPTION * bool(self.panel.caption) + (_SUMMARY - 4) * bool(self.panel.summary)
                well = box.inset(5).cut_top(box.height - 30 - words)[0]
                self.canvas.fill(well, theme.WELL)
        else:
            resting = colour or (theme.RAISED if thing else theme.WELL)
            edge = theme.TEXT if hot and spot.click else theme.ACCENT if lit else resting
            self.canvas.plate(box, theme.BRASS if lit else theme.WELL if thing else theme.INK, edge)
        if not thing and (ghost := self.panel.empty_sprites.get(slot.container.rule.stat.name)):
            self.canvas.sprite(stage.pictures.texture(ghost, white=True), box.centre, 32, theme.faded(theme.EDGE, 0.5))
        return number

    def _number(self, pick: Handler) -> int | None:
        stage = self.stage
        if stage.cards_are_numbered:
            return stage.number(pick)
        stage.pickable.append(pick)
        is_shown = self.panel.style == "wide_cards" and stage.numbers_pick and len(stage.pickable) <= 9
        return len(stage.pickable) if is_shown else None

    def _draw_thing(self, slot: _Slot, box: Box, number: int | None) -> None:
        stage, canvas, thing = self.stage, self.canvas, slot.things[0]
        looks = stage.looks_of(thing)
        if self.panel.caption:
            caption, box = box.cut_bottom(_CAPTION + 4, -4)
            use = carrying.use_for(self.session, self.panel.use, thing, self.stage.targeted)
            colour = theme.BAD if use and self.session.refusal(*use) else theme.ACCENT
            text, caption = self.session.text(self.panel.caption, thing), caption.inset(2, 0)
            canvas.text(text, caption, self.ui.fitted(text, theme.SMALL_BOLD, caption), colour, "centre")
        if self.panel.style == "cards":
            box = box.inset(3, 4)
            if self.panel.summary:
                text, (summary, box) = self.session.text(self.panel.summary, thing), box.cut_bottom(_SUMMARY, -4)
                canvas.text(text, summary, self.ui.fitted(text, theme.SMALL, summary), theme.MUTED, "centre")
            name, box = box.cut_bottom(20)
            style = self.ui.fitted(looks.name, theme.SMALL, name)
            canvas.text(looks.name, name, style, looks.colour or theme.TEXT, "centre")
        elif self._have_faces:
            face = Face(stage, thing)
            box = face.draw_wide(box) if self.panel.style == "wide_cards" else face.draw_large(box)
            canvas.fill(box, theme.WELL)
        centre, size = box.centre, min(96 if self._are_offers else 48 * looks.size, box.height, box.width)
        if flight := self._flights.get(thing.id) if len(slot.things) == 1 else None:
            share = (stage.motion.now - flight.began) * self.session.speed / _FLIGHT_SECONDS
            if share >= 0:
                stage.airborne.append((stage.sprite_of(thing), between(flight.start, centre, 1 - (1 - share) ** 2)))
            return
        lifted = stage.carried is not None and stage.carried.thing == thing.id
        canvas.sprite(
            stage.pictures.texture(stage.sprite_of(thing)),
            centre,
            size,
            theme.faded(theme.WHITE, 0.25 if lifted else 1),
        )
        for each in slot.things:
            stage.anchor(each.id, centre, size)
        if number:
            self.ui.draw_number(number, (box.x + 9, box.bottom - 10))
        if self.panel.style != "icons":
            stage.status_icons(thing, (box.right - 10, box.y + 10), 16, (0, 17))
        badges.draw_badges(stage, looks.badges, box.cut_top(badges.SMALL)[0])
        if not (self._have_faces or self.panel.style == "icons"):
            foot = box.inset(2).cut_bottom(16)[0].cut_right(20 * (len(slot.things) > 1))[1]
            words = looks.caption.split(" ")  # whole words only, as far as they fit; the tooltip has the rest
            while len(words) > 1 and canvas.width_of(" ".join(words), theme.SMALL) > foot.width:
                words.pop()
            if text := " ".join(words):
                canvas.fill(foot, theme.faded(theme.INK, 0.8))
                canvas.text(text, foot, theme.SMALL, align="centre")
        if len(slot.things) > 1:
            canvas.text(
                str(len(slot.things)), box.inset(4, 2).cut_bottom(16)[0], theme.BOLD, align="right", shadow=True
            )
        if fill := stage.fill_of(thing, self.panel.bar):
            canvas.bar(box.inset(4, 3).cut_bottom(6)[0], fill[0] / (fill[1] or 1), theme.BLOOD)

    def _tip(self, thing: Thing) -> list[Line]:
        lines = tooltips.about_thing(self.session, thing)
        drags = carrying.usable_drags(self.session, self.panel.drag, thing)
        if use := carrying.use_for(self.session, self.panel.use, thing, self.stage.targeted):
            refused = self.session.refusal(*use)
            name = use[0].name
            how = tr("Drag or right-click: {action}", action=name) if drags else tr("Click: {action}", action=name)
            if not refused and (warning := self.session.text(self.panel.confirm, thing)):
                lines.insert(1, Line(warning, theme.BAD, theme.SMALL_BOLD))
            return [*lines, Line(refused.reason, theme.BAD) if refused else Line(how, theme.FAINT)]
        return [*lines, Line(tr("Drag: {action}", action=drags[0].action), theme.FAINT)] if drags else lines

    def _grab(self, thing: Thing, box: Box) -> None:
        drags = carrying.usable_drags(self.session, self.panel.drag, thing)
        if drags and self.stage.carried is None:
            self.stage.carried = Carried(thing.id, drags, box)

    def _click(self, thing: Thing, box: Box) -> None:
        """The first click picks a thing up, and a second on the same spot uses it."""
        if self.stage.carried is None:
            self._grab(thing, box)
        if self.stage.carried and self.stage.carried.just_grabbed:
            self.stage.carried.just_grabbed = False
        else:
            self._use(thing)

    def _pick_by_key(self, thing: Thing, box: Box) -> None:
        if self.stage.carried and self.stage.carried.thing != thing.id:
            self.stage.carried = None
        self.ui.focus = self.panel if self.panel.drag else None
        self._click(thing, box)

    def _use(self, thing: Thing) -> None:
        session, was_carried = self.session, self.stage.carried
        self.stage.carried = None
        if use := carrying.use_for(session, self.panel.use, thing, self.stage.targeted):
            if not session.refusal(*use) and (warning := session.text(self.panel.confirm, thing)):
                title = tr("{action}: {thing}?", action=use[0].name, thing=self.stage.looks_of(thing).name)
                self.stage.question = Question(title, warning, use[0].name, partial(session.attempt, *use))
            else:
                session.attempt(*use)
        elif not was_carried:
            meant = [drag.action for drag in self.panel.drag if session.begin_call(drag.action, thing) is None]
            session.notice = tr("{action} is not possible right now.", action=meant[0]) if meant else ""


def _things_at(slots: list[tuple[_Slot, Box]], point: Point) -> tuple[Thing, ...]:
    return next((slot.things for slot, box in slots if box.holds(point)), ())
