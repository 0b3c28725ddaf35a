"""What each release stored, and what was written for it, still works."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from dev.fixtures import CATALOGUE, FIXTURES
from dev.playtests.rule_sets import RULE_SETS
from rondel.loader import find_packs
from rondel.play.bots import BotPlayer
from rondel.play.progress import progress_in
from rondel.play.session import resumed
from rondel.shipped import RELEASES_FOLDER
from rondel.source.report import Report
from rondel.storage.catalog import PackCatalog
from rondel.storage.preferences import load_preferences
from rondel.storage.saves import read_save
from rondel.storage.slots import runs_on
from rondel.storage.specs import LoadSpec
from rondel.validation import validate
from rondel_tools.checks import count_failures
from support import SHARED, command, needs_shared


@pytest.mark.parametrize(
    "save", sorted(FIXTURES.glob("*/*.save.json")), ids=lambda path: f"{path.parent.name}-{path.stem}"
)
def test_the_saves_of_every_release_open_by_the_rules_of_today_and_by_their_own(save):
    """If this fails after an id has changed, list the id under `renamed` in its pack."""
    stored = json.loads(save.read_bytes())
    assert read_save(save, LoadSpec(), original=True)[1].digest() == stored["hash"]
    _, game = read_save(save, LoadSpec())
    assert len(game.runtime.things) == len(stored["state"]["things"])
    assert list(BotPlayer(game, "random").play(10))


@pytest.mark.parametrize("recording", sorted(FIXTURES.glob("*/*.recording.json")), ids=lambda path: path.stem)
def test_the_recordings_of_every_release_play_just_as_recorded(recording):
    result = command("replay", recording)
    assert result.status == 0 and "just as recorded" in result.out


@pytest.mark.parametrize(
    "pack", sorted(RELEASES_FOLDER.glob("*/*.zip")), ids=lambda path: f"{path.parent.name}-{path.stem}"
)
def test_the_packs_of_every_release_pass_their_scenarios_on_this_engine(pack):
    needed = [pack.with_stem(each.id) for each in find_packs([pack], Report())]
    scenarios = [each for each in validate(needed).scenarios if each.entry.place.source.pack == pack.stem]
    assert bool(scenarios) == (pack.stem != "common") and count_failures(scenarios) == 0


@needs_shared
@pytest.mark.parametrize("name", ["camp", "foes", "gear", "spire"])
def test_mods_that_were_written_for_the_first_release_pass_their_scenarios(name):
    result = command("test", SHARED / "cases" / "workarounds" / name)
    assert result.status == 0 and " 0 failed" in result.out, result.out + result.err


def test_a_players_folder_of_the_first_release_opens_whole_and_outlives_its_mod(home):
    shutil.copytree(FIXTURES / "0.1.0" / "home", home)
    preferences, fault = load_preferences()
    stored = json.loads((home / "settings.json").read_bytes())
    assert fault == "" and [getattr(preferences, name) for name in list(stored)[3:]] == list(stored.values())[3:]
    rules = PackCatalog(preferences).load("loop")
    progress = progress_in(rules, rules.ruleset())
    assert {id_: (each.won, each.best) for id_, each in progress.results().items()} == {
        "orchard": (True, 412),
        "endless": (False, 7),
    }
    assert [chapter.id for chapter in progress.unlocked()] == ["orchard", "fen", "endless"]
    (slot,) = runs_on(rules, "fen")
    session = resumed(*read_save(slot.path, LoadSpec()), slot)
    assert len(session.chronicle.earlier_actions) == 151 and session.run_file == slot.path
    shutil.rmtree(home / "mods")
    assert "just as recorded" in command("replay", home / "pets.recording.json").out
    assert read_save(slot.path, LoadSpec(), original=True)[1].state() == slot.file.state


def test_the_catalogue_holds_under_two_hash_seeds():
    assert {entry["rules"] for entry in json.loads(CATALOGUE.read_bytes())["games"]} == set(RULE_SETS)
    arguments = [sys.executable, "-m", "dev.fixtures", "--check"]
    runs = [
        subprocess.Popen(arguments, env=os.environ | {"PYTHONHASHSEED": seed}, stdout=subprocess.PIPE, text=True)
        for seed in ("1", "2")
    ]
    printed = "".join(run.communicate()[0] for run in runs)
    assert [run.returncode for run in runs] == [0, 0], printed


def test_a_recording_of_what_the_engine_has_since_corrected_plays_as_it_did():
    mod = FIXTURES / "0.1.0" / "amulet"
    replayed = command("replay", mod / "moves.json", "--mod", mod, "--json").json
    today = command("run", "--mod", mod, "--do", "swell", "--do", "shrink", "--json").json
    assert (replayed["differs"], replayed["player"]["stats"]["health"]) == (None, 150)
    assert today["player"]["stats"]["health"] == 100
