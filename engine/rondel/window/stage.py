"""What all the panels of a game share, and the few things that several of them draw."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from rondel.language.operations import show
from rondel.play.appearance import Appearance, appearance
from rondel.play.session import Session
from rondel.rules.model import Stat
from rondel.runtime.runtime import Runtime
from rondel.runtime.state import Thing
from rondel.window import carrying, theme
from rondel.window.canvas import Canvas
from rondel.window.carrying import Carried, Zone
from rondel.window.geometry import Box, Point
from rondel.window.motion import Motion
from rondel.window.pictures import Pictures
from rondel.window.ui import Handler, Spot, Ui
from rondel.window.walking import Walk

_FRAMES_A_SECOND = 3


class Question(NamedTuple):
    """A warning, with what to do if the player goes ahead."""

    title: str
    text: str
    label: str
    go_ahead: Handler


@dataclass
class Stage:
    session: Session
    ui: Ui
    pictures: Pictures
    motion: Motion = field(default_factory=Motion)
    label_of_key: Callable[[str], str] = str  # as the player has bound it
    carried: Carried | None = None
    walk: Walk | None = None
    question: Question | None = None  # not yet asked
    target: int | None = None  # the thing that actions aim at
    zones: list[Zone] = field(default_factory=list)
    numbered: list[Handler] = field(default_factory=list)  # what the keys 1 to 9 do in this frame
    pickable: list[Handler] = field(default_factory=list)  # what they do if nothing is numbered
    numbers_are_taken: bool = False  # by the cards of a dialog, which is drawn later
    cards_are_numbered: bool = False  # while a dialog with such cards is drawn
    numbers_pick: bool = False  # whether `pickable` had the keys in the last frame
    airborne: list[tuple[str | None, Point]] = field(default_factory=list)  # sprites to draw over every panel
    anchored: set[int] = field(default_factory=set)  # the things whose places in `motion` hold in this frame
    returning: tuple[Carried, Point, float] | None = None  # a bad drop sliding home: from where, and since when

    @property
    def canvas(self) -> Canvas:
        return self.ui.canvas

    def begin_frame(self) -> None:
        self.numbers_pick = not self.numbered
        self.zones, self.numbered, self.pickable, self.airborne = [], [], [], []
        self.anchored = set()
        thing = self.session.thing(self.carried.thing) if self.carried else None
        if self.carried and not (thing and carrying.usable_drags(self.session, self.carried.drags, thing)):
            self.carried = None

    @property
    def targeted(self) -> Thing | None:
        return self.session.thing(self.target)

    def anchor(self, id_: int, centre: Point, size: float) -> None:
        """Notes where a thing is drawn, for its cues."""
        self.motion.places[id_] = (centre, size)
        self.anchored.add(id_)

    def number(self, press: Handler) -> int | None:
        """Gives the next number key to a handler, if one is left."""
        if self.numbers_are_taken:
            return None
        self.numbered.append(press)
        return len(self.numbered) if len(self.numbered) <= 9 else None

    def offer_target(self, spot: Spot) -> None:
        """A thing picked up by the keyboard jumps to the first place that is offered."""
        spot.is_target = True
        if self.ui.focus is not None and self.carried and not self.carried.aimed:
            self.ui.focus, self.carried.aimed = spot.key, True

    def put_down(self, point: Point) -> None:
        carried, self.carried = self.carried, None
        if carried is None:
            return
        zone = next((zone for zone in reversed(self.zones) if zone.box.holds(point)), None)
        self.motion.places[carried.thing] = (point, carried.home.height)
        if (
            zone is None
            or carried.home.holds(point)
            or not carrying.drop(self.session, carried, zone.panel, zone.values_at(point))
        ):
            self.returning = (carried, point, self.motion.now)

    def looks_of(self, thing: Thing) -> Appearance:
        return appearance(self.session, thing)

    def sprite_of(self, thing: Thing) -> str | None:
        return self.looks_of(thing).sprite

    def fill_of(self, thing: Thing, bar: Stat | None) -> tuple[float, float] | None:
        """A capped stat and its cap, if the thing has that stat."""
        if bar is None or bar.maximum is None or bar not in thing.kind.given:
            return None
        return thing.slots[bar.index] or 0, self.session.ask(Runtime.read, thing, bar.maximum, otherwise=0)

    def figure(
        self, id_: int, looks: Appearance, centre: Point, size: float, *, left: bool = False, opacity: float = 1
    ) -> None:
        """A thing in its present frame and pose."""
        pose = self.motion.pose(id_)
        frame = (
            int(self.motion.idle_time * _FRAMES_A_SECOND + id_ * 0.37)
            if self.pictures.form(looks.sprite) == "frames"
            else id_
        )
        x, y = centre[0] + pose.forward * size * (-1 if left else 1), centre[1] - pose.up * size
        for sprite in (looks.sprite, *looks.overlays):
            texture = self.pictures.texture(sprite, frame, mirrored=left, white=pose.flash)
            self.canvas.sprite(texture, (x, y), size, theme.faded(theme.WHITE, opacity))

    def portrait(self, looks: Appearance, centre: Point, size: float) -> None:
        """A thing standing still."""
        for sprite in (looks.sprite, *looks.overlays):
            self.canvas.sprite(self.pictures.texture(sprite), centre, size)

    def status_icons(self, thing: Thing, start: Point, size: float, step: Point) -> None:
        visible = [condition for condition in thing.statuses if condition.status.sprite]
        for index, condition in enumerate(visible[:4]):
            x, y = start[0] + index * step[0], start[1] + index * step[1]
            self.canvas.sprite(self.pictures.texture(condition.status.sprite), (x, y), size)
            if condition.left is not None and size >= 32:
                corner = Box(x - size / 2, y + 2, size + 2, 16)
                self.canvas.text(show(condition.left), corner, theme.SMALL_BOLD, align="right", shadow=True)
