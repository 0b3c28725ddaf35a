"""Every outside map file plays with the right contents and warnings, or is refused for the right cause.

What to expect is worked out here from the file itself, without the reader or the packs' aliases.
"""

import json
import re
from collections import Counter

import pytest
from map_files import own_rules

import rondel
from rondel.maps.imports.formats import game_of
from rondel.play.bots import BotPlayer
from support import SHARED, command, needs_shared

pytestmark = needs_shared
MAPS = SHARED / "maps"
REFUSED = {
    "x001": r"Step \d+ of the path",
    "x002": r"Step \d+ of the path",
    "x003": r"[Ss]tep \d+",
    "21T3_061": "Unknown goal 'YabbaDabbaDoo'",
    "21T3_079": "Unknown goal 'goals'",
    "21T3_088": "2 players",
    "21T3_140": "no player",
    "loose_001": "not JSON",
    "loose_002": "not JSON",
    "loose_006": "Unknown goal 'yeet'",
}
MET_AT_START = ("w030", "21T3_037", "21T3_038", "21T3_039", "21T3_051", "21T3_060")
STEPS = {"UP": (0, -1), "DOWN": (0, 1), "LEFT": (-1, 0), "RIGHT": (1, 0)}
LOOP_KEYS = {"width", "height", "entities", "BuildingEntities", "path", "goal-condition", "rare_items", "rareitems"}
LOOP_KINDS = {
    **{kind.replace("_", ""): kind for kind in ("vampire_castle", "zombie_pit", "health_potion")},
    **{kind: kind for kind in ("tower", "village", "barracks", "trap", "campfire", "zombie", "vampire")},
    **{"herocastle": "castle", "heroscastle": "castle", "gold": "gold_pile"},
}
RARES = {"ring": "the_one_ring", "anduril": "anduril", "stump": "tree_stump"}
DUNGEON_KINDS = {
    **{"key_silver": "key", "key_gold": "key", "door_locked_silver": "door", "assassin_debug": "assassin"},
    **{"light_bulb": "light_bulb_off", "light_bulb_on": "light_bulb_off"},
    **{"the_one_ring": "one_ring", "spawner": "zombie_toast_spawner"},
}
UNKNOWN_TYPES = {"hyra", "older_player", "time_turner", "time_travelling_portal"}
FIELDS = {
    "key": {"key", "door"},
    "colour": {"portal"},
    "movement_factor": {"swamp_tile"},
    "logic": {"light_bulb_off", "switch_door", "switch", "bomb", "wire"},
}


def files(game, *, refused=False):
    paths = [path for path in sorted((MAPS / game).glob("*.json")) if path.name.startswith(tuple(REFUSED)) == refused]
    return [pytest.param(path, id=path.stem) for path in paths]


def data_in(path):
    return json.loads(re.sub(r",(\s*[}\]])", r"\1", path.read_text(encoding="utf-8")))


def played(game_id, path):
    rules = own_rules(game_id)
    game = rules.new_game(map=path, seed=1)
    assert len(list(BotPlayer(game, "random").play(3))) == 3 or game.outcome != "playing"
    assert all(warning.file == path.as_posix() for warning in rules.warnings)
    return game.runtime.map, rules.warnings


def assert_warned(warnings, expected):
    """One warning for each of the expected words, and no other."""
    messages = [warning.message for warning in warnings]
    assert len(messages) == len(expected), messages
    assert [word for word in expected if not any(word in message for message in messages)] == []


def of_its_goal(path):
    return ["already holds"] if path.name.startswith(MET_AT_START) else []


def goal_in_file(goal):
    if not goal or isinstance(goal, list):
        return goal_in_file(goal[0]) if goal else None
    if "subgoals" in goal:
        parts = [goal_in_file(part) for part in goal["subgoals"]]
        return parts[0] if len(parts) == 1 else ({"AND": "all", "OR": "any"}[goal["goal"]], parts)
    counted = {"cycles": "laps", "boss": "boss_kills", "bosses": "boss_kills"} if "quantity" in goal else {}
    return counted.get(goal["goal"], goal["goal"]), goal.get("quantity", 1)


def goal_in_game(goal):
    return goal and (goal.id, goal.amount if goal.rule else [goal_in_game(part) for part in goal.parts])


def tiles_in_file(path):
    tiles = [(path["x"], path["y"])]
    for step in path["path"][:-1]:
        tiles.append((tiles[-1][0] + STEPS[step][0], tiles[-1][1] + STEPS[step][1]))
    return tiles


def is_clockwise(tiles):
    """From its topmost tile on the left, a clockwise path goes right."""
    x, y = corner = min(tiles, key=lambda tile: tile[::-1])
    return tiles[(tiles.index(corner) + 1) % len(tiles)] == (x + 1, y)


def test_all_files_are_covered():
    assert sum(len(files(game)) + len(files(game, refused=True)) for game in ("loop", "dungeon")) == 333


@pytest.mark.parametrize("path", files("loop"))
def test_loop_file_plays_as_written(path):
    data, (game_map, warnings) = data_in(path), played("loop", path)
    odd = {f"'{key}'" for key in data.keys() - LOOP_KEYS} | {data["path"]["type"]} - {"path_tile"}
    things, rares = [], []
    for entity in data.get("entities", []) + data.get("BuildingEntities", []):
        name = re.sub("[^a-z]", "", entity["type"].lower())
        if name in LOOP_KINDS:
            things.append((LOOP_KINDS[name], entity["x"], entity["y"]))
        elif name != "character":
            odd.add(f"'{name if name in ('sword', 'staff', 'armour', 'shield', 'helmet') else entity['type']}'")
    for rare in data.get("rare_items", []) + data.get("rareitems", []):
        meant = [kind for word, kind in RARES.items() if word in str(rare).lower()]
        rares += meant
        odd |= set() if meant else {f"'{rare}'"}
    tiles = tiles_in_file(data["path"])
    if not any(kind == "castle" for kind, _, _ in things):
        things.append(("castle", *tiles[0]))
    if not is_clockwise(tiles):
        tiles.reverse()
        odd.add("anticlockwise")
    if "goal-condition" not in data:
        odd.add("no goal")
    start = tiles.index(next((x, y) for kind, x, y in things if kind == "castle"))

    assert (game_map.id, game_map.width, game_map.height) == (path.stem, data["width"], data["height"])
    assert list(game_map.path) == tiles[start:] + tiles[:start]
    assert Counter((each.kind.id, each.x, each.y) for each in game_map.placements) == Counter(things)
    assert [kind.id for stat, kinds in game_map.stats if stat.name == "rares" for kind in kinds] == rares
    assert goal_in_game(game_map.goal) == goal_in_file(data.get("goal-condition"))
    assert_warned(warnings, [*odd, *of_its_goal(path)])


@pytest.mark.parametrize("path", files("dungeon"))
def test_dungeon_file_plays_as_written(path):
    data, (game_map, warnings) = data_in(path), played("dungeon", path)
    unknown = {f"key '{key}'" for key in data.keys() - {"width", "height", "entities", "goal-condition"}}
    things, odd, colours = [], [], Counter()
    for entity in data["entities"]:
        type_, x, y = entity.pop("type"), entity.pop("x"), entity.pop("y")
        kind, stats = DUNGEON_KINDS.get(type_, type_), {}
        for field, value in entity.items():
            stat = {"key_id": "key", "movementFactor": "movement_factor"}.get(field, field)
            if kind in FIELDS.get(stat, ()) or (stat in FIELDS and kind in UNKNOWN_TYPES):
                stats[stat] = value.lower() if stat in ("colour", "logic") else int(value)
            else:
                unknown.add(f"field '{field}' of '{type_}'")
        if kind in UNKNOWN_TYPES:
            unknown.add(f"type '{type_}'")
            continue
        things.append((kind, x, y, *stats.items()))
        odd += [f"'{kind}' at {x},{y} has no"] if kind in FIELDS["key"] and not stats else []
        colours.update([stats.get("colour")] if kind == "portal" else [])
    odd += ["no twin" for count in colours.values() if count == 1]

    placed = [
        (kind.id, x, y, *((stat.name, value) for stat, value in stats)) for kind, x, y, stats in game_map.placements
    ]
    assert Counter(placed) == Counter(things)
    assert goal_in_game(game_map.goal) == goal_in_file(data.get("goal-condition"))
    assert_warned(warnings, [*unknown, *odd, *of_its_goal(path)])


@pytest.mark.parametrize("path", files("loop", refused=True) + files("dungeon", refused=True))
def test_unplayable_file_is_refused_with_its_cause(path):
    with pytest.raises(rondel.ContentError) as refusal:
        own_rules(path.parent.name).new_game(map=path)
    (fault,) = refusal.value.diagnostics
    assert fault.file == path.as_posix()
    assert re.search(next(cause for name, cause in REFUSED.items() if path.name.startswith(name)), fault.message)


@pytest.mark.parametrize("name", ["loop/w016*", "loop/x001*", "dungeon/21T3_045*", "dungeon/loose_003*"])
def test_the_format_tells_the_game(name):
    (path,) = MAPS.glob(name)
    assert game_of(path) == path.parent.name


@pytest.mark.parametrize("name", ["loop/w102*", "dungeon/21T3_004*", "dungeon/22T2_002*"])
def test_an_imported_file_plays_the_same(name, tmp_path):
    (path,) = MAPS.glob(name)
    game = path.parent.name
    assert command("import", path, "--game", game, "--out", tmp_path).status == 0
    from_mod = rondel.load(game, [tmp_path]).new_game(map=path.stem, seed=1)
    assert from_mod.digest() == own_rules(game).new_game(map=path, seed=1).digest()
