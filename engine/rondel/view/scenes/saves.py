"""The save slots."""

from __future__ import annotations

from functools import partial

from rondel.errors import RondelError
from rondel.loader import Rules
from rondel.storage.saves import may_save
from rondel.storage.slots import AUTO, Slot, read_slots
from rondel.view import theme
from rondel.view.geometry import Box, centred
from rondel.view.scenes.base import BUTTON_HEIGHT, Director, Scene
from rondel.view.scenes.dialogs import DialogScene, Message, show_fault
from rondel.view.scenes.help import HelpScene
from rondel.view.scenes.starting import start_saved
from rondel.view.session import Session
from rondel.view.ui import Handler
from rondel.view.words import tr

_ROW = 64


class SavesScene(Scene):
    def __init__(self, director: Director, rules: Rules, session: Session | None) -> None:
        super().__init__(director)
        self.rules, self.session = rules, session
        self.slots = read_slots(rules)
        self.can_save = session is not None and session.script is None and may_save(session.game)

    def show_help(self) -> None:
        self.director.open(HelpScene(self.director, self.director.stage))

    def draw(self) -> None:
        box = centred(self.canvas.screen.centre, 780, 148 + len(self.slots) * (_ROW + 6))
        footer, room = self.ui.dialog(box, tr("Saved games")).cut_bottom(BUTTON_HEIGHT)
        for slot in self.slots:
            row, room = room.cut_top(_ROW, 6)
            self._draw_slot(slot, row)
        if self.session and not self.can_save:
            self.canvas.text(
                tr("These rules do not allow saving here."), room.cut_top(24)[0], theme.SMALL, theme.BAD, "centre"
            )
        self.button_row(footer, [(tr("Back"), self.go_back)])

    def _draw_slot(self, slot: Slot, box: Box) -> None:
        canvas = self.canvas
        canvas.plate(box, theme.WELL if slot.saved_at else theme.INK, theme.RAISED)
        buttons, room = box.inset(12, 8).cut_right(216, 8)
        heading, caption = room.cut_top(room.height / 2)
        canvas.text(
            tr("Autosave") if slot.name == AUTO else tr("Slot {number}", number=slot.name),
            heading,
            theme.BOLD,
            theme.ACCENT,
        )
        canvas.text(
            f"{slot.saved_at:%Y-%m-%d %H:%M}" if slot.saved_at else "", heading, theme.SMALL, theme.FAINT, "right"
        )
        canvas.text(slot.caption if slot.saved_at else tr("Empty"), caption, theme.SMALL, theme.MUTED)
        save, load = buttons.inset(0, 6).columns(2, 6)
        if self.can_save and slot.name != AUTO:
            self.ui.button(("save", slot.name), save, tr("Save"), partial(self._ask_to_save, slot))
        if slot.saved_at:
            self.ui.button(
                ("load", slot.name), load, tr("Load"), partial(start_saved, self.director, self.rules, slot.path)
            )

    def _ask_to_save(self, slot: Slot) -> None:
        if slot.saved_at is None:
            self._save(slot)
            return

        def replace() -> None:
            self.director.close()
            self._save(slot)

        buttons: list[tuple[str, Handler]] = [(tr("Replace"), replace), (tr("Go back"), self.director.close)]
        self.director.open(DialogScene(self.director, None, Message(tr("Replace it?"), slot.caption), buttons))

    def _save(self, slot: Slot) -> None:
        assert self.session
        try:
            self.session.save(slot.name)
        except RondelError as error:
            show_fault(self.director, None, tr("Not saved"), str(error))
        self.slots = read_slots(self.rules)
