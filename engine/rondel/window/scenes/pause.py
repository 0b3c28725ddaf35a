"""The menu over a game."""

from __future__ import annotations

from functools import partial

from rondel.errors import RondelError, SaveError
from rondel.play.words import tr
from rondel.window import theme
from rondel.window.geometry import centred
from rondel.window.scenes.base import BUTTON_HEIGHT, Director, Scene
from rondel.window.scenes.codex import CodexScene
from rondel.window.scenes.dialogs import DialogScene, Message
from rondel.window.scenes.help import HelpScene
from rondel.window.scenes.saves import SavesScene
from rondel.window.scenes.settings import SettingsScene
from rondel.window.scenes.starting import start_again
from rondel.window.stage import Stage
from rondel.window.ui import Handler


class PauseScene(Scene):
    def __init__(self, director: Director, stage: Stage) -> None:
        super().__init__(director)
        self.stage, self.session = stage, stage.session
        self.can_save = self.session.can_save
        self.main_action = self.go_back

    def show_help(self) -> None:
        self.director.open(HelpScene(self.director, self.stage))

    def draw(self) -> None:
        director, session, stage = self.director, self.session, self.stage
        buttons: dict[str, tuple[str, Handler]] = {
            "resume": (tr("Go on"), self.go_back),
            "saves": (tr("Save or load"), lambda: director.open(SavesScene(director, session.rules.game_id, session))),
            "codex": (tr("Codex"), lambda: director.open(CodexScene(director, stage))),
            "settings": (tr("Settings"), lambda: director.open(SettingsScene(director, stage))),
            "help": (tr("Help"), self.show_help),
            "again": (tr("Start again"), self._ask_to_start_again),
            "leave": (tr("Save and leave") if self.can_save else tr("Leave"), self._leave),
        }
        box = centred(self.canvas.screen.centre, 380, 96 + len(buttons) * (BUTTON_HEIGHT + 6))
        room = self.ui.dialog(box, session.chapter.name if session.chapter else session.runtime.map.name)
        seed, room = room.cut_top(20, 12)
        self.canvas.text(tr("Seed {seed}", seed=session.runtime.seed), seed, theme.SMALL, theme.MUTED, "centre")
        for key, (label, handler) in buttons.items():
            place, room = room.cut_top(BUTTON_HEIGHT, 6)
            self.ui.button(key, place.inset(20, 0), label, handler, main=key == "resume")

    def _confirm(self, message: Message, label: str, handler: Handler) -> None:
        buttons = [(tr("Go back"), self.director.close), (label, handler)]
        self.director.open(DialogScene(self.director, self.stage, message, buttons))

    def _ask_to_start_again(self) -> None:
        message = Message(tr("Start again?"), tr("This run ends, unless you have saved it in a slot."))
        self._confirm(message, tr("Start again"), partial(start_again, self.director, self.session))

    def _leave(self) -> None:
        try:
            if not self.can_save and self.session.script is None:
                raise SaveError(tr("These rules do not allow saving here. Your last save stays as it is."))
            self.director.scenes[0].on_quit()
        except RondelError as error:
            self._confirm(Message(tr("Not saved"), str(error), theme.BAD), tr("Leave anyway"), self.director.show_menu)
        else:
            self.director.show_menu()
