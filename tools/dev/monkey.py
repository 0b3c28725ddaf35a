"""Clicks and types at random in the real window, and reports any crash and the memory: python -m dev.monkey 600

It needs no display. The events go to the window's own handlers, with frames drawn in between.
"""

from __future__ import annotations

import argparse
import os
import random
import resource
import tempfile
import time
from collections import Counter
from typing import TYPE_CHECKING

from rondel.window.launch import hidden_window

if TYPE_CHECKING:
    from rondel.window.window import Window

_KEYS = (
    "UP DOWN LEFT RIGHT W A S D Q E Z C X B H M P U TAB ENTER ENTER ENTER SPACE PERIOD F1 F2 F11 ESCAPE ESCAPE "
    "BACKSPACE _1 _1 _2 _3 _7 NUM_5 LSHIFT AMPERSAND none"
)
_LEFT, _RIGHT = 1, 4
_SAMPLES = 10


def fidget(window: Window, dice: random.Random) -> None:
    """One random thing that a player might do, and a few frames."""
    from pyglet.window import key

    def somewhere() -> tuple[int, int]:
        spots = [spot for spot in window.ui.spots if spot.click]
        screen = window.ui.canvas.screen
        x, y = (
            dice.choice(spots).box.centre
            if spots and dice.random() < 0.6
            else (dice.uniform(0, screen.width), dice.uniform(0, screen.height))
        )
        return int(x / screen.width * window.width), int((1 - y / screen.height) * window.height)

    roll = dice.random()
    if roll < 0.45:
        symbol = getattr(key, dice.choice(_KEYS.split()), None)  # macOS has no symbol for some keys
        window.on_key_press(symbol, dice.choice((0, 0, 0, 0, key.MOD_SHIFT, key.MOD_ALT)))
        window.on_key_release(symbol, 0)
    elif roll < 0.55:
        window.on_text(dice.choice("++-?"))
    else:
        start, button = somewhere(), _RIGHT if roll > 0.95 else _LEFT
        window.on_mouse_press(*start, button, 0)
        window.on_draw()
        window.on_mouse_release(*(somewhere() if roll > 0.85 else start), button, 0)
        window.on_mouse_motion(*somewhere(), 0, 0)
    for _ in range(dice.choice((1, 1, 6))):
        window.on_update(0.2)
    window.on_draw()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seconds", type=float)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"RONDEL_HOME": home, "PATH": ""}  # with no PATH, "Open the folder" starts nothing
        window, dice, scenes, peaks = hidden_window("loop"), random.Random(options.seed), Counter[str](), []
        window.director.quit = window.director.show_menu
        window.director.show_menu()
        for _ in range(_SAMPLES):
            until = time.monotonic() + options.seconds / _SAMPLES
            while time.monotonic() < until:
                fidget(window, dice)
                window.flip()
                scenes[type(window.director.top).__name__] += 1
            peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024)
        print(f"{scenes.total():,} inputs and no crash: {dict(scenes)}\nPeak memory in MB, by tenth: {peaks}")


if __name__ == "__main__":
    main()
