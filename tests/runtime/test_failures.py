import pytest
from tiny_game import pointed_at, through_json

from rondel import ScriptError

RISKY = """
actions:
  gamble: {during: turn, do: player.coins += roll(1..100)}
  blunder:
    during: turn
    do: |
      say "Here goes."
      player.coins += roll(1..100)
      destroy(the_ogre())
      SLIP
"""


@pytest.mark.parametrize(
    ("slip", "caret", "words"),
    [
        ("note(1 / world.coins)", "/ world", "divided by zero"),
        ("note(the_ogre().health)", "health", "is none"),
        ("move(player, cell_at(-1, 0))", "move", "is none"),
        ("note(roll(2..1))", "roll", "no number"),
        ("note(first(world.notes) + 1)", "+ 1", "is none"),
    ],
)
def test_a_script_that_fails_in_play_names_its_pack_file_and_line(tiny, slip, caret, words):
    with pytest.raises(ScriptError) as raised:
        tiny.play(RISKY.replace("SLIP", slip)).act("blunder")
    (fault,) = raised.value.diagnostics
    assert fault.file.endswith("mod/rules.yaml") and fault.line == 9 and pointed_at(fault).startswith(caret)
    assert "'mod'" in fault.message and words in fault.message


@pytest.mark.parametrize("actions_before", [0, 3, 1050])
def test_a_failed_action_is_undone_and_the_game_goes_on_like_its_twin(tiny, actions_before):
    game, twin = (tiny.play(RISKY.replace("SLIP", "note(1 / 0)")).game for _ in range(2))
    for _ in range(actions_before):
        game.act("gamble")
        twin.act("gamble")
    with pytest.raises(ScriptError):
        game.act("blunder")
    assert (game.take_log(), game.history) == ([], twin.history)
    game = through_json(game)
    game.act("gamble")
    twin.act("gamble")
    assert game.state() == twin.state()


def test_a_failure_inside_a_function_names_its_caller_too(tiny):
    with pytest.raises(ScriptError) as raised:
        tiny.play(RISKY.replace("SLIP", "halve()") + "functions: {halve: {description: A., do: note(1 / 0)}}").act(
            "blunder"
        )
    (fault,) = raised.value.diagnostics
    assert (fault.line, [place.line for _, place in fault.related]) == (10, [9])
