"""Small dialogs: a question or message with a row of buttons."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rondel.play.words import tr
from rondel.rules.presentation.sprites import Colour
from rondel.window import theme
from rondel.window.canvas import Canvas
from rondel.window.geometry import Box, centred
from rondel.window.scenes.base import BUTTON_HEIGHT, Director, Scene
from rondel.window.scenes.help import HelpScene
from rondel.window.stage import Stage
from rondel.window.theme import Style
from rondel.window.ui import Handler

_MONOSPACED = Style("Mono_Regular", 14)
_PICTURE = 96


@dataclass
class Message:
    title: str
    text: str = ""
    colour: Colour = theme.ACCENT
    is_diagnostic: bool = False  # its carets must line up
    sprite: str | None = None  # of the stage's game


class DialogScene(Scene):
    def __init__(
        self, director: Director, stage: Stage | None, message: Message, buttons: Sequence[tuple[str, Handler]] = ()
    ) -> None:
        super().__init__(director)
        self.stage, self.message = stage, message
        self.buttons = buttons or [(tr("Close"), self.go_back)]

    def show_help(self) -> None:
        self.director.open(HelpScene(self.director, self.stage))

    def draw(self) -> None:
        canvas, message = self.canvas, self.message
        style, heading = (
            (_MONOSPACED, theme.HEADING) if message.is_diagnostic else (self.ui.prose(theme.BODY), theme.TITLE)
        )
        width = 1120 if message.is_diagnostic else max(680, 180 * len(self.buttons) + 40)
        text = min(len(canvas.wrap(message.text, style, width - 76)) * style.leading, 500) if message.text else 0
        height = heading.leading + text + BUTTON_HEIGHT + 76 + (_PICTURE + 8 if message.sprite else 0)
        room = self.ui.dialog(centred(canvas.screen.centre, width, min(height, canvas.screen.height - 8))).inset(0, 6)
        if message.sprite and self.stage:
            picture, room = room.cut_top(_PICTURE, 8)
            canvas.sprite(self.stage.pictures.texture(message.sprite), picture.centre, _PICTURE)
        title, room = room.cut_top(heading.leading, 8)
        canvas.text(message.title, title, heading, message.colour, "centre")
        footer, room = room.cut_bottom(BUTTON_HEIGHT, 20)
        canvas.paragraph(message.text, room.inset(20, 0), style, align="left" if message.is_diagnostic else "centre")
        self.button_row(footer, self.buttons)


def show_fault(director: Director, stage: Stage | None, title: str, text: str) -> None:
    director.open(DialogScene(director, stage, Message(title, text, theme.BAD, is_diagnostic=True)))


def draw_fault_over(canvas: Canvas, area: Box, title: str, text: str) -> None:
    """Unlike a dialog, this lets the game go on underneath."""
    lines = len(canvas.wrap(text, _MONOSPACED, area.width - 48))
    box = area.inset(10).cut_top(min(lines * _MONOSPACED.leading + 52, area.height * 0.6))[0]
    canvas.plate(box, theme.faded(theme.INK, 0.96), theme.BAD)
    heading, room = box.inset(14, 10).cut_top(24, 6)
    canvas.text(title, heading, theme.BOLD, theme.BAD)
    canvas.paragraph(text, room, _MONOSPACED)
