"""What pyglet does not tell, for each desktop: a key's position, the keyboard's layout, and that the system quits."""

from __future__ import annotations

import ctypes
import re
import sys
from collections.abc import Callable
from typing import Any

import pyglet
from pyglet.window import key

from rondel.window.keyboard import BY_MAC_CODE, BY_SCAN_CODE, Layout, positions_by_name, symbol_name

_PLAIN_DPI = 96
_X11_OFFSET = 8  # from a scan code to a key code
_WINDOWS_KEY_MESSAGES = (0x100, 0x101, 0x104, 0x105)  # WM_KEYDOWN, WM_KEYUP, WM_SYSKEYDOWN and WM_SYSKEYUP
_WINDOWS_SCAN_CODE = 0x1FF  # with the bit that marks the keypad's slash and the media keys
_SCAN_CODE_TO_VIRTUAL_KEY, _VIRTUAL_KEY_TO_CHARACTER = 1, 2


class Desktop:
    """This one knows nothing, which suits a window without a display."""

    _position: str | None = None

    def screen_size(self) -> tuple[float, float]:
        """In the units in which a window's size is asked for."""
        screen = pyglet.display.get_display().get_default_screen()
        return screen.width / screen.get_scale(), screen.height / screen.get_scale()

    def attach(self, window: Any, before_quitting: Callable[[], None]) -> None:
        """`before_quitting` is called if the system ends the program without closing the window."""

    def key_position(self) -> str | None:
        """Of the latest key event, unless that key is the same in every layout."""
        return self._position

    def layout(self) -> Layout:
        return {}

    def positions_by_name(self) -> dict[str, str]:
        return positions_by_name(self.layout())

    def release_keys(self) -> None:
        """For when the releases of keys may have been lost."""


class X11(Desktop):
    def __init__(self) -> None:
        from pyglet.display.xlib import XlibScreen
        from pyglet.libs.x11 import xlib

        self._xlib: Any = xlib
        self._down: dict[int, set[int]] = {}  # the symbols that each held key has given
        screen_class: Any = XlibScreen
        screen_class.get_dpi = lambda screen: read_dpi(self._xlib.XResourceManagerString(screen.display._display))

    def attach(self, window: Any, before_quitting: Callable[[], None]) -> None:
        self._window, read_key = window, window._event_text_symbol

        def noting_position(event: Any) -> Any:
            self._position = BY_SCAN_CODE.get(event.xkey.keycode - _X11_OFFSET)
            text, symbol = read_key(event)
            if event.type == self._xlib.KeyPress:
                self._down.setdefault(event.xkey.keycode, set()).add(symbol)
            else:  # its symbol is another by now if Shift was let go first
                self._release(event.xkey.keycode)
            return text, symbol

        window._event_text_symbol = noting_position

    def layout(self) -> Layout:
        layout = {}
        for scan_code, position in BY_SCAN_CODE.items():
            code = scan_code + _X11_OFFSET
            symbol = self._xlib.XKeycodeToKeysym(self._window.display._display, code, 0)
            layout[position] = key.user_key(code) if key.symbol_string(symbol).isdigit() else symbol
        return layout

    def positions_by_name(self) -> dict[str, str]:
        """pyglet names the letters of other scripts by their key codes, so these convert under any layout."""
        by_code = {symbol_name(key.user_key(code + _X11_OFFSET)): place for code, place in BY_SCAN_CODE.items()}
        return by_code | super().positions_by_name()

    def release_keys(self) -> None:
        held = (ctypes.c_char * 32)()
        self._xlib.XQueryKeymap(self._window.display._display, held)
        for code in [code for code in self._down if not int.from_bytes(held.raw, "little") >> code & 1]:
            self._release(code)

    def _release(self, code: int) -> None:
        """pyglet takes a press for a repeat, and drops it, until it has seen the release of that symbol."""
        getattr(self._window, "pressed_keys", set()).difference_update(self._down.pop(code, ()))


def read_dpi(resources: bytes | None) -> int:
    """pyglet's own reading fails on a fraction, which desktops write for a scale such as 120%."""
    found = re.search(rb"^Xft\.dpi:\s*([1-9]\d{1,2}(\.\d*)?)\s*$", resources or b"", re.MULTILINE)
    return round(float(found[1])) if found else _PLAIN_DPI


class Windows(Desktop):
    def attach(self, window: Any, before_quitting: Callable[[], None]) -> None:
        def noting_position(handler: Callable[[int, int, int], Any]) -> Callable[[int, int, int], Any]:
            def handle(message: int, virtual_key: int, details: int) -> Any:
                self._position = BY_SCAN_CODE.get(details >> 16 & _WINDOWS_SCAN_CODE)
                return handler(message, virtual_key, details)

            return handle

        for handlers in (window._event_handlers, window._view_event_handlers):
            handlers |= {each: noting_position(handlers[each]) for each in _WINDOWS_KEY_MESSAGES if each in handlers}

    def layout(self) -> Layout:
        from pyglet.libs.win32 import _user32, winkey

        layout = {}
        for scan_code, position in BY_SCAN_CODE.items():
            virtual_key = _user32.MapVirtualKeyW(scan_code, _SCAN_CODE_TO_VIRTUAL_KEY)
            character = _user32.MapVirtualKeyW(virtual_key, _VIRTUAL_KEY_TO_CHARACTER)
            layout[position] = winkey.keymap.get(virtual_key) or winkey.chmap.get(character, key.user_key(virtual_key))
        return layout


class MacOS(Desktop):
    def __init__(self) -> None:
        from pyglet.libs.darwin import cocoapy

        self._cocoa: Any = cocoapy

    def screen_size(self) -> tuple[float, float]:
        screen = pyglet.display.get_display().get_default_screen()
        return screen.width, screen.height  # in points already

    def attach(self, window: Any, before_quitting: Callable[[], None]) -> None:
        """Cmd+Q, the Dock's Quit and logging out all end the process straight after this notification."""
        cocoa = self._cocoa

        def willTerminate_(_observer: object, _notification: object) -> None:  # the name gives the selector
            before_quitting()

        self._class = cocoa.ObjCSubclass("NSObject", "RondelObserver")  # kept, since it owns the callback
        self._class.method("v@")(willTerminate_)
        self._observer = cocoa.ObjCClass("RondelObserver").alloc().init()
        cocoa.ObjCClass("NSNotificationCenter").defaultCenter().addObserver_selector_name_object_(
            self._observer,
            cocoa.get_selector("willTerminate:"),
            cocoa.get_NSString("NSApplicationWillTerminateNotification"),
            None,
        )

    def key_position(self) -> str | None:
        event = self._cocoa.ObjCClass("NSApplication").sharedApplication().currentEvent()
        is_key = event is not None and event.type() in (self._cocoa.NSKeyDown, self._cocoa.NSKeyUp)
        return BY_MAC_CODE.get(event.keyCode()) if is_key else None


def this_desktop() -> Desktop:
    if pyglet.options.headless:
        return Desktop()
    return {"win32": Windows, "darwin": MacOS}.get(sys.platform, X11)()
