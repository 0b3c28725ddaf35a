import json

import pytest

from support import command

DICEY = """
actions:
  gamble: {during: turn, do: player.coins += roll(1..100) * player.might}
  blunder: {during: turn, do: note(1 / 0)}
"""
GAMBLE = ("--do", "gamble")


@pytest.fixture
def run(tiny, monkeypatch):
    monkeypatch.chdir(tiny.folder)
    tiny.mod(DICEY)
    return lambda *options: command("run", "--game", "tiny", "--mod", "mod", "--json", *options)


def test_a_loaded_save_goes_on_as_the_unsaved_game_would_by_the_rules_it_names(run):
    stronger = ("--set", "things.pawn.stats.might=3")
    run(*stronger, *GAMBLE, "--save", "a.json")
    assert command("run", "--load", "a.json", *GAMBLE, "--json").json == run(*stronger, *GAMBLE, *GAMBLE).json


def test_a_game_whose_script_failed_is_saved_as_it_was_before(run):
    assert run(*GAMBLE, "--do", "blunder", "--save", "a.json").status == 1
    assert run("--load", "a.json").json == run(*GAMBLE).json
    assert run("--load", "a.json", "--do", "blunder", "--save", "b.json").status == 1
    assert run("--load", "b.json").json == run(*GAMBLE).json


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda text: text[:-20], "damaged"),
        (lambda _: "[]", "not a Rondel save"),
        (lambda text: text.replace('"health":10', '"health":99'), "do not match"),
        (lambda text: json.dumps(json.loads(text) | {"version": 99}), "newer Rondel"),
        (lambda text: json.dumps(json.loads(text) | {"rules": 3}), "damaged"),
    ],
)
def test_a_damaged_save_is_refused_with_its_name(run, tiny, damage, words):
    run("--save", "a.json")
    path = tiny.folder / "a.json"
    path.write_text(damage(path.read_text()))
    result = run("--load", "a.json")
    assert result.status == 1 and result.err.startswith("a.json") and words in result.err


@pytest.mark.parametrize("options", [("--load", "absent.json"), ("--save", "mod"), ("--record", "mod/pack.yaml/a")])
def test_a_file_that_cannot_be_read_or_written_is_named(run, options):
    result = run(*options)
    assert result.status == 1 and "cannot be" in result.err


def test_a_recording_replays_to_the_same_state(run):
    played = run(*GAMBLE, *GAMBLE, "--record", "r.json").json
    result = command("replay", "r.json", "--json")
    assert result.status == 0 and played.items() <= result.json.items()


def test_a_recording_may_start_from_a_save(run):
    run(*GAMBLE, "--save", "a.json")
    played = run("--load", "a.json", *GAMBLE, "--record", "r.json").json
    assert command("replay", "r.json", "--json").json["hash"] == played["hash"]


def test_a_replay_names_the_first_action_that_differs(run):
    run("--do", "wait", *GAMBLE, *GAMBLE, "--record", "r.json")
    result = command("replay", "r.json", "--set", "things.pawn.stats.might=3")
    assert result.status == 1 and "action 2, 'gamble'" in result.err


def test_a_save_is_not_taken_for_a_recording(run):
    run("--save", "a.json")
    assert "It is a save" in command("replay", "a.json").err
