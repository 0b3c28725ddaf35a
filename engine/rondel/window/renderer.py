"""Draws a game: every panel in its area, a dialog over the board, and whatever floats above them."""

from __future__ import annotations

from rondel.rules.presentation.screens import Screen
from rondel.rules.presentation.sprites import read_colour
from rondel.window import layout, theme
from rondel.window.geometry import Box, between, centred
from rondel.window.layout import View
from rondel.window.motion import FLOAT_SECONDS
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


class Renderer:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.session, self.canvas = stage, stage.session, stage.canvas
        self._spare = spare_screens(self.session.ruleset)
        screens = (*self.session.interface.screens, *self._spare.values())
        self.views = {panel: VIEWS[type(panel)](panel, stage) for screen in screens for panel in screen.panels}
        self.main = self.canvas.screen
        self._dialog: tuple[Screen, str, list[tuple[View, Box]], Box] | None = None
        self._closes_at: float | None = None

    @property
    def is_lingering(self) -> bool:
        """A line-up stays a moment after its screen has closed, for the last blows."""
        return self._closes_at is not None

    def stop_lingering(self) -> None:
        for view in self.views.values():
            if isinstance(view, LineUpView):
                view.reset()
                view.frozen = False
        self._dialog = self._closes_at = None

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
        _draw_all(layout.stack(self._showing(screens, "main"), areas.main))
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
        self._draw_dialog(screens)
        self._draw_hint(self._showing(screens, "hint"))
        self._draw_cues()
        self._draw_airborne()
        return controls

    def _draw_dialog(self, screens: list[Screen]) -> None:
        screen = next((screen for screen in reversed(screens) if self._showing([screen], "dialog")), None)
        screen = None if self.session.is_over or self.session.is_rushing else screen
        if self._dialog and self._dialog[0] is not screen:
            self._see_out()
        if screen and not self.is_lingering:
            views, width = self._showing([screen], "dialog"), min(_DIALOG_WIDTH, self.main.width - 24)
            title = self.session.text(screen.title)
            height = min(layout.stack_height(views, width - 36) + 28 + 38 * bool(title), self.main.height - 12)
            box = centred(self.main.centre, width, height)
            self._dialog = (screen, title, layout.stack(views, box.inset(18, 14).cut_top(38 * bool(title))[1]), box)
        if self._dialog:
            _, title, placed, box = self._dialog
            self.canvas.fill(self.main, theme.faded(theme.INK, 0.55))
            self.stage.ui.add(Spot("veil", self.main))
            self.stage.ui.dialog(box, title)
            _draw_all(
                [(view, place) for view, place in placed if isinstance(view, LineUpView) or not self.is_lingering]
            )

    def _see_out(self) -> None:
        assert self._dialog
        motion = self.stage.motion
        line_ups = [view for view, _ in self._dialog[2] if isinstance(view, LineUpView)]
        if self._closes_at is None:
            self._closes_at = motion.settles_at + _LINGER_SECONDS / self.session.speed
        for view in line_ups:
            view.frozen = True
        if not line_ups or motion.now >= self._closes_at:
            self.stop_lingering()

    @property
    def dialog_box(self) -> Box | None:
        return self._dialog[3] if self._dialog else None

    def _draw_hint(self, hints: list[View]) -> None:
        if not hints or self.session.is_over or self.session.script is not None:
            return
        width = min(_HINT_WIDTH, self.main.width - 24)
        height = hints[0].height(width - 28) + 16
        box = centred((self.main.centre[0], self.main.y + 6 + height / 2), width, height)
        self.canvas.plate(box, theme.faded(theme.INK, 0.94), theme.SKY)
        hints[0].draw(box.inset(14, 8))

    def _draw_cues(self) -> None:
        motion, canvas = self.stage.motion, self.canvas
        camera = next((view.camera for view in self.views.values() if isinstance(view, BoardView)), None)
        for cue, start in motion.playing:
            age, place = motion.now - start, motion.places.get(cue.thing or 0)
            if cue.thing not in self.stage.anchored and cue.position and camera:
                place = camera.cell_box(*cue.position).centre, camera.tile
            if age < 0 or place is None:
                continue
            (x, y), size = place
            if cue.sprite and age < _BURST_SECONDS:
                canvas.sprite(self.stage.pictures.texture(cue.sprite, int(3 * age / _BURST_SECONDS)), (x, y), size * 2)
            if cue.text:
                share = age / FLOAT_SECONDS
                colour = theme.faded(read_colour(cue.colour) if cue.colour else theme.TEXT, 3 * (1 - share))
                box = centred((x, max(y - size * 0.4 - 56 * share * (not motion.reduced), layout.TOP_HEIGHT)), 400, 24)
                canvas.text(cue.text, box, theme.NUMBER if size > 56 else theme.BOLD, colour, "centre", shadow=True)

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
