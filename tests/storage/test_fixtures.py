import json
import os
import subprocess
import sys
from functools import cache

import pytest
from fixtures import CATALOGUE, FIXTURES
from playtests.rule_sets import RULE_SETS

from rondel.game.bots import BotPlayer
from rondel.storage.recipes import Recipe
from rondel.storage.recordings import replay
from rondel.storage.saves import read_save
from support import ROOT

VERSIONS = sorted(path.name for path in FIXTURES.iterdir() if path.is_dir())


@pytest.mark.parametrize("name", RULE_SETS)
@pytest.mark.parametrize("version", VERSIONS)
def test_the_saves_and_recordings_of_every_version_open(version, name, monkeypatch):
    """If this fails after an id has changed, list the id under `renamed` in its pack."""
    monkeypatch.setattr(Recipe, "load", cache(Recipe.load))
    save, recording = (FIXTURES / version / f"{name}.{what}.json" for what in ("save", "recording"))
    _, game = read_save(save, Recipe())
    assert len(game.runtime.things) == len(json.loads(save.read_bytes())["state"]["things"])
    assert list(BotPlayer(game, "random").play(10))
    changes = []
    _, difference = replay(recording, Recipe(), changes.append)
    assert difference is None or changes


def test_the_catalogue_holds_under_two_hash_seeds():
    assert {entry["rules"] for entry in json.loads(CATALOGUE.read_bytes())["games"]} == set(RULE_SETS)
    arguments = [sys.executable, ROOT / "tools" / "fixtures.py", "--check"]
    runs = [
        subprocess.Popen(arguments, env=os.environ | {"PYTHONHASHSEED": seed}, stdout=subprocess.PIPE, text=True)
        for seed in ("1", "2")
    ]
    printed = "".join(run.communicate()[0] for run in runs)
    assert [run.returncode for run in runs] == [0, 0], printed
