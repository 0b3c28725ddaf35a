"""The list of a game's saves: the player's slots, and each run."""

from __future__ import annotations

import math
from functools import partial

from rondel.errors import RondelError
from rondel.play.session import Session
from rondel.play.words import tr
from rondel.storage.catalog import PackCatalog, is_library
from rondel.storage.folders import user_folder
from rondel.storage.sharing import share
from rondel.storage.slots import SLOTS, Slot, delete, read_slot, saves_of, slot_file
from rondel.storage.stored_rules import StoredPacks
from rondel.window import theme
from rondel.window.geometry import Box, centred
from rondel.window.scenes.base import BUTTON_HEIGHT, Director, Scene
from rondel.window.scenes.dialogs import DialogScene, Message, show_fault
from rondel.window.scenes.help import HelpScene
from rondel.window.scenes.starting import start_saved
from rondel.window.ui import Handler, Line, Spot

_ROW = 76
_ROWS_ON_A_PAGE = 6


class SavesScene(Scene):
    def __init__(self, director: Director, game_id: str, session: Session | None, done: Handler | None = None) -> None:
        super().__init__(director)
        self.game_id, self.session, self.done = game_id, session, done
        self.catalog = PackCatalog(director.preferences)
        self.can_save = session is not None and session.can_save
        self.page = 0
        self._list()

    def _list(self) -> None:
        self.writable = [slot_file(self.session.rules, name) for name in SLOTS] if self.session else []
        others = saves_of(self.game_id, {game.id for game in self.catalog.games})
        self.slots = [*map(read_slot, self.writable), *(slot for slot in others if slot.path not in self.writable)]
        self._differences: dict[str, str] = {}

    def _what_differs(self, slot: Slot) -> str:
        """Between its packs and the present ones."""
        if slot.file is None:
            return tr("This save cannot be read. Load says why.") if slot.saved_at else ""
        if slot.file.rules.pinned:
            return tr("It goes on by the rules that it was saved with.")
        packs, notes = StoredPacks(slot.path, slot.file.rules), []
        present = self.session.rules.packs if self.session else self.catalog.loaded(self.game_id)
        for id_ in slot.pack_ids:
            if (pack := packs.today.get(id_)) is None:
                notes.append(tr("{pack} is gone.", pack=id_))
            elif all(id_ != each.id for each in present):
                notes.append(tr("Played with {pack}.", pack=tr(pack.name)))
            elif id_ not in packs.unchanged and not is_library(pack):
                notes.append(tr("{pack} has changed.", pack=tr(pack.name)))
        added = (pack for pack in present if pack.id not in slot.pack_ids and not pack.only_translates)
        return " ".join([*notes, *(tr("Played without {pack}.", pack=tr(pack.name)) for pack in added)])

    def show_help(self) -> None:
        self.director.open(HelpScene(self.director, self.director.stage))

    def go_back(self) -> None:
        self.director.close()
        if self.done:
            self.done()

    def draw(self) -> None:
        rows = min(max(len(self.slots), 1), _ROWS_ON_A_PAGE)
        pages = max(1, math.ceil(len(self.slots) / _ROWS_ON_A_PAGE))
        box = centred(self.canvas.screen.centre, 1000, 148 + rows * (_ROW + 6))
        footer, room = self.ui.dialog(box, tr("Saved games")).cut_bottom(BUTTON_HEIGHT, 4)
        hint, room = room.cut_bottom(24)
        if not self.slots:
            self.canvas.text(tr("Nothing is saved yet."), room, theme.BODY, theme.MUTED, "centre")
        for index, slot in list(enumerate(self.slots))[self.page % pages * _ROWS_ON_A_PAGE :][:_ROWS_ON_A_PAGE]:
            row, room = room.cut_top(_ROW, 6)
            self._draw_slot(index, slot, row)
        if self.session and not self.can_save:
            self.canvas.text(tr("These rules do not allow saving here."), hint, theme.SMALL, theme.BAD, "centre")
        elif not self.session:
            advice = tr("To open a game that a friend has shared, drop its file on the main menu.")
            self.canvas.text(advice, hint, theme.SMALL, theme.MUTED, "centre")
        buttons: list[tuple[str, Handler]] = [(tr("Back"), self.go_back)]
        if pages > 1:
            label = tr("More ({page} of {pages})", page=self.page % pages + 1, pages=pages)
            buttons.append((label, partial(setattr, self, "page", self.page + 1)))
        self.button_row(footer, buttons)

    def _draw_slot(self, index: int, slot: Slot, box: Box) -> None:
        canvas = self.canvas
        canvas.plate(box, theme.WELL if slot.saved_at else theme.INK, theme.RAISED)
        buttons, room = box.inset(12, 6).cut_right(340, 12)
        heading, room = room.cut_top(24)
        caption, remarks = room.cut_top(20)
        name = tr("Won") if slot.is_won else tr("Autosave")
        canvas.text(
            name if slot.is_automatic else tr("Slot {number}", number=slot.path.stem), heading, theme.BOLD, theme.ACCENT
        )
        when = f"{slot.saved_at:%Y-%m-%d %H:%M}" if slot.saved_at else ""
        canvas.text(when, heading, theme.SMALL, theme.FAINT, "right")
        canvas.text(slot.caption if slot.saved_at else tr("Empty"), caption, theme.SMALL, theme.TEXT)
        if str(slot.path) not in self._differences:
            self._differences[str(slot.path)] = self._what_differs(slot)
        if differs := self._differences[str(slot.path)]:
            canvas.text(differs, remarks, theme.SMALL, theme.SKY)
            self.ui.add(Spot(("differs", index), remarks, tip=lambda: [Line(differs)]))
        save, load, send, remove = buttons.inset(0, 14).columns(4, 6)
        if self.can_save and slot.path in self.writable:
            self.ui.button(("save", index), save, tr("Save"), partial(self._ask_to_save, slot))
        if slot.saved_at:
            self.ui.button(("load", index), load, tr("Load"), partial(self._load, slot))
            self.ui.button(("delete", index), remove, tr("Delete"), partial(self._ask_to_delete, slot))
        if slot.file:
            self.ui.button(("share", index), send, tr("Share"), partial(self._share, slot))

    def _load(self, slot: Slot) -> None:
        """The game in play is saved first, unless it is that game which the player goes back in."""
        try:
            if self.session and slot.file and slot.file.state["seed"] != self.session.runtime.seed:
                self.session.autosave()
        except RondelError as error:
            show_fault(self.director, None, tr("Not saved"), str(error))
        else:
            start_saved(self.director, self.game_id, slot.path)

    def _share(self, slot: Slot) -> None:
        out = user_folder() / "shared" / f"{self.game_id}-{slot.path.stem}-{slot.saved_at:%Y%m%d-%H%M%S}.json"
        try:
            share(slot.path, out)
        except RondelError as error:
            show_fault(self.director, None, tr("Not shared"), str(error))
        else:
            text = tr("This file holds the game and its rules:\n{path}", path=out)
            self.director.open(DialogScene(self.director, None, Message(tr("Ready to send"), text)))

    def _ask_to_save(self, slot: Slot) -> None:
        assert self.session
        save = partial(self.session.save, slot.path)
        if slot.saved_at:
            self._confirm(Message(tr("Replace it?"), slot.caption), tr("Replace"), save)
        else:
            self._change(save)

    def _ask_to_delete(self, slot: Slot) -> None:
        self._confirm(Message(tr("Delete it?"), slot.caption), tr("Delete"), partial(delete, slot))

    def _confirm(self, question: Message, label: str, change: Handler) -> None:
        def agree() -> None:
            self.director.close()
            self._change(change)

        buttons: list[tuple[str, Handler]] = [(label, agree), (tr("Go back"), self.director.close)]
        self.director.open(DialogScene(self.director, None, question, buttons))

    def _change(self, change: Handler) -> None:
        try:
            change()
        except RondelError as error:
            show_fault(self.director, None, tr("Nothing was changed"), str(error))
        self._list()
