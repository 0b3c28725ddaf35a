"""The Arcade window: turns its events into the director's, and draws the canvas."""

from __future__ import annotations

import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import arcade
import pyglet
from PIL import Image
from pyglet.window import key as keys

from rondel.errors import RondelError
from rondel.play.words import tr
from rondel.shipped import ICON
from rondel.window import keyboard, theme
from rondel.window.canvas import Canvas
from rondel.window.desktops import Desktop, this_desktop
from rondel.window.scenes.base import Director, Makers, Scene
from rondel.window.surface import Surface
from rondel.window.ui import ARROWS, Ui

_LONGEST_FRAME = 0.25
_REPEAT_DELAY, _REPEAT_EVERY = 0.28, 0.13
_SAFE_TO_REPEAT = (*ARROWS, "W", "A", "S", "D", "U", "BACKSPACE")
_SHIFTS = (keys.LSHIFT, keys.RSHIFT)
_MOST_OF_THE_SCREEN = 0.85  # the rest is for the title bar and the task bar
_SMALLEST = (960, 540)


class _TakesDrops(pyglet.window.Window):  # type: ignore[misc]
    """Arcade does not pass this option on, so it is added between Arcade's window and pyglet's."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options | {"file_drops": True})


def _first_size(desktop: Desktop) -> tuple[int, int]:
    width, height = desktop.screen_size()
    share = min(1, _MOST_OF_THE_SCREEN * width / theme.WIDTH, _MOST_OF_THE_SCREEN * height / theme.HEIGHT)
    return round(theme.WIDTH * share), round(theme.HEIGHT * share)


class Window(arcade.Window, _TakesDrops):
    """Its attributes share one namespace with pyglet's and Arcade's, such as `canvas` and `keyboard`."""

    _is_in_loop = False
    _escaped: BaseException | None = None  # from an event handler

    def __init__(self, makers: Makers, *, visible: bool = True) -> None:
        self.desktop = this_desktop()
        size = _first_size(self.desktop) if visible else (theme.WIDTH, theme.HEIGHT)
        super().__init__(*size, "Rondel", resizable=True, antialiasing=False, visible=visible)
        self.ui = Ui(Canvas())
        self.director = Director(self.ui, makers, self.on_close)
        self._held: tuple[str | int | None, str] | None = None
        self._repeats_in = 0.0
        self._is_stale = True
        self._surface: Surface | None = None
        self._smallest = min(_SMALLEST, size)
        self.set_minimum_size(*self._smallest)
        if visible and ICON.is_file():
            self.set_icon(pyglet.image.load(str(ICON)))
        self.desktop.attach(self, self._save_game)
        self._read_layout()
        preferences = self.director.preferences
        if not preferences.keys_by_position:
            positions = self.desktop.positions_by_name()
            preferences.keys = {positions.get(name, name): job for name, job in preferences.keys.items()}
            preferences.keys_by_position = True

    def run_until_closed(self) -> None:
        """Raises what an event handler raised."""
        self._is_in_loop = True
        try:
            self.run()
        finally:
            self._is_in_loop = False
        if self._escaped:
            raise self._escaped
        if not self.closed:
            self.on_close()

    def dispatch_event(self, *event: Any) -> None:
        """Windows and macOS send events through ctypes callbacks, which would print an exception and go on."""
        if self._escaped:
            return
        try:
            super().dispatch_event(*event)
        except (Exception, KeyboardInterrupt) as error:
            if not self._is_in_loop:
                raise
            self._escaped = error
            self.leave_loop()

    def leave_loop(self) -> None:
        """Once the present event is dealt with."""
        pyglet.app.exit()

    def _paint(self, size: tuple[int, int]) -> Surface:
        if self._surface is None or self._surface.size != size:
            self._surface = Surface(self.ctx, size)
        self.ui.canvas.begin(size)
        self.director.draw()
        self._surface.paint(self.ui.canvas.quads)
        self._is_stale = False
        return self._surface

    def on_draw(self) -> None:
        if min(self.get_size()) > 0:
            self._paint(self.get_framebuffer_size()).show()

    def picture(self, size: tuple[int, int] = (theme.WIDTH, theme.HEIGHT)) -> Image.Image:
        """What the window would show at that size, whether or not it is on a screen."""
        self._paint(size)  # so that the next knows what is under the pointer
        pixels = self._paint(size).picture.read(components=3)
        return Image.frombytes("RGB", size, pixels)

    def on_update(self, delta_time: float) -> None:
        seconds = min(delta_time, _LONGEST_FRAME)
        self._repeats_in -= seconds
        if self._held and self._repeats_in <= 0:
            self._repeats_in = _REPEAT_EVERY
            self._key(self._held[1])
        self.director.update(seconds)
        if self.director.preferences.full_screen != self.fullscreen:
            self._switch_screen()
        self._is_stale = True

    def _scene(self) -> Scene:
        """The top scene, with spots that match the game as it is now: several events may come within one frame."""
        if self._is_stale:
            self.ui.canvas.begin(self.get_framebuffer_size())
            self.director.draw()
        self._is_stale = True
        return self.director.top

    def _switch_screen(self) -> None:
        """The setting is stored as off during the switch, so that one which kills the process is not tried again."""
        director, wanted = self.director, self.director.preferences.full_screen
        director.preferences.full_screen = False
        director.remember()
        try:
            self.set_fullscreen(wanted)
        except Exception as error:  # each platform raises its own
            with suppress(Exception):
                self.set_fullscreen(not wanted)
            director.tell(tr("The screen could not be switched: {cause}", cause=error))
        self.set_minimum_size(*self._smallest)  # X11 makes a new window, which has none
        self.desktop.release_keys()
        self._held, director.preferences.full_screen = None, self.fullscreen
        director.remember()

    def _read_layout(self) -> None:
        self.director.legends = keyboard.legends(self.desktop.layout())

    def on_activate(self) -> None:
        self.desktop.release_keys()
        self._read_layout()

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        if modifiers & keys.MOD_COMMAND:  # these are the system's shortcuts
            if symbol == keys.Q:
                self.on_close()
            return
        self.ui.shows_details |= symbol in _SHIFTS
        position, shift = self.desktop.key_position(), bool(modifiers & keys.MOD_SHIFT)
        if name := keyboard.pressed(symbol, position, shift=shift):
            self._read_layout()
            name = "F11" if name == "ENTER" and modifiers & keys.MOD_ALT else name
            repeats = self.director.job_of(name) in _SAFE_TO_REPEAT and not self.director.top.wants_raw_keys
            self._held, self._repeats_in = (position or symbol, name) if repeats else None, _REPEAT_DELAY
            self._key(name, shift=shift)

    def _key(self, name: str, *, shift: bool = False) -> None:
        self._scene()
        self.director.key(name, shift=shift)

    def on_key_release(self, symbol: int | None, _modifiers: int) -> None:
        self.ui.shows_details &= symbol not in _SHIFTS
        if self._held and self._held[0] == (self.desktop.key_position() or symbol):
            self._held = None

    def on_deactivate(self) -> None:
        self._held, self.ui.shows_details = None, False

    def on_text(self, text: str) -> None:
        shift = bool(self.keyboard and (self.keyboard[keys.LSHIFT] or self.keyboard[keys.RSHIFT]))
        if name := keyboard.typed(text, self.desktop.key_position(), shift=shift):
            self._key(name)

    def _point(self, x: float, y: float) -> None:
        per_unit = self.ui.canvas.screen.width / self.width
        self.ui.pointer, self.ui.focus = (x * per_unit, (self.height - y) * per_unit), None

    def on_mouse_motion(self, x: int, y: int, _dx: int, _dy: int) -> None:
        self._point(x, y)

    def on_mouse_press(self, x: int, y: int, button: int, _modifiers: int) -> None:
        self._point(x, y)
        scene = self._scene()
        (scene.press if button == arcade.MOUSE_BUTTON_LEFT else scene.other_press)(self.ui.active())

    def on_mouse_release(self, x: int, y: int, button: int, _modifiers: int) -> None:
        self._point(x, y)
        if button == arcade.MOUSE_BUTTON_LEFT:
            self._scene().release(self.ui.active())

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        self.director.top.drop_files([Path(path) for path in paths])

    def _save_game(self) -> None:
        try:
            for scene in self.director.scenes[:1]:
                scene.on_quit()
        except RondelError as error:
            print(error, file=sys.stderr)

    def on_close(self) -> None:
        self._save_game()
        self.director.music.stop()
        super().on_close()
