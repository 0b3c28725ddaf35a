import json

import pytest

from rondel.packs.translations import phrases_of
from rondel.play.words import speak, tr
from rondel.shipped import shipped_packs
from rondel.source.wording import Translation, Words
from rondel.storage.specs import LoadSpec
from support import command, write_pack


def translation(folder, texts, game="loop"):
    entry = {"language": "xx", "name": "Test", "texts": texts}
    return write_pack(folder, json.dumps({"translations": {"mine": entry}}, indent=1), requires=game)


@pytest.mark.parametrize("game", [name for name, folder in shipped_packs().items() if (folder / "game.yaml").exists()])
def test_translating_every_text_changes_what_is_said_and_nothing_that_happens(game, tmp_path):
    phrases = phrases_of(LoadSpec((game,)).load().ruleset().tree)
    mod = translation(tmp_path / "marked", {phrase: f"«{phrase}" for phrase in phrases}, game)
    playing = ("run", "--game", game, "--bot", "random", "--max-actions", "150")
    marked = (*playing, "--mod", mod, "--language", "xx")
    *log, _ = command(*marked).out.splitlines()
    assert [line for line in log if "«" not in line] == []
    assert command(*marked, "--json").json["hash"] == command(*playing, "--json").json["hash"]


def test_a_translation_cannot_bring_a_formula_of_its_own(tmp_path):
    mod = translation(tmp_path / "sly", {"{building} is built.": "{building} {player.gold}"})
    (fault,) = command("validate", mod, "--format", "json").json["diagnostics"]
    assert (fault["code"], fault["message"]) == ("bad-translation", "The original has no {player.gold}.")


def test_exporting_again_keeps_what_is_filled_in(tmp_path):
    command("translate", "de", "--out", tmp_path / "german")
    file = tmp_path / "german" / "de.yaml"
    exported = file.read_text(encoding="utf-8")
    assert '"New game": ""' in exported
    filled = exported.replace('"Slug": ""', '"Slug": "Schnecke"') + '      "Gone": "Weg"\n'
    file.write_text(filled, encoding="utf-16")
    assert command("translate", "de", "--out", tmp_path / "german").status == 0
    assert {'"Slug": "Schnecke"', '"Gone": "Weg"'} <= {line.strip() for line in file.read_text("utf-8").splitlines()}


def test_the_windows_phrases_take_only_their_own_values():
    speak(Words({"Base {value}": Translation.plain("xx", "{value} {value.__class__} {other}")}))
    assert tr("Base {value}", value=3) == "3 {value.__class__} {other}"
    speak(Words())
