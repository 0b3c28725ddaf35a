"""The window's own buttons and banners over a game."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from rondel.play.autopilot import OFF, ON, SAFE, Autopilot
from rondel.play.session import SPEEDS, Session
from rondel.play.words import tr
from rondel.rules.presentation.sprites import Colour
from rondel.window import theme
from rondel.window.bindings import Bindings
from rondel.window.canvas import Canvas
from rondel.window.geometry import Box, centred
from rondel.window.ui import Handler, Ui

_GAP = 4
_MOST_BANNER_LINES = 3


class Control(NamedTuple):
    key: str
    label: str
    width: float
    click: Handler
    tip: str
    chosen: bool = False


def pilot_label(pilot: Autopilot) -> str:
    return {OFF: tr("Auto: off"), SAFE: tr("Auto: if safe"), ON: tr("Auto: on")}[pilot.mode]


def game_controls(session: Session, bindings: Bindings) -> Iterator[Control]:
    if session.pilot and session.script is None:
        if SAFE in session.pilot.modes:
            tip = bindings.renamed(tr("The autopilot: only when it is safe, always, or never (P)"), "P")
        else:
            tip = bindings.renamed(tr("The autopilot, on or off (P)"), "P")
        yield Control(
            "autopilot", pilot_label(session.pilot), 100, session.next_pilot_mode, tip, session.pilot.mode == ON
        )
    if session.has_clock:
        tip = bindings.renamed(tr("Pause (Space)"), "SPACE")
        yield Control("pause", "II", 28, session.switch_pause, tip, session.paused)
        for speed in SPEEDS:
            tip = bindings.renamed(tr("Speed {speed} (+ and -)", speed=speed), "PLUS", "MINUS")
            chosen = session.speed == speed and not session.paused
            yield Control(
                f"speed {speed}",
                f"{speed}\u00d7",
                36 if speed > 9 else 30,
                partial(session.set_speed, speed),
                tip,
                chosen,
            )
    if session.interface.can_undo and session.script is None:
        yield Control("undo", tr("Undo"), 60, session.undo, bindings.renamed(tr("Take back a move (U)"), "U"))


def width_of(controls: list[Control]) -> float:
    return sum(control.width + _GAP for control in controls)


def draw_controls(ui: Ui, controls: list[Control], strip: Box) -> None:
    for control in controls:
        place, strip = strip.cut_left(control.width, _GAP)
        ui.button(("control", control.key), place, control.label, control.click, chosen=control.chosen, tip=control.tip)


def draw_banner(canvas: Canvas, area: Box, y: float, text: str, edge: Colour) -> None:
    """It grows upward for a long text, such as a fault with the path of its file."""
    lines = min(len(canvas.wrap(text, theme.BOLD, area.width - 48)), _MOST_BANNER_LINES)
    width, extra = min(canvas.width_of(text, theme.BOLD) + 32, area.width - 16), (lines - 1) * theme.BOLD.leading
    box = centred((area.centre[0], y - extra / 2), width, 34 + extra)
    canvas.plate(box, theme.faded(theme.INK, 0.92), edge)
    canvas.paragraph(text, box.inset(12, (34 - theme.BOLD.leading) / 2), theme.BOLD, align="centre")
