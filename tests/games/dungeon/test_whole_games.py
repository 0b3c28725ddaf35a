import json
from random import Random

import pytest

import rondel
from support import SHARED, needs_shared, shipped

MODES = ("standard", "peaceful", "hard", "puzzle")
MOVES = 80  # past the first of every kind of spawn
OUTSIDE_MAPS = [
    path for path in sorted((SHARED / "maps" / "dungeon").glob("*.json")) if b"mercenary" in path.read_bytes()
][::3]


def levels():
    return [name for name, level in shipped("dungeon").ruleset().maps.items() if not level.hidden]


def play_at_random(game, dice, moves=MOVES):
    while game.outcome == "playing" and len(game.history) < moves:
        game.act(dice.choice(game.actions()))


def walls(seed):
    game = shipped("dungeon").new_game(map="maze", seed=seed).runtime
    return {(thing.cell.x, thing.cell.y) for thing in game.tag_index.on_boards("wall")}


def test_every_level_has_a_recorded_solution():
    scenarios = {entry.id for entry in shipped("dungeon").ruleset().tree.of("scenarios")}
    assert len(levels()) > 8
    assert [name for name in levels() if f"solve_{name}" not in scenarios] == []


@pytest.mark.parametrize("mode", ["standard", "hard"])
def test_a_restored_game_goes_on_like_the_original(mode):
    for name in levels():
        game = shipped("dungeon").new_game(map=name, mode=mode, seed=2)
        play_at_random(game, Random(1), MOVES // 2)
        twin = rondel.Game.restored(game.runtime.ruleset, json.loads(json.dumps(game.state())))
        played = len(game.history)
        play_at_random(game, Random(2))
        for action in game.history[played:]:
            twin.act(action)
        assert twin.digest() == game.digest(), name


@needs_shared
@pytest.mark.parametrize("path", OUTSIDE_MAPS, ids=lambda path: path.stem)
def test_random_play_on_an_outside_map_fails_no_script(path):
    game = shipped("dungeon").new_game(map=str(path), mode="hard", seed=3)
    play_at_random(game, Random(3))
    assert game.outcome != "playing" or len(game.history) == MOVES


def test_the_maze_is_walled_in_and_differs_by_seed():
    border = {(x, y) for x in range(50) for y in range(50) if {x, y} & {0, 49}}
    assert border < walls(1) == walls(1) != walls(2)


def test_only_puzzle_mode_offers_undo():
    rules = shipped("dungeon")
    assert [mode for mode in MODES if rules.ruleset(mode).interface.can_undo] == ["puzzle"]
