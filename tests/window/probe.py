"""Runs the real `rondel` command, and keeps a file up to date with what its window shows."""

import json
import sys
from pathlib import Path

import arcade
import pyglet

from rondel.game.summary import summarise
from rondel_tools.main import main


def name_of(key):
    parts = key if isinstance(key, tuple) else (key,)
    return " ".join(str(getattr(part, "id", part if isinstance(part, str | int) else "scene")) for part in parts)


def report(_seconds):
    window = arcade.get_window()
    director, scale = window.director, window.canvas.scale
    seen = {
        "scene": type(director.top).__name__,
        "spots": {name_of(spot.key): [round(v * scale) for v in spot.box.centre] for spot in window.ui.spots},
        "fault": director.reloader and director.reloader.fault,
        "title": getattr(getattr(director.top, "message", None), "title", ""),
    }
    if session := getattr(director.scenes[0], "session", None):
        seen |= summarise(session.game) | {"paused": session.paused, "log": list(session.lines)}
        seen["packs"] = [pack.id for pack in session.rules.packs]
    draft = Path(sys.argv[1] + ".draft")
    draft.write_text(json.dumps(seen))
    draft.replace(sys.argv[1])


if __name__ == "__main__":
    pyglet.clock.schedule_interval(report, 0.05)
    sys.exit(main(sys.argv[2:]))
