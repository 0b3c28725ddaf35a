"""Moves and outcomes that other implementations of this game assert, played through the command."""

import json

import pytest

from support import SHARED, command, needs_shared

pytestmark = needs_shared
CASES_FILE = SHARED / "cases" / "dungeon.json"
CASES = json.loads(CASES_FILE.read_text(encoding="utf-8")) if CASES_FILE.is_file() else []


def matching(things, wanted):
    cell = {axis: wanted[axis] for axis in "xy" if axis in wanted}
    return [thing for thing in things if thing.items() >= {"kind": wanted["type"], **cell}.items()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    start = ("--map", SHARED / "maps" / "dungeon" / case["map"], "--mode", case.get("mode", "standard"), "--seed", 1)
    moves = [word for action in case["actions"] for word in ("--do", action)]
    result = command("run", "--game", "dungeon", *start, *moves, "--json")
    assert result.status == 0, result.err

    expected, player, things = case["expect"], result.json["player"], result.json["things"]
    seen = {
        "player": [player["x"], player["y"]],
        "inventory": {kind: player["holds"].get(kind, 0) for kind in expected.get("inventory", ())},
        "at": [wanted for wanted in expected.get("at", ()) if matching(things, wanted)],
        "absent": [wanted for wanted in expected.get("absent", ()) if not matching(things, wanted)],
        "won": result.json["outcome"] == "won",
    }
    assert {key: seen[key] for key in expected} == expected
