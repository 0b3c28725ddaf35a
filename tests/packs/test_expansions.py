"""A game that builds on a game."""

import shutil

import pytest

from rondel.storage.catalog import PackCatalog
from rondel.storage.preferences import Preferences
from support import command, write_pack

MANIFEST = 'id: sequel\nversion: 1.0.0\ntype: game\nrequires: {tiny: "*"}\n'
SEQUEL = """
maps: {field: {extends: yard}}
chapters: {harvest: {map: field}}
patch: {game.map: field, enemies.rat.stats.health: 20}
"""
BASE_MOD = """
chapters: {extra: {map: yard}}
patch: {enemies.rat.stats.health: {add: 1}, chapters.home.story: Once.}
"""


@pytest.fixture(autouse=True)
def sequel(tiny, tmp_path, monkeypatch):
    monkeypatch.setenv("RONDEL_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    (tiny.game / "story.yaml").write_text("chapters: {home: {map: yard}}")
    shutil.copytree(tiny.game, tmp_path / "home" / "mods" / "tiny")
    write_pack(tmp_path / "home" / "mods" / "older", BASE_MOD, requires="tiny")
    shutil.rmtree(tiny.game)
    return write_pack(tmp_path / "home" / "mods" / "sequel", SEQUEL, manifest=MANIFEST)


def shown(path, game, *mods):
    return command("show", path, "--game", game, *(f"--mod={mod}" for mod in mods), "--json").json


def test_a_mod_of_the_base_loads_after_it():
    assert [shown("enemies.rat.stats.health", game, "older") for game in ("sequel", "tiny")] == [21, 11]


def test_its_chapters_replace_those_of_the_base_and_of_its_mods(sequel):
    write_pack(sequel.with_name("newer"), "chapters: {winter: {map: yard}}", requires="sequel")
    assert list(shown("chapters", "sequel", "older", "newer")) == ["harvest", "winter"]
    assert list(shown("chapters", "tiny", "older")) == ["home", "extra"]


def test_without_chapters_it_has_those_of_the_base(sequel):
    write_pack(sequel, "", manifest=MANIFEST)
    assert list(shown("chapters", "sequel", "older")) == ["home", "extra"]


def test_its_mods_are_not_offered_for_the_base(sequel):
    write_pack(sequel.with_name("both"), manifest='id: both\nversion: 1.0.0\nrequires: {tiny: "*", sequel: "*"}')
    catalog = PackCatalog(Preferences(mods_on=["both", "older"]))
    assert [[mod.id for mod in catalog.active(game)] for game in ("tiny", "sequel")] == [["older"], ["both", "older"]]


@pytest.mark.parametrize(
    "line",
    [
        "run --do wait",
        "explain game.map",
        "diff",
        "docs",
        "sim --runs 1 --jobs 1 --max-actions 2",
        "sheet export tables.csv",
    ],
)
def test_commands_take_it_with_a_mod_of_the_base(line):
    result = command(*line.split(), "--game", "sequel", "--mod", "older")
    assert result.status == 0, result.err


def test_its_save_does_not_open_as_the_base_game(sequel):
    assert command("run", "--game", "sequel", "--map", "yard", "--save", "save.json").status == 0
    shutil.rmtree(sequel)
    result = command("run", "--load", "save.json", "--drop-missing")
    assert result.status == 1
    assert "needs the pack 'sequel'" in result.err


def test_apply_leaves_the_base_alone(sequel):
    changes = "patch: {enemies.ogre.stats.health: 7}\nenemies: {cub: {extends: rat}}"
    write_pack(sequel.with_name("tweak"), changes, requires="sequel")
    before = (base := sequel.with_name("tiny") / "rules.yaml").read_bytes()
    result = command("apply", sequel.with_name("tweak"), "--game", "sequel", "--yes")
    assert result.status == 0, result.err
    assert shown("enemies.ogre.stats.health", "sequel") == 7
    assert base.read_bytes() == before


def test_the_command_that_translate_suggests_loads():
    suggested = command("translate", "de", "--game", "sequel", "--out", "german").out.partition("rondel play")[2]
    assert command("show", "game.map", *suggested.split(), "--json").json == "field"
