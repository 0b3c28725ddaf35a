import shutil
from pathlib import Path

import pytest

from rondel.storage.changes import Misfit
from rondel.storage.recordings import open_recording
from rondel.storage.saves import read_save
from rondel.storage.specs import LoadSpec
from support import command, write_pack

RICH = """
stats:
  charm: {description: A stored number., stored: true}
  favourite: {description: A kind., type: kind, stored: true}
  plan: {description: What comes next., type: intent, stored: true}
statuses:
  glow: {description: It glows.}
items:
  gem: {containers: {socket: {capacity: 1}}}
actions:
  dig:
    during: turn
    do: |
      let found = create(gem)
      put(found, player.sack)
      put(create(pebble), found.socket)
      player.friend = found
      player.crowd = [found, the_rat()]
      player.favourite = gem
      player.charm = 7
      apply glow to player
  admire: {during: [turn, pause], params: {what: player.sack}, do: player.charm += 1}
  ponder: {during: turn, do: player.plan = admire(player.friend)}
procedures:
  visit:
    params: {guest: thing}
    steps:
      linger: {each: sort in kinds(item), choose: pause}
      leave: note(1)
modes:
  easy: {description: Easy.}
patch:
  procedures.day.steps: {insert: {calling: {when: player.charm > 0, call: visit(player)}}, after: morning}
"""
NEW_IDS = {
    "charm": "grace",
    "glow": "shine",
    "gem": "jewel",
    "socket": "setting",
    "admire": "praise",
    "visit": "stay",
    "guest": "caller",
    "linger": "tarry",
    "pause": "rest",
    "easy": "gentle",
}
GEM = """
items: {gem: {}}
actions: {dig: {during: turn, do: "put(create(gem), player.sack)"}, rub: {during: turn, params: {what: player.sack}}}
"""
DIG = ("--do", "dig")


def renamed(text, ids=NEW_IDS):
    for old, new in ids.items():
        text = text.replace(old, new)
    return text


def test_renamed_ids_give_the_game_that_the_new_rules_would_have_played(desk):
    desk.start(RICH, *DIG, "--do", "admire gem")
    desk.mod(renamed(RICH) + f"renamed: {NEW_IDS}")
    before, result = desk.files, desk.load()
    assert "The kind 'gem' is now 'jewel'." in result.err and desk.files == before
    desk.start(renamed(RICH), *DIG, "--do", "praise jewel")
    assert result.json == desk.load().json


def test_renames_follow_a_chain_and_reach_recordings(desk, tmp_path):
    desk.start(GEM, *DIG, "--do", "rub gem", "--record", tmp_path / "r.json")
    desk.mod(GEM.replace("gem", "opal") + "renamed: {gem: jewel, jewel: opal}")
    assert desk.load().json["player"]["holds"] == {"opal": 1}
    assert [action for action, _ in open_recording(tmp_path / "r.json", LoadSpec()).steps] == ["dig", "rub opal"]


def test_a_circle_of_renames_ends(desk):
    desk.start(GEM, *DIG)
    desk.mod("renamed: {gem: jewel, jewel: gem}")
    assert "Missing: the kind 'gem'" in desk.load().err


def test_a_rename_must_give_an_id_that_the_rules_have(tiny):
    assert "an id" in tiny.fault("renamed: {stone: [pebble]}").message
    found = tiny.fault("renamed: {rock: stone, stone: peble, gold: coins}")
    assert (found.message, found.hint) == ("Unknown name 'peble'.", "Did you mean 'pebble'?")


def test_a_changed_mod_is_named_and_needs_no_consent_while_nothing_is_lost(desk):
    desk.start(GEM, *DIG)
    assert desk.load().err == ""
    rules = desk.mod(GEM) / "rules.yaml"
    rules.write_bytes(rules.read_bytes().replace(b"\n", b"\r\n"))
    assert desk.load().err == ""
    desk.mod(GEM + "tuning: {more: 1}")
    assert "'mod' has been edited" in desk.load().err
    desk.mod(GEM, manifest='id: mod\nversion: 2.0.0\nrequires: {tiny: "*"}')
    result = desk.load()
    assert result.status == 0 and "'mod' was version 1.0.0 and is now 2.0.0" in result.err


def test_a_mod_that_is_gone_is_dropped_only_with_consent_and_the_original_stays(desk):
    desk.start(RICH, *DIG, "--set", "items.gem.name=Gem", "--set", "things.pawn.stats.might=5")
    shutil.rmtree(desk.mod())
    before = desk.files
    with pytest.raises(Misfit, match="--drop-missing") as question:
        read_save(desk.save, LoadSpec())
    asked = " ".join(question.value.lines)
    lost = ("pack 'mod' 1.0.0", "kind 'gem'", "'pebble', held by", "stat 'charm'", "status 'glow'", "mode 'easy'")
    assert [each for each in (*lost, "procedure 'visit'", "choice 'pause'", "items.gem") if each not in asked] == []
    assert desk.files == before
    for _ in range(2):
        result = desk.load("--drop-missing")
    assert "Dropped: the kind 'gem'" in result.err and result.json["actions"] == ["wait"]
    assert result.json["player"]["holds"] == {} and result.json["player"]["stats"]["might"] == 5
    for _ in range(3):
        assert desk.load("--drop-missing", "--do", "wait", "--save", desk.save).status == 0
    assert sorted(desk.files) == ["a.json", "a.json.previous", "a.original.json"]
    assert desk.files["a.original.json"] == before["a.json"] and desk.load().err == ""


def test_a_moved_mod_can_be_named_again_and_a_mod_goes_with_the_one_it_requires(desk, tmp_path):
    addition = write_pack(tmp_path / "addition", "items: {big_gem: {extends: gem}}", requires="mod")
    desk.start(GEM, *DIG, "--mod", addition)
    moved = (tmp_path / "mod").rename(tmp_path / "moved")
    assert "the pack 'addition' 1.0.0, as it requires 'mod'" in desk.load().err
    result = desk.load("--game", desk.bench.game, "--mod", moved)
    assert result.json["player"]["holds"] == {"gem": 1} and "'addition' 1.0.0 is no longer loaded" in result.err


@pytest.mark.parametrize(
    ("change", "words", "gems"),
    [
        ("things.pawn.containers.sack.capacity: 1", "room for 'gem' in 'sack'", 1),
        ("maps.yard.rows: P.r", "the cell 5,0 of 'yard'", 2),
        ("procedures.day.steps.evening: {remove: true}", "the step 'evening'", 2),
    ],
)
def test_what_no_longer_fits_is_named_and_dropped(desk, change, words, gems):
    desk.start(GEM, *DIG, *DIG)
    desk.mod(f"{GEM}patch:\n  {change}")
    refused = desk.load()
    assert refused.status == 1 and words in refused.err
    assert desk.load("--drop-missing", "--do", "wait").json["player"]["holds"] == {"gem": gems}


def test_a_game_cannot_drop_its_map_or_its_own_pack(desk):
    desk.start("maps: {field: {extends: yard}}", "--map", "field")
    desk.mod()
    assert "cannot go on without the map 'field'" in desk.load("--drop-missing").err
    shutil.rmtree(desk.bench.game)
    assert "needs the pack 'tiny' 1.2.0" in desk.load("--drop-missing").err


def test_a_recording_whose_mod_is_nowhere_to_be_had_opens_and_says_where_it_differs(desk, tmp_path, home):
    desk.start(GEM, "--do", "wait", *DIG, "--record", tmp_path / "r.json")
    shutil.rmtree(desk.mod())
    shutil.rmtree(home / "packs")
    result = command("replay", tmp_path / "r.json")
    assert result.status == 1 and "the pack 'mod'" in result.err and "action 2, 'dig'" in result.err


def test_a_save_says_when_the_command_changes_its_mode_or_a_value(desk):
    desk.start("modes: {easy: {description: Easy.}, hard: {description: Hard.}}")
    assert desk.load("--mode", "easy").err == ""
    assert "The mode was 'easy' and is now 'hard'." in desk.load("--mode", "hard").err
    assert "--set things.pawn.stats.might=5 is new" in desk.load("--set", "things.pawn.stats.might=5").err


@pytest.mark.parametrize("folder", ["home/mods", "downloads"])
def test_a_mod_whose_zip_was_replaced_by_a_later_one_is_found_by_its_id(desk, tmp_path, folder):
    old = shutil.make_archive(tmp_path / folder / "mod-1.0", "zip", desk.mod(GEM))
    assert command("run", "--game", desk.bench.game, "--mod", old, *DIG, "--save", desk.save).status == 0
    later = desk.mod(GEM, manifest='id: mod\nversion: 1.1.0\nrequires: {tiny: "*"}')
    shutil.make_archive(tmp_path / folder / "mod-1.1", "zip", later)
    shutil.rmtree(later)
    Path(old).unlink()
    result = desk.load()
    assert result.json["player"]["holds"] == {"gem": 1} and "was version 1.0.0 and is now 1.1.0" in result.err


def test_a_mod_that_has_gained_a_dependency_brings_it_from_the_mods_folder(desk, home):
    desk.start(GEM, *DIG)
    write_pack(home / "mods" / "jewellery", "items: {ring: {}}", requires="tiny")
    desk.mod(GEM, manifest='id: mod\nversion: 1.0.0\nrequires: {tiny: "*", jewellery: "*"}')
    result = desk.load()
    assert result.status == 0 and "'jewellery' is new to this game" in result.err
