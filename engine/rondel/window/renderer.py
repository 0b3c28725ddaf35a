"""Draws a game: every panel in its area, a dialog over the board, and whatever floats above them."""

from __future__ import annotations

from rondel.play.words import tr
from rondel.rules.presentation.screens import Screen
from rondel.rules.presentation.sprites import read_colour
from rondel.runtime.log import Cue
from rondel.window import floating, layout, theme
from rondel.window.banners import Banners
from rondel.window.geometry import Box, Point, between, centred
from rondel.window.key_guard import KeyGuard
from rondel.window.layout import View
from rondel.window.panels import VIEWS
from rondel.window.panels.board import BoardView
from rondel.window.panels.line_up import LineUpView
from rondel.window.spare_screens import can_answer, spare_screens
from rondel.window.stage import Stage
from rondel.window.ui import Spot

_DIALOG_WIDTH = 900
_HINT_WIDTH = 760
_LINGER_SECONDS = 0.8
_RETURN_SECONDS = 0.2
_BURST_SECONDS = 0.45
_TITLE_HEIGHT = 38
_PEEK_WIDTH = 166


class Renderer:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.session, self.canvas = stage, stage.session, stage.canvas
        self._spare = spare_screens(self.session.ruleset)
        screens = (*self.session.interface.screens, *self._spare.values())
        self.views = {panel: VIEWS[type(panel)](panel, stage) for screen in screens for panel in screen.panels}
        self.main = self.canvas.screen
        self._dialog: tuple[Screen, str, list[tuple[View, Box]], Box] | None = None
        self._closes_at: float | None = None
        self._in_dialog: set[int] = set()  # the things that it shows
        self._shows_board = False
        self._hint_is_low = False
        self.is_peeking = False  # the dialog is put aside, so that the board can be seen
        self.peek_tip = ""
        self.banners = Banners(stage)
        self.key_guard = KeyGuard()
        self._asked: tuple[Screen | None, object] | None = None  # the last frame's dialog, and its choice

    @property
    def holds_the_timer(self) -> bool:
        return self.is_lingering or self.stage.motion.is_holding or self.banners.are_pending

    @property
    def can_peek(self) -> bool:
        return self._shows_board and self._dialog is not None and not self.is_lingering

    def aim(self, step: int) -> bool:
        """Moves the target of a dialog's line-up, and returns whether it did."""
        return not self.is_peeking and any(view.aim(step) for view in self._line_ups)

    @property
    def _line_ups(self) -> list[LineUpView]:
        """Those of the dialog."""
        return [view for view, _ in self._dialog[2] if isinstance(view, LineUpView)] if self._dialog else []

    def switch_peeking(self) -> None:
        self.is_peeking, self.stage.carried = self.can_peek and not self.is_peeking, None

    @property
    def is_lingering(self) -> bool:
        """A line-up stays a moment after its screen has closed, for the last blows."""
        return self._closes_at is not None

    def hurry(self) -> None:
        """Passes what only waits to be seen. The click or key that does this still does its own job."""
        self.banners.pass_one()
        if self.is_lingering:
            self._close_dialog()

    def _close_dialog(self) -> None:
        for view in self._line_ups:
            self.stage.motion.end_scene(self._in_dialog)
            view.reset()
            view.frozen = False
        self._dialog = self._closes_at = None
        self.is_peeking = False

    def _showing(self, screens: list[Screen], area: str) -> list[View]:
        panels = (panel for screen in screens for panel in screen.panels if panel.area == area)
        return [self.views[panel] for panel in panels if self.session.holds(panel.when)]

    def draw(self, controls_width: float) -> Box:
        """Gives the right end of the top strip, which is left free for the window's own controls."""
        canvas = self.canvas
        self.stage.begin_frame()
        screens = [screen for screen in self.session.interface.screens if self.session.holds(screen.when)]
        if (choice := self.session.runtime.choice) and not can_answer(self.session, screens, choice.name):
            screens.append(self._spare[choice.name])
        side, bottom = self._showing(screens, "side"), self._showing(screens, "bottom")
        areas = layout.divide(canvas.screen, side, bottom)
        self.main = areas.main
        main = self._showing(screens, "main")
        self._shows_board = any(isinstance(view, BoardView) for view in main)
        self._lay_out_dialog(screens)
        in_dialog = self._dialog[2] if self._dialog and not self.is_peeking else ()
        self.stage.numbers_are_taken = any(view.takes_numbers for view, _ in in_dialog)
        _draw_all(layout.stack(main, areas.main))
        for box, edge in ((areas.bottom, Box.cut_top), (areas.side, Box.cut_left), (areas.top, Box.cut_bottom)):
            if box:
                canvas.fill(box, theme.PANEL)
                canvas.fill(edge(box, 2)[0], theme.RAISED)
        if areas.bottom:
            _draw_all(list(zip(bottom, areas.bottom.inset(10, 8).columns(len(bottom), 16), strict=True)))
        if areas.side:
            _draw_all(layout.stack(side, areas.side.inset(12, 10)))
        controls, strip = areas.top.cut_bottom(2)[1].inset(8, 0).cut_right(controls_width, layout.GAP)
        _draw_all(layout.strip(self._showing(screens, "top"), strip))
        self.stage.cards_are_numbered, self.stage.numbers_are_taken = self.stage.numbers_are_taken, False
        buttons = self._draw_dialog()
        self.stage.cards_are_numbered = False
        self._draw_hint(self._showing(screens, "hint"))
        self._draw_cues()
        self.banners.draw(self.main, buttons)
        self._draw_airborne()
        return controls

    def _lay_out_dialog(self, screens: list[Screen]) -> None:
        screen = next((screen for screen in reversed(screens) if self._showing([screen], "dialog")), None)
        screen = None if self.session.is_over or self.session.is_rushing else screen
        if self.banners.have_an_entrance and not self._line_ups:  # a fight that is under way is not broken off
            screen = None
        if self._dialog and self._dialog[0] is not screen:
            self._see_out()
        self._guard_if_new(None if self.is_lingering else screen)
        if screen and not self.is_lingering:
            views, width = self._showing([screen], "dialog"), min(_DIALOG_WIDTH, self.main.width - 24)
            title = self.session.text(screen.title)
            heading = _TITLE_HEIGHT * bool(title or self._shows_board)
            height = min(layout.stack_height(views, width - 36) + 28 + heading, self.main.height - 12)
            box = centred(self.main.centre, width, height)
            self._dialog = (screen, title, layout.stack(views, box.inset(18, 14).cut_top(heading)[1]), box)

    def _guard_if_new(self, screen: Screen | None) -> None:
        """A dialog that asks again is new too, but the turns of a line-up are all one dialog."""
        asked, choice = self._asked, self.session.runtime.choice
        self._asked = (screen, choice)
        if screen and asked:
            takes_turns = any(isinstance(view, LineUpView) for view in self._showing([screen], "dialog"))
            if asked[0] is not screen or (asked[1] is not choice and not takes_turns):
                self.key_guard.start()
            if asked[0] is not screen:
                self.stage.ui.focus = None  # it was on what the dialog covers

    def _draw_dialog(self) -> list[Box]:
        """Returns the places of its buttons and cards."""
        stage, ui, self._in_dialog = self.stage, self.stage.ui, set()
        if self._dialog is None:
            return []
        (_, title, placed, box), first_spot = self._dialog, len(ui.spots)
        if not self.is_peeking:
            self.canvas.fill(self.main, theme.faded(theme.INK, 0.55))
            ui.add(Spot("veil", self.main))
            ui.dialog(box)
            self._draw_title(box, title)
            anchored, pickable, stage.anchored, stage.pickable = stage.anchored, stage.pickable, set(), []
            _draw_all([each for each in placed if isinstance(each[0], LineUpView) or not self.is_lingering])
            self._in_dialog, stage.anchored = stage.anchored, stage.anchored | anchored
            stage.pickable = stage.pickable or pickable
        if self.can_peek:
            self._draw_peek_button(box)
        return [spot.box for spot in ui.spots[first_spot:] if (spot.click or spot.tip) and not spot.is_figure]

    def _draw_title(self, dialog: Box, title: str) -> None:
        """A long one moves over for the button at its left."""
        row = dialog.inset(18, 14).cut_top(28)[0]
        if self._shows_board and self.canvas.width_of(title, theme.HEADING) > row.width - 2 * _PEEK_WIDTH:
            row = row.cut_left(_PEEK_WIDTH)[1]
        self.canvas.text(title, row, theme.HEADING, theme.ACCENT, "centre")

    def _draw_peek_button(self, dialog: Box) -> None:
        """Once the dialog is put aside, its button moves to the corner, off the board."""
        label = tr("Back to the choice") if self.is_peeking else tr("See the board")
        width = min(self.canvas.width_of(label, self.stage.ui.prose(theme.SMALL_BOLD)) + 24, _PEEK_WIDTH - 6)
        corner = self.main.inset(8) if self.is_peeking else dialog.inset(18, 12)
        box = corner.cut_top(30)[0].cut_left(width)[0]
        self.stage.ui.button("peek", box, label, self.switch_peeking, main=self.is_peeking, tip=self.peek_tip)

    def _see_out(self) -> None:
        motion, line_ups = self.stage.motion, self._line_ups
        if self._closes_at is None:
            # A player who is pressing keys needs as long at any speed to see that the fight is over.
            is_watching = self.session.is_piloted or self.session.script is not None
            self._closes_at = motion.settles_at + _LINGER_SECONDS / (self.session.speed if is_watching else 1)
        for view in line_ups:
            view.frozen = True
        if not line_ups or self.is_peeking or motion.now >= self._closes_at:
            self._close_dialog()

    @property
    def dialog_box(self) -> Box | None:
        return self._dialog[3] if self._dialog and not self.is_peeking else None

    def _draw_hint(self, hints: list[View]) -> None:
        if not hints or self.session.is_over or self.session.script is not None:
            return
        width = min(_HINT_WIDTH, self.main.width - 24)
        room, height = self.main.inset((self.main.width - width) / 2, 6), hints[0].height(width - 28) + 16
        places = room.cut_top(height)[0], room.cut_bottom(height)[0]
        high, low = map(self._hidden_by, places)
        self._hint_is_low = not self.dialog_box and (self._hint_is_low if high == low else low < high)
        box = places[self._hint_is_low]
        self.canvas.plate(box, theme.faded(theme.INK, 0.94), theme.SKY)
        hints[0].draw(box.inset(14, 8))

    def _hidden_by(self, box: Box) -> int:
        """How many figures a hint would cover there. The tile that a carried thing is over counts for more."""
        stage, spot = self.stage, self.stage.ui.active()
        figures = (stage.motion.places[id_][0] for id_ in stage.anchored - {self.session.runtime.player.id})
        is_aimed_at = bool(stage.carried and spot and spot.is_target and box.overlap(spot.box))
        return sum(map(box.inset(0, -16).holds, figures)) + len(stage.anchored) * is_aimed_at

    def _place_of(self, cue: Cue) -> tuple[Point, float] | None:
        """Where a cue plays, and the size of the figure there. None if a dialog hides the place."""
        camera = next((view.camera for view in self.views.values() if isinstance(view, BoardView)), None)
        place = self.stage.motion.places.get(cue.thing or 0)
        if cue.thing not in self.stage.anchored and cue.position and camera:
            place = camera.cell_box(*cue.position).centre, camera.tile
        dialog = self.dialog_box
        return None if place and dialog and dialog.holds(place[0]) and cue.thing not in self._in_dialog else place

    def _draw_cues(self) -> None:
        motion = self.stage.motion
        for cue, start in motion.playing:
            if cue.sprite and 0 <= (age := motion.now - start) < _BURST_SECONDS and (place := self._place_of(cue)):
                texture = self.stage.pictures.texture(cue.sprite, int(3 * age / _BURST_SECONDS))
                self.canvas.sprite(texture, place[0], place[1] * 2)
        self._draw_floats()

    def _draw_floats(self) -> None:
        """The newest is drawn first, and older ones move up out of its way."""
        motion, canvas, drawn = self.stage.motion, self.canvas, list[Box]()
        bounds = canvas.screen.cut_top(layout.TOP_HEIGHT)[1]
        for each in sorted(motion.floats.all, key=lambda each: -each.start):
            if each.start > motion.now or (place := self._place_of(each.cue)) is None:
                continue
            ((x, y), size), share = place, (motion.now - each.start) / floating.SECONDS
            style = theme.NUMBER if size > 56 else theme.BOLD
            # In a line-up it starts at the chest, since the figure's badges are over its head.
            rise = size * (0.55 if size <= 56 else -0.1) + 44 * share * (not motion.reduced)
            width = min(canvas.width_of(each.text, style) + 8, 400)
            box = centred((x, y - rise), width, style.size + 2).moved_into(bounds)
            for other in sorted(drawn, key=lambda other: -other.y):
                box = box._replace(y=other.y - box.height) if box.overlap(other) else box
            if box.y >= bounds.y:
                drawn.append(box)
                colour = read_colour(each.cue.colour) if each.cue.colour else theme.TEXT
                opacity = min(1, 3 * (1 - share))
                canvas.fill(box, theme.faded(theme.INK, 0.8 * opacity))
                canvas.text(each.text, box, style, theme.faded(colour, opacity), "centre")

    def _draw_airborne(self) -> None:
        stage, ui = self.stage, self.stage.ui
        if stage.carried and (thing := self.session.thing(stage.carried.thing)):
            focused = ui.active() if ui.focus is not None else None
            stage.airborne.append((stage.sprite_of(thing), focused.box.centre if focused else ui.pointer))
        if stage.returning:
            carried, start, began = stage.returning
            share, thing = (stage.motion.now - began) / _RETURN_SECONDS, self.session.thing(carried.thing)
            if share < 1 and thing:
                stage.airborne.append((stage.sprite_of(thing), between(start, carried.home.centre, share)))
            else:
                stage.returning = None
        for sprite, centre in stage.airborne:
            self.canvas.sprite(stage.pictures.texture(sprite), centre, 48)


def _draw_all(placed: list[tuple[View, Box]]) -> None:
    for view, box in placed:
        view.draw(box)
