"""Opens the window, or says in a sentence why it cannot be. Arcade is imported only here and below."""

from __future__ import annotations

import gc
import os
import signal
import sys
import traceback
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from rondel.errors import RondelError
from rondel.garbage import collector_paused
from rondel.loader import Rules
from rondel.play.reloading import Reloader
from rondel.play.session import Session
from rondel.runtime.game import Game
from rondel.window.crashes import rescue, write_report

if TYPE_CHECKING:
    from rondel.window.window import Window

ARCADE = "arcade==3.3.3"  # pyproject.toml says why pip may have left it out
_OTHER_COMMANDS = "Every other command works without one; try `rondel run --bot sensible`."
_INSTALL = "on Debian or Ubuntu: apt install libgl1 libglu1-mesa libegl1 libgl1-mesa-dri libfontconfig1"
# By name, since importing them is among the things that can fail.
_OPENGL_ERRORS = ("NoOpenGLException", "NoSuchConfigException")
_OPENGL_MODULES = ("pyglet.gl.", "pyglet.graphics.", "pyglet.libs.egl.", "pyglet.display.headless.", "arcade.gl.")


def _has_display() -> bool:
    return sys.platform in ("win32", "darwin") or bool(os.environ.get("DISPLAY"))


def _make_window(first_game: str, *, visible: bool) -> Window:
    os.environ.setdefault("PYGLET_DEBUG_GL", "0")  # or pyglet asks for errors after every call to OpenGL
    try:
        with collector_paused():
            from rondel.window.scenes.base import Makers
            from rondel.window.scenes.menu import MenuScene
            from rondel.window.scenes.play import PlayScene
            from rondel.window.window import Window

            gc.freeze()  # modules last for good, and a collection that looked at them all would stall a frame
        return Window(Makers(lambda director: MenuScene(director, first_game), PlayScene), visible=visible)
    except Exception as error:  # pyglet has a different one for each platform and each missing piece
        raise RondelError(_why_not_opened(error)) from None


def _why_not_opened(error: Exception) -> str:
    cause, on_linux = " ".join(str(error).split()) or type(error).__name__, sys.platform.startswith("linux")
    if isinstance(error, ModuleNotFoundError):
        fix = f"Install it with:\n  {sys.executable} -m pip install --no-deps {ARCADE}"
        fix = fix if error.name == "arcade" else "Install Rondel again."
        return f"The window needs the package '{error.name}'. {fix}"
    if type(error).__name__ == "NoSuchDisplayException" and os.environ.get("DISPLAY"):
        return f"The display {os.environ['DISPLAY']} cannot be opened. {_OTHER_COMMANDS}"
    modules = [frame.f_globals.get("__name__", "") for frame, _ in traceback.walk_tb(error.__traceback__)]
    if type(error).__name__ in _OPENGL_ERRORS or any(f"{name}.".startswith(_OPENGL_MODULES) for name in modules):
        fix = f"Install Mesa ({_INSTALL})" if on_linux else "Update your graphics driver"
        return f"The window needs OpenGL 3.3, which could not be started ({cause}). {fix}."
    if isinstance(error, ImportError):
        fix = f"Install it ({_INSTALL})" if on_linux and modules[-1] == "pyglet.lib" else "Install Rondel again"
        return f"The window needs a library that could not be loaded ({cause}). {fix}."
    return write_report([f"The window could not be opened ({cause})."], [], error)


def open_window(first_game: str, session: Session | None, *, watch: bool = False) -> None:
    """Shows that game, or else the main menu, until the window is closed."""
    if not _has_display():
        raise RondelError(
            f"There is no display to open a window on: run this on a desktop, or set DISPLAY. {_OTHER_COMMANDS}"
        )
    window = _make_window(first_game, visible=True)
    from rondel.window.scenes.starting import ask_and_begin

    signal.signal(signal.SIGTERM, lambda *_: window.leave_loop())  # as when the player logs out
    try:
        if session:
            window.director.reloader = Reloader(session) if watch else None
            is_new = not (session.game.origin or session.is_practice or watch) and session.script is None
            ask_and_begin(window.director, session) if is_new else window.director.play(session)
        else:
            window.director.show_menu()
        window.run_until_closed()
    except KeyboardInterrupt:
        window.on_close()
        raise
    except Exception as error:
        raise RondelError(rescue(window.director, error)) from None


def hidden_window(first_game: str = "") -> Window:
    """For taking pictures. It needs no display."""
    if not _has_display():
        os.environ["ARCADE_HEADLESS"] = "True"
    os.environ["PYGLET_AUDIO"] = "silent"  # or a machine with no sound card complains at length
    return _make_window(first_game, visible=False)


def take_screenshot(rules: Rules, game: Game, lines: Sequence[str], path: Path) -> None:
    window, session = hidden_window(), Session(rules, game, lines)
    window.director.play(session, fade=False)
    if session.is_over:
        session.chronicle.retell()
        window.director.top.go_back()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        window.picture().save(path, "PNG")
    except OSError as error:
        raise RondelError(f"{path}: the screenshot cannot be written: {error.strerror}.") from None
    finally:
        window.close()
