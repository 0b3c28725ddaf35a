"""A script is blamed for its own faults, and never for a bug of the engine."""

import pytest

from rondel.errors import ScriptError
from rondel.runtime import things
from support import command

DIG = "actions: {dig: {during: turn, do: create(pebble)}}"


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("note(player.friend.might)", "is none"),
        ("note(1 / player.coins)", "divided by zero"),
        ("note(distance(player, player.friend))", "is none"),
        ("note(sum([first(world.notes)]))", "is none"),
        ("note(floor(first(world.notes)))", "is none"),
        ("player.coins = first(world.notes)", "is none"),
        ("note(power(0 - 8, 0.5))", "cannot be raised"),
        ("note(power(10, 400))", "out of range"),
    ],
)
def test_a_fault_of_the_script_names_its_place(tiny, script, words):
    with pytest.raises(ScriptError, match=words) as raised:
        tiny.play().do(script)
    assert raised.value.diagnostics[0].file == "typed"


def break_creating(monkeypatch, bug):
    monkeypatch.setattr(
        things, "Thing", lambda id_, kind, real=things.Thing: bug() if kind.id == "pebble" else real(id_, kind)
    )


@pytest.mark.parametrize(
    ("bug", "raised"),
    [
        (lambda: None.slots, AttributeError),
        (lambda: None + 1, TypeError),
        (lambda: 1 / 0, ZeroDivisionError),
        (lambda: int("x"), ValueError),
    ],
)
def test_a_bug_of_the_engine_comes_out_as_itself(tiny, monkeypatch, bug, raised):
    table = tiny.play(DIG)
    break_creating(monkeypatch, bug)
    with pytest.raises(raised):
        table.act("dig")


def test_the_command_says_that_a_bug_is_not_the_users_fault(tiny, monkeypatch):
    break_creating(monkeypatch, lambda: None.slots)
    result = command("run", "--game", tiny.game, "--mod", tiny.mod(DIG), "--do", "dig")
    assert result.status == 1 and "This is a bug in Rondel" in result.err and "script-failed" not in result.err
