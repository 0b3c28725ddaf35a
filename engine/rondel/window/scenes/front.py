"""What the main menu's scenes share: the chosen game, and the ways to start it."""

from __future__ import annotations

from functools import partial

from rondel.errors import RondelError
from rondel.play.lobby import Lobby
from rondel.play.session import Session
from rondel.play.words import tr
from rondel.storage.chosen_settings import ChosenSettings
from rondel.storage.profiles import own_values
from rondel.storage.slots import Slot
from rondel.window.pictures import Pictures
from rondel.window.scenes.base import Director
from rondel.window.scenes.dialogs import show_fault
from rondel.window.scenes.help import HelpScene
from rondel.window.scenes.options import OptionsScene
from rondel.window.scenes.starting import start_new, start_saved
from rondel.window.stage import Stage
from rondel.window.ui import Handler


class Front:
    def __init__(self, director: Director, lobby: Lobby) -> None:
        self.director, self.lobby, self.pictures = director, lobby, Pictures(lobby.ruleset.sprites)
        self._chosen: dict[str | None, ChosenSettings] = {}

    def stage(self) -> Stage | None:
        """A new game from the player's profile, for the help and the codex to read. None if it cannot start."""
        lobby = self.lobby
        try:
            game = lobby.rules.start(lobby.next_map.id, None, 1, profile=own_values(lobby.rules.game_id, lobby.ruleset))
        except RondelError:  # starting a game says why
            return None
        return Stage(Session(lobby.rules, game), self.director.ui, self.pictures)

    def show_help(self) -> None:
        self.director.open(HelpScene(self.director, self.stage()))

    def _settings(self, mode: str | None) -> ChosenSettings:
        """Raises RondelError."""
        if mode not in self._chosen:
            self._chosen[mode] = ChosenSettings(self.director.preferences, self.lobby.rules, mode)
        return self._chosen[mode]

    def start(self, map_id: str | None, mode: str | None = None, seed: int | None = None) -> None:
        mode = mode or self.lobby.mode
        try:
            rules = self._settings(mode).rules()
        except RondelError as error:
            show_fault(self.director, None, tr("The game cannot start"), str(error))
        else:
            start_new(self.director, rules, map_id, mode, seed)

    def resume(self, save: Slot) -> None:
        start_saved(self.director, self.lobby.rules.game_id, save.path)

    def options(self) -> list[tuple[str, Handler]]:
        """The button for the game's settings, if it has any."""
        if not self.lobby.ruleset.tree.of("settings"):
            return []
        try:
            chosen = self._settings(self.lobby.mode)
        except RondelError as error:
            return [(tr("Options"), partial(show_fault, self.director, None, tr("The game cannot start"), str(error)))]
        label = tr("Options ({count} changed)", count=count) if (count := len(chosen.changed)) else tr("Options")
        return [(label, lambda: self.director.open(OptionsScene(self.director, chosen)))] if chosen.settings else []
