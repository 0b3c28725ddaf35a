"""JSON map files as people save them, and as they get them wrong."""

import json
import re

import pytest
from map_files import CELLAR, PLAYER, RING, own_rules, pointed_at, write_map

import rondel
from rondel import limits
from rondel.validation import validate
from support import command, write_pack

TEXT = json.dumps(RING, indent=1)
SAVED_AS = {
    "a byte order mark": TEXT.encode("utf-8-sig"),
    "UTF-16": TEXT.encode("utf-16"),
    "UTF-16 with no mark": TEXT.encode("utf-16-be"),
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "trailing commas": re.sub(r"\n( *[]}])", r",\n\1", TEXT).encode(),
    "comments": f"// mine\n{TEXT} /* the\nend */".encode(),
    "numbers as text": re.sub(r": (\d+)", r': " \1"', TEXT).encode(),
    "whole numbers with a point": re.sub(r": (\d+)", r": \1.0", TEXT).encode(),
    "capitals": TEXT.upper().encode(),
}


def path_of(*steps):
    return {"path": {"x": 0, "y": 0, "path": steps}}


def with_thing(**thing):
    return {"entities": [PLAYER, {"x": 1, "y": 1, **thing}]}


FAULTS = {
    "off the board": (RING | path_of("RIGHT", "UP"), '"UP"', "Step 2 of the path leaves the board"),
    "crossing": (RING | path_of("RIGHT", "DOWN", "UP", "LEFT"), '"UP"', "Step 3 of the path crosses"),
    "open": (RING | path_of("RIGHT", "DOWN"), '"DOWN"', "stays open: step 2"),
    "no direction": (RING | path_of("RIGHT", "WEST"), '"WEST"', "Step 2 of the path is 'WEST'"),
    "no steps": (RING | path_of(), "[]", "no steps"),
    "no path": (RING | {"path": None}, "{", "no 'path'"),
    "huge": (RING | {"width": 10**9}, "1000000000", "from 1 to 500"),
    "no amount": (RING | {"goal-condition": {"goal": "gold"}}, "{", "no 'quantity'"),
    "an unclear amount": (RING | {"goal-condition": {"goal": "gold", "quantity": "1,200"}}, '"1,200"', "a number"),
    "no subgoals": (CELLAR | {"goal-condition": {"goal": "OR", "subgoals": []}}, "{", "no subgoals"),
    "an unknown goal": (CELLAR | {"goal-condition": {"goal": "exti"}}, '"exti"', "Unknown goal"),
    "no player": ({"entities": []}, "{", "no player"),
    "two players": ({"entities": [PLAYER, PLAYER]}, "{", "2 players"),
    "half a cell": (with_thing(type="wall", x=1.5), "1.5", "'x' is a whole number"),
    "far away": (with_thing(type="wall", x=10**12), "{", "more than 500 cells"),
    "no position": (with_thing(type="wall", y=None), "{", "no 'y'"),
    "a stat out of bounds": (with_thing(type="swamp_tile", movement_factor=-3), "-3", "at least"),
    "another sort of file": ({"name": "me"}, "{", "not a map file"),
    "a list": ("[1]", "[1]", "one {...}"),
    "empty": ("", "", "not JSON"),
    "cut short": ('{"entities": [', "", "not the end of the file"),
    "single quotes": ("{\n 'entities': []}", "'entities'", "double quotes"),
    "a missing comma": ('{"width": 1\n "height": 2}', '"height"', "a comma"),
    "a stray backslash": ('{"a": "c:\\maps"}', '"c:', "stray"),
    "two documents": ("{} {}", "{}", "expected the end"),
    "endless nesting": ("[" * 5000, "[", "nested more than"),
}
ODDITIES = {
    "anticlockwise": (RING | path_of("DOWN", "RIGHT", "UP", "LEFT"), "{", "reversed"),
    "no goal": (RING | {"goal-condition": None}, "{", "endless"),
    "an unknown rare": (RING | {"rare_items": ["sword"]}, '"sword"', "Unknown name 'sword'"),
    "a castle off the path": (RING | {"entities": [{"type": "castle", "x": 1, "y": 1}]}, "{", "off the path"),
    "a tower off the board": (RING | {"entities": [{"type": "tower", "x": 9, "y": 1}]}, "{", "off the board"),
    "a hero elsewhere": (RING | {"entities": [{"type": "character", "x": 1, "y": 0}]}, "{", "starts at 0,0"),
    "a longer word": (with_thing(type="wallet"), '"wallet"', "Unknown type 'wallet'"),
    "another kind's field": (with_thing(type="wall", key=1), '"key"', "Unknown field 'key' of 'wall'"),
    "an unknown option": (with_thing(type="switch_door", logic="nand"), '"nand"', "cannot be 'nand'"),
    "no number": (with_thing(type="door"), "{", "'door' at 1,1 has no value for 'key'"),
    "no twin": (with_thing(type="portal", colour="RED"), "{", "'red', has no twin"),
}


def rules_for(data):
    return own_rules("loop" if "path" in data else "dungeon")


@pytest.mark.parametrize("saved", SAVED_AS.values(), ids=SAVED_AS)
def test_how_a_file_was_saved_does_not_matter(saved, tmp_path):
    rules, path = own_rules("loop"), write_map(tmp_path, RING)
    clean = rules.new_game(map=path, seed=1)
    written = clean.runtime.ruleset.outside_map.node.plain()
    path.write_bytes(saved)
    game = rules.new_game(map=path, seed=1)
    assert game.digest() == clean.digest()
    assert (game.runtime.ruleset.outside_map.node.plain(), rules.warnings) == (written, [])


@pytest.mark.parametrize(("data", "at", "cause"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_refused_where_it_stands(data, at, cause, tmp_path):
    path = write_map(tmp_path, data)
    with pytest.raises(rondel.ContentError) as refusal:
        rules_for(data).new_game(map=path)
    (fault,) = refusal.value.diagnostics
    assert cause in fault.message and fault.file == path.as_posix() and pointed_at(fault).startswith(at)


@pytest.mark.parametrize(("data", "at", "cause"), ODDITIES.values(), ids=ODDITIES)
def test_an_oddity_gets_one_warning_where_it_stands(data, at, cause, tmp_path):
    rules = rules_for(data)
    assert rules.new_game(map=write_map(tmp_path, data)).outcome == "playing"
    (warning,) = rules.warnings
    assert cause in warning.message and pointed_at(warning).startswith(at)


def test_what_is_no_map_file_is_refused(tmp_path):
    huge = write_map(tmp_path, " " * (limits.FILE_BYTES + 1))
    for name, cause in ((huge, "larger than"), (tmp_path, "not a file"), ("gone.json", "no such file")):
        with pytest.raises(rondel.ContentError, match=cause):
            own_rules("loop").new_game(map=str(name))


def test_an_endless_board_passes_over_a_huge_size(tmp_path):
    game = own_rules("dungeon").new_game(map=write_map(tmp_path, CELLAR, width=10**9, height="tall"))
    assert (game.runtime.map.width, game.runtime.map.height) == (4, 1)


def test_the_command_tells_the_game_and_warns_on_standard_error(tmp_path):
    result = command("run", "--map", write_map(tmp_path, CELLAR, author="me"), *["--do", "right"] * 3, "--json")
    assert (result.status, result.json["outcome"]) == (0, "won")
    assert result.err.count("warning[") == 1 and "Unknown key 'author'" in result.err


def test_a_mod_adds_an_alias(tmp_path):
    mod = write_pack(tmp_path / "mod", "patch: {imports.world_file.aliases: {append: {sniper_tower: tower}}}")
    path = write_map(tmp_path, RING, entities=[{"type": "SniperTower", "x": 1, "y": 1}])
    result = command("run", "--mod", mod, "--map", path, "--json")
    assert {"kind": "tower", "x": 1, "y": 1} in result.json["things"] and not result.err


def test_an_alias_of_nothing_fails_validation(tmp_path):
    mod = write_pack(tmp_path / "mod", "patch: {imports.world_file.aliases: {append: {turret: towr}}}")
    (fault,) = validate([mod]).diagnostics
    assert (fault.code, fault.hint) == ("unknown-kind", "Did you mean 'tower'?")
