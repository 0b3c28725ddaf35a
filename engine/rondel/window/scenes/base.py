"""A scene, and the stack of them that the window shows."""

from __future__ import annotations

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from rondel.errors import RondelError
from rondel.play.reloading import Reloader
from rondel.play.session import Session
from rondel.rules.presentation.music import Tune, tune_to_play
from rondel.rules.presentation.screens import Interface
from rondel.storage.preferences import load_preferences
from rondel.window import theme
from rondel.window.bindings import Bindings
from rondel.window.geometry import Box
from rondel.window.music import Music
from rondel.window.sounds import Sounds
from rondel.window.stage import Stage
from rondel.window.typefaces import typefaces
from rondel.window.ui import ARROWS, Handler, Spot, Ui

BUTTON_HEIGHT = 40
_FADE_SECONDS = 0.35


class Makers(NamedTuple):
    """The two scenes that all others lead back to."""

    menu: Callable[[Director], Scene]
    play: Callable[[Director, Session], Scene]


class Director:
    """Only the top scene gets time and input. Those below it are drawn behind a veil."""

    def __init__(self, ui: Ui, makers: Makers, quit_: Handler) -> None:
        self.ui, self.quit = ui, quit_
        self.preferences, fault = load_preferences()
        if fault:
            print(f"{fault} The defaults are used.", file=sys.stderr)
        self.sounds = Sounds(self.preferences)
        self.music = Music(self.preferences)
        self._tunes: Sequence[Tune] = ()
        self.reloader: Reloader | None = None
        self.last_game = self.preferences.last_game  # that the menu showed, or that was played
        self.scenes: list[Scene] = []
        self.stage: Stage | None = None  # of the game in play
        self.legends: dict[str, str] = {}  # what is printed on the keys of this keyboard
        self._makers = makers
        self._fade = 0.0

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def bindings(self) -> Bindings:
        return Bindings(self.preferences.keys, self.stage.session.interface if self.stage else None, self.legends)

    def job_of(self, key: str) -> str:
        """The arrows move between buttons, whatever else they are bound to."""
        among_buttons = self.stage is None or len(self.scenes) > 1 or self.ui.focus is not None
        return key if self.top.wants_raw_keys or (among_buttons and key in ARROWS) else self.bindings.job_of(key)

    def open(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self._forget_spots()

    def close(self) -> None:
        self.scenes.pop()
        self._forget_spots()

    def play(self, session: Session, *, fade: bool = True) -> None:
        self.last_game = session.rules.game_id
        self.use_media(session.interface, session.rules.language)
        self._replace_all(self._makers.play(self, session), fade)

    def use_media(self, interface: Interface, language: str | None) -> None:
        """Takes up the music and the fonts of a game."""
        self._tunes, self.ui.canvas.typefaces = interface.music, typefaces(interface.fonts, language)

    def _replace_all(self, scene: Scene, fade: bool) -> None:
        self.scenes, self.stage = [scene], getattr(scene, "stage", None)
        self._fade = float(fade and not self.preferences.reduced_motion)
        self._forget_spots()

    def remember(self) -> None:
        try:
            self.preferences.save()
        except (RondelError, OSError) as error:
            print(error, file=sys.stderr)

    def tell(self, news: str) -> None:
        print(news, file=sys.stderr)
        if self.stage:
            self.stage.session.notice = news

    def show_menu(self) -> None:
        self.reloader = None
        self._replace_all(self._makers.menu(self), fade=True)

    def _forget_spots(self) -> None:
        self.ui.focus, self.ui.spots = None, []

    def update(self, seconds: float) -> None:
        self._fade = max(0, self._fade - seconds / _FADE_SECONDS)
        self.top.update(seconds)
        holds = self.stage.session.holds if self.stage else lambda _: False
        self.music.update(seconds, tune_to_play(self._tunes, holds))

    def key(self, name: str, *, shift: bool = False) -> None:
        top, name = self.top, self.job_of(name)
        if name in ("F11", "M") and not top.wants_raw_keys:
            self.preferences.full_screen ^= name == "F11"
            self.preferences.muted ^= name == "M"
            self.remember()
        else:
            top.key(name, shift=shift)

    def draw(self) -> None:
        self.ui.text_size = self.preferences.text_size
        self.ui.begin()
        lowest = max((depth for depth, scene in enumerate(self.scenes) if scene.fills_the_screen), default=0)
        for depth, scene in enumerate(self.scenes[lowest:]):
            if depth:
                self.ui.block()
            scene.draw()
        self.ui.draw_tip(self.stage.pictures if self.stage else None)
        if self._fade:
            self.ui.canvas.fill(self.ui.canvas.screen, theme.faded(theme.INK, self._fade))


class Scene(ABC):
    main_action: Handler | None = None  # what Enter does while the keyboard is on no spot
    fills_the_screen = False  # then those below it are not drawn

    def __init__(self, director: Director) -> None:
        self.director, self.ui, self.canvas = director, director.ui, director.ui.canvas
        self._pressed: object = None

    @property
    def wants_raw_keys(self) -> bool:
        return False

    @abstractmethod
    def draw(self) -> None: ...

    @abstractmethod
    def show_help(self) -> None: ...

    def update(self, seconds: float) -> None:  # noqa: B027
        pass

    def drop_files(self, paths: Sequence[Path]) -> None:  # noqa: B027
        pass

    def on_quit(self) -> None:  # noqa: B027
        pass

    def go_back(self) -> None:
        self.director.close()

    def key(self, name: str, *, shift: bool = False) -> None:
        ui = self.ui
        if name == "TAB":
            ui.cycle_focus(-1 if shift else 1)
        elif name in ARROWS:
            if ui.focus is None and self.main_action:  # its button already looks chosen
                ui.focus = ui.main_button
            ui.move_focus(ARROWS[name])
        elif name == "ENTER":
            spot = ui.active() if ui.focus is not None else None
            if handler := spot.click if spot else self.main_action:
                handler()
        elif name == "ESCAPE":
            self.go_back()
        elif name == "F1":
            self.show_help()

    def press(self, spot: Spot | None) -> None:
        self._pressed = spot and spot.key

    def release(self, spot: Spot | None) -> None:
        if spot and spot.click and spot.key == self._pressed:
            spot.click()
        self._pressed = None

    def other_press(self, spot: Spot | None) -> None:
        if spot and spot.other_click:
            spot.other_click()

    def button_row(self, box: Box, buttons: Sequence[tuple[str, Handler]]) -> None:
        """The first is the main one."""
        self.main_action = buttons[0][1]
        box = box.inset(max(0, box.width - 220 * len(buttons)) / 2, 0)
        for index, ((label, handler), place) in enumerate(zip(buttons, box.columns(len(buttons), 10), strict=True)):
            self.ui.button((self, index), place, label, handler, main=index == 0)
