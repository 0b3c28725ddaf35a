"""Opens the window, or says in a sentence why it cannot be. Arcade is imported only here and below."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from rondel.errors import RondelError
from rondel.game.game import Game
from rondel.loader import Rules
from rondel.view.crashes import rescue
from rondel.view.reloading import Reloader
from rondel.view.session import Session

if TYPE_CHECKING:
    from rondel.view.window import Window

ARCADE = "arcade==3.3.3"  # pyproject.toml says why pip may have left it out
_OTHER_COMMANDS = "Every other command works without one; try `rondel run --bot sensible`."
_DEBIAN_PACKAGES = "libgl1 libglu1-mesa libegl1 libgl1-mesa-dri libfontconfig1"
_SMALLEST = (960, 540)


def _has_display() -> bool:
    return sys.platform in ("win32", "darwin") or bool(os.environ.get("DISPLAY"))


def _make_window(first_game: str, *, visible: bool) -> Window:
    os.environ.setdefault("PYGLET_DEBUG_GL", "0")  # or pyglet asks for errors after every call to OpenGL
    try:
        from rondel.view.scenes.base import Makers
        from rondel.view.scenes.menu import MenuScene
        from rondel.view.scenes.play import PlayScene
        from rondel.view.window import Window

        return Window(Makers(lambda director: MenuScene(director, first_game), PlayScene), visible=visible)
    except Exception as error:  # pyglet has a different one for each platform and each missing piece
        if isinstance(error, ModuleNotFoundError):
            fix = f"Install it with:\n  {sys.executable} -m pip install --no-deps {ARCADE}"
            fix = fix if error.name == "arcade" else "Install Rondel again."
            raise RondelError(f"The window needs the package '{error.name}'. {fix}") from None
        if "NoSuchDisplay" in type(error).__name__ and os.environ.get("DISPLAY"):
            raise RondelError(f"The display {os.environ['DISPLAY']} cannot be opened. {_OTHER_COMMANDS}") from None
        fix = "Update your graphics driver"
        if sys.platform.startswith("linux"):
            fix = f"Install Mesa (on Debian or Ubuntu: apt install {_DEBIAN_PACKAGES})"
        cause = " ".join(str(error).split()) or type(error).__name__
        raise RondelError(f"The window needs OpenGL 3.3, which could not be started ({cause}). {fix}.") from None


def open_window(first_game: str, session: Session | None, *, watch: bool = False) -> None:
    """Shows that game, or else the main menu, until the window is closed."""
    if not _has_display():
        raise RondelError(
            f"There is no display to open a window on: run this on a desktop, or set DISPLAY. {_OTHER_COMMANDS}"
        )
    window = _make_window(first_game, visible=True)
    from rondel.view.scenes.starting import ask_and_begin

    window.set_minimum_size(*_SMALLEST)
    if session:
        window.director.reloader = Reloader(session) if watch else None
        is_new = not (session.game.origin or session.is_practice) and session.script is None
        ask_and_begin(window.director, session) if is_new else window.director.play(session)
    else:
        window.director.show_menu()
    try:
        window.run()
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
