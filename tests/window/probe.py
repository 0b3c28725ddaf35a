"""Runs the real `rondel` command, and keeps a file up to date with what its window shows."""

import json
import sys
from dataclasses import asdict
from pathlib import Path

import arcade
import pyglet

from rondel.play.session import Session
from rondel.play.summary import summarise
from rondel.window.scenes.base import Director
from rondel_tools.main import main

KEYS, TRIED = [], []
FRAME = 0.05  # seconds
SEEN = Path(sys.argv.pop(1))


def note_calls(owner, name, calls):
    method = getattr(owner, name)

    def noting(self, first, **options):
        calls.append(first)
        return method(self, first, **options)

    setattr(owner, name, noting)


def name_of(key):
    parts = key if isinstance(key, tuple) else (key,)
    return " ".join(str(getattr(part, "id", part if isinstance(part, str | int) else "scene")) for part in parts)


def report(_seconds):
    window = arcade.get_window()
    director, scale = window.director, window.ui.canvas.scale
    seen = {
        "scene": type(director.top).__name__,
        "spots": {name_of(spot.key): [round(v * scale) for v in spot.box.centre] for spot in window.ui.spots},
        "fault": director.reloader and director.reloader.fault,
        "title": getattr(getattr(director.top, "message", None), "title", ""),
        "settings": asdict(director.preferences),
        "size": window.get_framebuffer_size(),
        "full_screen": window.fullscreen,
        "focus": window.ui.focus and name_of(window.ui.focus),
        "help": list(director.top.key_rows()) if hasattr(director.top, "key_rows") else [],
        "keys": KEYS,
        "tried": TRIED,
    }
    if session := getattr(director.scenes[0], "session", None):
        seen |= summarise(session.game) | {"paused": session.paused, "log": list(session.lines)}
        seen["packs"] = [pack.id for pack in session.rules.packs]
        seen |= {
            "moves": len(session.game.history),
            "speed": session.speed,
            "pilot": session.pilot and session.pilot.mode,
        }
        seen |= {
            "guarded": director.scenes[0].renderer.key_guard.is_on,
            "details": window.ui.shows_details,
            "target": director.stage.target,
            "carried": bool(director.stage.carried),
            "bound": {key.text: key.actions for key in session.interface.keys},
        }
    draft = SEEN.with_suffix(".draft")
    draft.write_text(json.dumps(seen))
    draft.replace(SEEN)


def slow_down(_seconds):
    """Software rendering takes a whole core at the usual 60 frames a second."""
    arcade.get_window().set_update_rate(FRAME)
    arcade.get_window().set_draw_rate(FRAME)


if __name__ == "__main__":
    note_calls(Director, "key", KEYS)
    note_calls(Session, "act", TRIED)
    pyglet.clock.schedule_once(slow_down, 0)
    pyglet.clock.schedule_interval(report, FRAME)
    sys.exit(main())
