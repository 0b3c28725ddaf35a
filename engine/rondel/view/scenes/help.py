"""Help: the game's own topics, and every key."""

from __future__ import annotations

from collections.abc import Iterator

from rondel.rules.panels import ActionsPanel, ContainerPanel
from rondel.rules.screens import HelpPage
from rondel.view import theme
from rondel.view.geometry import Box, centred
from rondel.view.scenes.base import BUTTON_HEIGHT, Director, Scene
from rondel.view.stage import Stage
from rondel.view.ui import Handler

_PICTURE = 60
_KEYS_WIDTH = 400


class HelpScene(Scene):
    def __init__(self, director: Director, stage: Stage | None) -> None:
        super().__init__(director)
        self.stage, self.page = stage, 0

    def show_help(self) -> None:
        self.go_back()

    def draw(self) -> None:
        room = self.ui.dialog(centred(self.canvas.screen.centre, 1160, 672), "How to play")
        footer, room = room.cut_bottom(BUTTON_HEIGHT, 10)
        keys, room = room.cut_right(_KEYS_WIDTH, 28)
        self._draw_keys(keys)
        pages = self._pages(room)
        buttons: list[tuple[str, Handler]] = [("Back", self.go_back)]
        if len(pages) > 1:
            buttons.append((f"Next page ({self.page % len(pages) + 1} of {len(pages)})", self._turn_page))
        self.button_row(footer, buttons)
        for topic, text, box in pages[self.page % len(pages)]:
            picture, box = box.cut_left(_PICTURE)
            if topic.sprite and self.stage:
                self.canvas.sprite(self.stage.pictures.texture(topic.sprite), (picture.x + 24, picture.y + 26), 48)
            heading, box = box.cut_top(theme.BOLD.leading + 2)
            self.canvas.text(topic.title, heading, theme.BOLD, theme.GOLD)
            self.canvas.paragraph(text, box, theme.BODY)

    def _turn_page(self) -> None:
        self.page += 1

    def _pages(self, whole: Box) -> list[list[tuple[HelpPage, str, Box]]]:
        pages: list[list[tuple[HelpPage, str, Box]]] = [[]]
        room = whole
        for topic in self.stage.session.interface.help if self.stage else ():
            text = self.stage.session.text(topic.text) if self.stage else ""
            lines = len(self.canvas.wrap(text, theme.BODY, whole.width - _PICTURE))
            height = min(max(52, (lines + 1) * theme.BODY.leading + 2), whole.height)
            if height > room.height:
                pages.append([])
                room = whole
            box, room = room.cut_top(height, 16)
            pages[-1].append((topic, text, box))
        return pages

    def _draw_keys(self, box: Box) -> None:
        self.canvas.plate(box, theme.INK, theme.WELL)
        keys, room = list(self._keys()), box.inset(14, 10)
        height = min(27, room.height / len(keys))
        for names, text in keys:
            row, room = room.cut_top(height)
            left, right = row.cut_left(150, 8)
            self.canvas.text(names, left, theme.SMALL_BOLD, theme.GOLD)
            self.canvas.text(text, right, theme.SMALL)

    def _keys(self) -> Iterator[tuple[str, str]]:
        if self.stage:
            interface = self.stage.session.interface
            panels = [panel for screen in interface.screens for panel in screen.panels]
            yield from (
                (", ".join(name.replace("_", " ").title() for name in key.names), key.text) for key in interface.keys
            )
            if any(isinstance(panel, ActionsPanel) for panel in panels):
                yield "1 to 9", "Press a numbered button"
            if any(isinstance(panel, ContainerPanel) and panel.drag for panel in panels):
                yield "Drag, or click twice", "Pick a thing up and put it down"
                yield "Right-click", "Use a thing at once"
            if any(isinstance(panel, ContainerPanel) and panel.drag and panel.style == "cards" for panel in panels):
                yield "1 to 9", "Pick up a card"
            if interface.timer:
                yield "Space", "Pause"
                yield "+ and -", "Faster and slower"
            if interface.autopilot:
                yield "P", "Autopilot on or off"
            if interface.can_undo:
                yield "U, Backspace", "Take back a move"
        yield "Tab, then arrows", "Move between buttons and slots"
        yield "Enter", "Press, pick up or put down"
        yield "Esc", "Cancel, or open the menu"
        yield "M", "Sound on or off"
        yield "F11", "Full screen"
        yield "F1 or ?", "This help"
