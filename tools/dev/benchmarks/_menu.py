"""Run by a Python that has any release of Rondel: the bare command, up to the first frame of a hidden menu."""

import importlib
import importlib.util
from typing import Any

from rondel_tools.main import main

_PACKAGE = "rondel.window" if importlib.util.find_spec("rondel.window") else "rondel.view"  # its name in 0.1.0
launch: Any = importlib.import_module(f"{_PACKAGE}.launch")


def draw_menu(first_game: str, *_: object, **__: object) -> None:
    window = launch.hidden_window(first_game)
    window.director.show_menu()
    window.on_draw()
    window.ctx.finish()


if __name__ == "__main__":
    launch.open_window = draw_menu
    raise SystemExit(main())
