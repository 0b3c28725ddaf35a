"""Saves that were edited, with the hash mended."""

import json

import pytest

from dev.fixtures import FIXTURES
from dev.fuzz_saves import fuzz


def player(state):
    return next(thing for thing in state["things"] if thing["id"] == state["player"])


def with_stat(name, value):
    return lambda state: player(state)["stats"].update({name: value})


def inside_itself(state):
    state["cells"] = []
    player(state)["containers"] = {"worn": [state["player"]]}


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda state: state.pop("dice"), "missing required field `dice`"),
        (lambda state: state.update(seed="1"), "Expected `int`, got `str` - at `$.state.seed`"),
        (lambda state: state.update(outcome="drawn"), "$.state.outcome"),
        (lambda state: state.update(outcome="won"), "yet waits"),
        (lambda state: state.update(last_id=1), "state.last_id"),
        (lambda state: state.update(player=99), "the thing 99"),
        (lambda state: state.update(dice={"a": -1}), ">= 0 - at `$.state.dice"),
        (lambda state: state.update(forced_rolls={"*": [-3]}), ">= 0.0 - at `$.state.forced_rolls"),
        (lambda state: state["things"].append(player(state)), "2 things have the id"),
        (lambda state: state["cells"].append(["yard", 0, 1, [state["player"]]]), "in 2 places"),
        (inside_itself, "inside itself"),
        (lambda state: player(state).update(statuses=[["x", "long"]]), "statuses[0][1]"),
        (lambda state: state["stack"][0].update(items=[1]), "the loop in the step 'evening'"),
        (with_stat("health", "lots"), "\"lots\", which is not a number, in the stat 'health' of 'pawn'"),
        (with_stat("health", 10**400), "not a number"),
        (with_stat("health", float("nan")), "NaN is no number"),
        (with_stat("friend", {"kind": "rat"}), "not a thing"),
        (with_stat("notes", [[1]]), "not a number"),
        (with_stat("notes", "\ud800"), "not valid Unicode"),
        (with_stat("sack", None), "now a container"),
    ],
)
def test_an_edit_that_play_could_not_stand_is_refused_with_its_cause(desk, change, words):
    desk.start()
    desk.edit(change)
    before, result = desk.files, desk.load("--do", "wait")
    assert result.status == 1 and result.err.startswith(str(desk.save)) and words in result.err
    assert desk.files == before


def test_a_sound_edit_is_taken_within_the_bounds_of_its_stat(desk):
    desk.start()
    desk.edit(with_stat("coins", 99))
    desk.edit(with_stat("luck", 3))
    result = desk.load()
    assert result.json["player"]["stats"]["coins"] == 99 and "'luck' is brought within its bounds, to 1" in result.err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_an_editor_has_laid_out_anew_is_the_same_save(desk, encoding):
    desk.start()
    clean = desk.load()
    text = json.dumps(json.loads(desk.save.read_bytes()), indent=2, sort_keys=True)
    desk.save.write_text(text, encoding=encoding, newline="\r\n")
    assert desk.load() == clean


def test_random_edits_are_refused_or_played_and_never_crash():
    results = fuzz(sorted(FIXTURES.glob("*/starwars.*.json")), iter(range(25)))
    assert {"refused", "played"} <= set(results) <= {"refused", "played", "stopped by a script"}
