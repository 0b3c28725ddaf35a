"""Small JSON map files for tests."""

import json
from functools import cache

import rondel

# Rules remember the latest map file and its warnings, so these are not shared with other tests.
own_rules = cache(rondel.load)

RING = {
    "width": 4,
    "height": 3,
    "rare_items": ["TheOneRing"],
    "goal-condition": {"goal": "cycles", "quantity": 2},
    "entities": [{"type": "hero_castle", "x": 0, "y": 0}, {"type": "Tower", "x": 3, "y": 1}],
    "path": {
        "type": "path_tile",
        "x": 0,
        "y": 0,
        "path": ["RIGHT", "RIGHT", "DOWN", "DOWN", "LEFT", "LEFT", "UP", "UP"],
    },
}
PLAYER = {"type": "player", "x": 0, "y": 0}
CELLAR = {
    "entities": [
        PLAYER,
        {"type": "key_silver", "x": 1, "y": 0, "key": 7},
        {"type": "door", "x": 2, "y": 0, "key": 7},
        {"type": "exit", "x": 3, "y": 0},
        {"type": "wall", "x": -1, "y": 0},
    ],
    "goal-condition": {"goal": "exit"},
}


def write_map(folder, data, name="sample", **changes):
    path = folder / f"{name}.json"
    path.write_text(data if isinstance(data, str) else json.dumps(data | changes, indent=1), encoding="utf-8")
    return path


def pointed_at(diagnostic):
    return diagnostic.place.source.line(diagnostic.line)[diagnostic.column - 1 :]
