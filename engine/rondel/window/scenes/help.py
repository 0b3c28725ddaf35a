"""Help: the game's own topics, and every key."""

from __future__ import annotations

from collections.abc import Iterator

from rondel.play.words import tr
from rondel.rules.presentation.panels import ActionsPanel, BoardPanel, ContainerPanel
from rondel.rules.presentation.screens import HelpPage
from rondel.window import theme
from rondel.window.geometry import Box, centred
from rondel.window.scenes.base import BUTTON_HEIGHT, Director, Scene
from rondel.window.stage import Stage
from rondel.window.ui import Handler

_PICTURE = 60
_KEYS_WIDTH = 430
_KEY_ROW = 26
_WIDTH, _TALLEST = 1160, 690
_FRAME = 116  # the heading, the buttons and the margins


class HelpScene(Scene):
    def __init__(self, director: Director, stage: Stage | None) -> None:
        super().__init__(director)
        self.stage, self.page = stage, 0

    def show_help(self) -> None:
        self.go_back()

    def draw(self) -> None:
        topics = self._pages(Box(0, 0, _WIDTH - 36 - _KEYS_WIDTH - 28, _TALLEST - _FRAME))
        needed = max(
            len(list(self.key_rows())) * _KEY_ROW + 20, *(box.bottom for page in topics for _, _, box in page), 0
        )
        box = centred(self.canvas.screen.centre, _WIDTH, min(_TALLEST, needed + _FRAME + 1))
        room = self.ui.dialog(box, tr("How to play"))
        footer, room = room.cut_bottom(BUTTON_HEIGHT, 10)
        keys, room = room.cut_right(_KEYS_WIDTH, 28)
        self._draw_keys(keys)
        pages = self._pages(room)
        buttons: list[tuple[str, Handler]] = [(tr("Back"), self.go_back)]
        if len(pages) > 1:
            buttons.append(
                (tr("More ({page} of {pages})", page=self.page % len(pages) + 1, pages=len(pages)), self._turn_page)
            )
        self.button_row(footer, buttons)
        for topic, text, box in pages[self.page % len(pages)]:
            picture, box = box.cut_left(_PICTURE)
            if topic.sprite and self.stage:
                self.canvas.sprite(self.stage.pictures.texture(topic.sprite), (picture.x + 24, picture.y + 26), 48)
            heading, box = box.cut_top(theme.BOLD.leading + 2)
            self.canvas.text(topic.title, heading, theme.BOLD, theme.ACCENT)
            self.canvas.paragraph(text, box, self.ui.prose(theme.BODY))

    def _turn_page(self) -> None:
        self.page += 1

    def _pages(self, whole: Box) -> list[list[tuple[HelpPage, str, Box]]]:
        pages: list[list[tuple[HelpPage, str, Box]]] = [[]]
        room = whole
        for topic in self.stage.session.interface.help if self.stage else ():
            text = self.stage.session.text(topic.text) if self.stage else ""
            lines = len(self.canvas.wrap(text, self.ui.prose(theme.BODY), whole.width - _PICTURE))
            height = min(max(52, (lines + 1) * self.ui.prose(theme.BODY).leading + 2), whole.height)
            if height > room.height:
                pages.append([])
                room = whole
            box, room = room.cut_top(height, 16)
            pages[-1].append((topic, text, box))
        return pages

    def _draw_keys(self, box: Box) -> None:
        self.canvas.plate(box, theme.INK, theme.WELL)
        jobs, room = dict[str, list[str]](), box.inset(14, 10)
        for names, text in self.key_rows():
            jobs.setdefault(names, []).append(text)
        keys = [(names * (not index), text) for names, texts in jobs.items() for index, text in enumerate(texts)]
        height = min(_KEY_ROW, room.height / len(keys))
        for names, text in keys:
            row, room = room.cut_top(height)
            left, right = row.cut_left(150, 8)
            self.canvas.text(names, left, theme.SMALL_BOLD, theme.ACCENT)
            self.canvas.text(text, right, theme.SMALL)

    def key_rows(self) -> Iterator[tuple[str, str]]:
        label = self.director.bindings.label
        if self.stage:
            interface = self.stage.session.interface
            panels = [panel for screen in interface.screens for panel in screen.panels]
            yield from ((", ".join(map(label, key.names)), key.text) for key in interface.keys)
            if any(isinstance(panel, BoardPanel) and panel.walk for panel in panels):
                yield tr("Click"), tr("Walk there")
            if any(isinstance(panel, ActionsPanel) for panel in panels):
                yield tr("1 to 9"), tr("Press a numbered button")
            if any(isinstance(panel, ContainerPanel) and panel.drag for panel in panels):
                yield tr("Drag, or click twice"), tr("Pick a thing up and put it down")
                yield tr("Right-click"), tr("Use a thing at once")
            if any(isinstance(panel, ContainerPanel) and panel.style.endswith("cards") for panel in panels):
                yield tr("1 to 9"), tr("Pick up a card")
            if interface.timer:
                yield label("SPACE"), tr("Pause")
                yield self.director.bindings.renamed(tr("+ and -"), "PLUS", "MINUS"), tr("Faster and slower")
            if interface.autopilot:
                yield label("P"), tr("Autopilot: if safe, on or off") if interface.autopilot.safe else tr("Autopilot")
            if interface.can_undo:
                yield f"{label('U')}, {label('BACKSPACE')}", tr("Take back a move")
            if interface.has_line_up_in_dialog:
                yield f"{label('LEFT')}, {label('RIGHT')}", tr("Aim")
            if interface.has_dialog_over_board:
                yield label("V"), tr("See the board behind a dialog")
            yield tr("Hold Shift"), tr("Show the rest of a tooltip")
            yield label("F2"), tr("Codex")
        yield tr("Tab, then arrows"), tr("Move between buttons and slots")
        yield "Enter", tr("Press, pick up or put down")
        yield "Esc", tr("Cancel, or open the menu")
        yield label("M"), tr("Sound on or off")
        yield "F11", tr("Full screen")
        yield tr("F1 or ?"), tr("This help")
