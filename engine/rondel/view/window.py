"""The Arcade window: turns its events into the director's, and draws the canvas."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Any

import arcade
import pyglet
from PIL import Image
from pyglet.window import key as keys

from rondel.errors import RondelError
from rondel.view import theme
from rondel.view.canvas import Canvas
from rondel.view.scenes.base import Director, Makers, Scene
from rondel.view.surface import Surface
from rondel.view.ui import ARROWS, Ui

_LONGEST_FRAME = 0.25
_REPEAT_DELAY, _REPEAT_EVERY = 0.28, 0.13
_NAMES = {"RETURN": "ENTER", "NUM_ENTER": "ENTER", "NUM_END": "NUM_1", "NUM_DOWN": "NUM_2", "NUM_PAGE_DOWN": "NUM_3",
          "NUM_NEXT": "NUM_3", "NUM_LEFT": "NUM_4", "NUM_BEGIN": "NUM_5", "NUM_RIGHT": "NUM_6", "NUM_HOME": "NUM_7",
          "NUM_UP": "NUM_8", "NUM_PAGE_UP": "NUM_9", "NUM_PRIOR": "NUM_9"}  # fmt: skip
# These sit on different keys in different layouts, so they are taken as typed.
_TYPED = {"?": "F1", "+": "PLUS", "=": "PLUS", "-": "MINUS"}
_SAFE_TO_REPEAT = (*ARROWS, "W", "A", "S", "D", "U", "BACKSPACE")


class _TakesDrops(pyglet.window.Window):  # type: ignore[misc]
    """Arcade does not pass this option on, so it is added between Arcade's window and pyglet's."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options | {"file_drops": True})


class Window(arcade.Window, _TakesDrops):
    def __init__(self, makers: Makers, *, visible: bool = True) -> None:
        super().__init__(theme.WIDTH, theme.HEIGHT, "Rondel", resizable=True, antialiasing=False, visible=visible)
        self.canvas = Canvas()
        self.ui = Ui(self.canvas)
        self.director = Director(self.ui, makers, self.on_close)
        self._held: tuple[int, str] | None = None
        self._repeats_in = 0.0
        self._is_stale = True
        self._surface: Surface | None = None

    def _paint(self, size: tuple[int, int]) -> Surface:
        if self._surface is None or self._surface.size != size:
            self._surface = Surface(self.ctx, size)
        self.canvas.begin(size)
        self.director.draw()
        self._surface.paint(self.canvas.quads)
        self._is_stale = False
        return self._surface

    def on_draw(self) -> None:
        if min(self.get_size()) > 0:
            self._paint(self.get_framebuffer_size()).show()

    def picture(self, size: tuple[int, int] = (theme.WIDTH, theme.HEIGHT)) -> Image.Image:
        """What the window would show at that size, whether or not it is on a screen."""
        self._paint(size)  # so that the next knows what is under the pointer
        pixels = self._paint(size).picture.read(components=3)
        return Image.frombytes("RGB", size, pixels).transpose(Image.Transpose.FLIP_TOP_BOTTOM)

    def on_update(self, delta_time: float) -> None:
        seconds = min(delta_time, _LONGEST_FRAME)
        self._repeats_in -= seconds
        if self._held and self._repeats_in <= 0:
            self._repeats_in = _REPEAT_EVERY
            self._key(self._held[1])
        self.director.update(seconds)
        if self.director.preferences.full_screen != self.fullscreen:
            self.set_fullscreen(self.director.preferences.full_screen)
        self._is_stale = True

    def _scene(self) -> Scene:
        """The top scene, with spots that match the game as it is now: several events may come within one frame."""
        if self._is_stale:
            self.canvas.begin(self.get_framebuffer_size())
            self.director.draw()
        self._is_stale = True
        return self.director.top

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        name = keys.symbol_string(symbol).lstrip("_")
        name = _NAMES.get(name, name)
        name = "F11" if name == "ENTER" and modifiers & keys.MOD_ALT else name
        if name not in ("PLUS", "MINUS"):
            repeats = self.director.preferences.keys.get(name, name) in _SAFE_TO_REPEAT
            self._held, self._repeats_in = (symbol, name) if repeats else None, _REPEAT_DELAY
            self._key(name, shift=bool(modifiers & keys.MOD_SHIFT))

    def _key(self, name: str, *, shift: bool = False) -> None:
        self._scene()
        self.director.key(name, shift=shift)

    def on_key_release(self, symbol: int, _modifiers: int) -> None:
        if self._held and self._held[0] == symbol:
            self._held = None

    def on_deactivate(self) -> None:
        self._held = None

    def on_text(self, text: str) -> None:
        if text in _TYPED:
            self._key(_TYPED[text])

    def _point(self, x: float, y: float) -> None:
        per_unit = self.canvas.screen.width / self.width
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

    def on_close(self) -> None:
        try:
            self.director.scenes[0].on_quit()
        except RondelError as error:
            print(error, file=sys.stderr)
        super().on_close()
