"""A game on a map file outlives the file, and the file can become a mod."""

import json

import pytest
from map_files import CELLAR, PLAYER, RING, own_rules, write_map

import rondel
from rondel.errors import SaveError
from rondel.storage.saves import read_save, write_save
from rondel.storage.specs import LoadSpec
from support import command

ONE_ACTION = ("--bot", "random", "--max-actions", 1)


def test_saves_and_recordings_open_when_the_file_is_gone(tmp_path):
    path, save, first, second = write_map(tmp_path, RING), *(tmp_path / name for name in "abc")
    played = command("run", "--map", path, *ONE_ACTION, "--save", save, "--record", first, "--json").json
    path.unlink()
    later = command("run", "--load", save, *ONE_ACTION, "--record", second, "--json").json
    assert command("replay", first, "--json").json["hash"] == played["hash"]
    assert command("replay", second, "--json").json["hash"] == later["hash"] != played["hash"]


def test_a_save_holds_its_own_map_and_can_be_started_again(tmp_path):
    rules, save = own_rules("loop"), tmp_path / "save"
    game = rules.new_game(map=write_map(tmp_path, RING), seed=1)
    rules.new_game(map=write_map(tmp_path, RING, width=9))
    write_save(save, rules, game)
    loaded, resumed = read_save(save, LoadSpec())
    assert resumed.runtime.map.width == 4
    assert loaded.start("sample", None, 1, listening=True).digest() == game.digest()
    assert loaded.start("sample", "survival", 1).runtime.map is loaded.ruleset("survival").maps["sample"]


def test_a_damaged_map_in_a_save_is_noticed(tmp_path):
    rules, save = own_rules("loop"), tmp_path / "save"
    write_save(save, rules, rules.new_game(map=write_map(tmp_path, RING)))
    document = json.loads(save.read_text())
    document["rules"]["map"]["written"]["width"] = 5
    save.write_text(json.dumps(document))
    with pytest.raises(SaveError, match="damaged"):
        read_save(save, LoadSpec())


def test_a_file_does_not_displace_a_map_of_its_name(tmp_path):
    rules, path = own_rules("loop"), write_map(tmp_path, RING, "classic")
    played = rules.new_game(map=path).runtime.map
    assert len(played.path) == 8 < len(rules.new_game("classic").runtime.map.path)
    result = command("import", path, "--game", "loop", "--out", tmp_path / "mod")
    assert result.status == 1 and "already has a map 'classic'" in result.err and not (tmp_path / "mod").exists()


MANY_DOORS = {"entities": [PLAYER, *({"type": "door", "x": n % 20, "y": 1 + n // 20, "key": n} for n in range(120))]}
BESIDE_ITSELF = RING | {"path": {"x": 0, "y": 0, "path": ["RIGHT", "RIGHT", "DOWN", "LEFT", "LEFT", "UP"]}}


@pytest.mark.parametrize(
    ("game", "data", "name", "written"),
    [
        ("loop", RING, "My Ring-2.v1", "C##.\n      #.#t\n      ###."),
        ("loop", BESIDE_ITSELF, "loop", "steps: RRDLLU"),
        ("dungeon", CELLAR, "exit", "-1,0: wall"),
        ("dungeon", MANY_DOORS, "1", "place:"),
    ],
    ids=["rows", "steps", "negative cells", "more kinds than letters"],
)
def test_import_writes_a_readable_mod_that_plays_the_same(game, data, name, written, tmp_path):
    path, mod = write_map(tmp_path, data, name), tmp_path / "new" / "mod"
    assert command("import", path, "--game", game, "--out", mod).status == 0
    assert written in (mod / "map.yaml").read_text(encoding="utf-8")
    rules = rondel.load(game, [mod])
    from_mod, from_file = rules.new_game(map=name, seed=1), own_rules(game).new_game(map=path, seed=1)
    assert from_mod.digest() == from_file.digest() and not rules.warnings
    assert from_mod.runtime.map.path == from_file.runtime.map.path


def test_import_never_overwrites_other_work(tmp_path):
    mod = tmp_path / "mod"
    arguments = ("import", write_map(tmp_path, CELLAR), "--game", "dungeon", "--out", mod)
    assert command(*arguments).status == command(*arguments).status == 0
    (mod / "map.yaml").write_text("# edited")
    result = command(*arguments)
    assert result.status == 1 and "holds other work (map.yaml)" in result.err
    assert (mod / "map.yaml").read_text() == "# edited"
