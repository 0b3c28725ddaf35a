"""A game can always be finished by the rules that it began with."""

import base64
import io
import json
import os
import shutil
import zipfile

import pytest

from rondel import limits
from rondel.storage.archive import clear_unused
from rondel.storage.saves import read_save, write_save
from rondel.storage.specs import LoadSpec
from support import command

RING = """
things: {bell: {}}
goals:
  coins: {text: Coins, progress: player.coins}
  bells: {text: Bells, progress: "count(every(bell))"}
maps:
  ring:
    legend: {P: [path, pawn], "#": path, B: bell}
    start: P
    goal: {coins: 3}
    rows: |
      P####
      #...#
      #####
      .....
actions:
  walk:
    during: turn
    do: |
      move(player, along(player, 1))
      player.coins += player.might / 2
      if goal_met() then win()
patch: {game.map: ring}
"""
WALK = ("--do", "walk")
REDRAWN = RING.replace("#####\n      .....", "##..#\n      .####")
NEW_GOAL = RING.replace("{coins: 3}", "{bells: 1}")
STRONGER = RING.replace("patch: {", "patch: {things.pawn.stats.might: 4, ")


@pytest.mark.parametrize(
    ("edited", "words"),
    [
        (REDRAWN, "has been redrawn"),
        (NEW_GOAL, "the goal that it was played for"),
        (NEW_GOAL.replace("#...#", "#.B.#"), "a new goal and new things, which this game lacks: 'bell'"),
        (RING.replace("walk:\n    during: turn", "walk:\n    during: tunr"), "tunr"),
        (None, "the pack 'mod' 1.0.0"),
    ],
    ids=["road", "goal", "goal and building", "broken", "gone"],
)
def test_a_save_that_does_not_fit_is_refused_and_goes_on_by_its_own_rules(desk, edited, words):
    desk.start(RING, *WALK)
    desk.mod(edited) if edited else shutil.rmtree(desk.mod())
    refused = desk.load()
    assert refused.status == 1 and words in refused.err and "--original-rules" in refused.err
    assert desk.load("--original-rules", *WALK, "--save", desk.save).err == ""
    result = desk.load(*WALK)
    assert (result.json["outcome"], result.err) == ("won", "")


def test_no_consent_opens_a_game_that_cannot_go_on(desk):
    desk.start(RING, *WALK)
    desk.mod(REDRAWN)
    assert desk.load("--drop-missing").status == 1


def test_without_its_own_rules_a_save_is_tried_before_it_is_opened(desk, home):
    desk.start(RING, *WALK)
    shutil.rmtree(home / "packs")
    desk.mod(RING.replace("patch: {", "patch: {procedures.day.steps.evening: note(1 / 0), "))
    refused = desk.load()
    assert refused.status == 1 and "would get stuck" in refused.err and "--original-rules" not in refused.err
    assert "are not here: 'mod' 1.0.0" in desk.load("--original-rules").err


@pytest.mark.parametrize("edited", [STRONGER, RING.replace("coins: 3", "coins: 2")], ids=["stat", "amount"])
def test_a_save_follows_an_edit_that_fits(desk, edited):
    desk.start(RING, *WALK)
    desk.mod(edited)
    assert desk.load(*WALK).json["outcome"] == "won"
    assert desk.load("--original-rules", *WALK).json["outcome"] == "playing"


def test_the_rules_that_are_kept_are_those_that_were_loaded(desk):
    rules = desk.bench.load(desk.mod(RING))
    game = rules.new_game(seed=1)
    desk.mod(STRONGER)
    write_save(desk.save, rules, game)
    assert desk.load("--original-rules", *WALK).json["player"]["stats"]["coins"] == 1


def test_a_replay_shows_where_an_edit_matters_and_plays_whole_when_asked(desk, tmp_path):
    recording = tmp_path / "r.json"
    desk.start(RING, "--do", "wait", *WALK, "--record", recording)
    desk.mod(STRONGER)
    edited = command("replay", recording)
    assert edited.status == 1 and "action 2, 'walk'" in edited.err and "--original-rules" in edited.err
    assert "just as recorded" in command("replay", recording, "--original-rules").out
    desk.mod(STRONGER, manifest='id: mod\nversion: 1.1.0\nrequires: {tiny: "*"}')
    assert "just as recorded" in command("replay", recording).out
    assert command("replay", recording, "--game", desk.bench.game, "--mod", tmp_path / "mod").status == 1
    shutil.rmtree(desk.mod())
    assert "just as recorded" in command("replay", recording).out


@pytest.mark.usefixtures("home")
def test_a_recording_outlives_a_change_to_a_shipped_pack(tiny, monkeypatch):
    monkeypatch.setattr("rondel.shipped.PACK_FOLDERS", (tiny.folder,))
    recording, mod = tiny.folder / "r.json", tiny.mod(RING)
    assert command("run", "--game", "mod", *WALK, "--record", recording).status == 0
    (mod / "rules.yaml").write_text(STRONGER)
    assert "just as recorded" in command("replay", recording).out
    assert command("replay", recording, "--game", "mod").status == 1


def kept(home):
    return len(list(home.glob("packs/mod.*.zip")))


def age(paths):
    for path in paths:
        os.utime(path, (0, 0))


def test_packs_that_nothing_uses_are_cleared_away(desk, home, tmp_path):
    desk.start(RING, *WALK, "--record", tmp_path / "first.json")
    for number in range(9):
        desk.start(f"{RING}tuning: {{edit: {number}}}")
    assert kept(home) <= 1 + 2 + 3 + 1  # the recording's, the two saves', the spares, and one that became spare since
    age(home.glob("packs/*.zip"))
    clear_unused()
    assert kept(home) == 3 and command("replay", tmp_path / "first.json", "--original-rules").status == 0
    shutil.rmtree(desk.save.parent)
    (tmp_path / "first.json").unlink()
    age(home.glob("packs/**/*.*"))
    clear_unused()
    assert [path for path in home.glob("packs/**/*") if path.is_file()] == []


def test_a_file_that_was_moved_keeps_its_rules(desk, tmp_path):
    desk.start(RING, *WALK, "--record", tmp_path / "r.json")
    moved = (tmp_path / "r.json").rename(tmp_path / "elsewhere.json")
    for number in range(7):
        desk.start(f"{STRONGER}tuning: {{edit: {number}}}")
    assert command("replay", moved, "--original-rules").status == 0


def test_a_folder_that_cannot_keep_packs_costs_no_save(desk, home):
    home.mkdir()
    (home / "packs").touch()
    desk.start(RING, *WALK)
    assert desk.load(*WALK, *WALK).json["outcome"] == "won"


@pytest.fixture
def received(desk, tmp_path, monkeypatch):
    """A shared save and recording, on a machine that has neither the game nor the mod."""
    desk.start(RING, *WALK, "--record", tmp_path / "r.json")
    assert [command("share", path).status for path in (desk.save, tmp_path / "r.json")] == [0, 0]
    shutil.rmtree(desk.mod()), shutil.rmtree(desk.bench.game)
    monkeypatch.setenv("RONDEL_HOME", str(tmp_path / "friend"))
    return desk.save.with_name("a.shared.json"), tmp_path / "r.shared.json"


def test_a_shared_file_opens_anywhere_installs_nothing_and_tells_no_path(received, tmp_path):
    save, recording = received
    assert "just as recorded" in command("replay", recording).out
    assert command("run", "--load", save, *WALK, "--save", tmp_path / "mine.json").err == ""
    assert command("run", "--load", tmp_path / "mine.json", *WALK, "--json").json["outcome"] == "won"
    assert not (tmp_path / "friend" / "mods").exists() and tmp_path.name not in save.read_text()


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("../outside.yaml", b"", "leads outside"),
        ("more.yaml", b"tuning: {more: 1}", "does not match its hash"),
        ("large.yaml", b" " * (limits.FILE_BYTES + 1), "larger than"),
    ],
    ids=["escaping", "changed", "large"],
)
def test_a_pack_in_a_shared_file_is_held_to_every_limit(received, tmp_path, name, data, words):
    document = json.loads(received[0].read_bytes())
    buffer = io.BytesIO(base64.b64decode(document["bundled"]["mod"]))
    with zipfile.ZipFile(buffer, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, data)
    document["bundled"]["mod"] = base64.b64encode(buffer.getvalue()).decode()
    received[0].write_text(json.dumps(document))
    result = command("run", "--load", received[0])
    assert result.status == 1 and words in result.err and kept(tmp_path / "friend") == 0


def test_a_translation_is_the_players_and_not_the_games(desk, tmp_path):
    words = "translations: {words_de: {language: de, name: Deutsch, texts: {Pebble: Kiesel}}}"
    german = desk.bench.mod(words, "german")
    desk.start(RING)
    rules, game = read_save(desk.save, LoadSpec(language="de", translations=(str(german),)))
    assert rules.ruleset().kinds["pebble"].name == "Kiesel"
    write_save(tmp_path / "b.json", rules, game)
    shutil.rmtree(german)
    assert command("run", "--load", tmp_path / "b.json").err == ""
