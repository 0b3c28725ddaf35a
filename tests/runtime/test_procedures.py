import pytest
from tiny_game import through_json

HELPERS = """
procedures:
  tell: {params: {n: number}, steps: {a: note(n), b: note(n + 1)}}
patch:
  enemies.rat.effects.dodge: instead of poked do stop
  procedures.day.steps.evening:
"""


def with_evening(tiny, *lines):
    return tiny.play(HELPERS + "".join(f"    {line}\n" for line in lines))


@pytest.mark.parametrize(
    ("step", "notes"),
    [
        (["call: tell(5)"], [5, 6]),
        (["when: false", "do: note(1)"], []),
        (["repeat: 3", "do: note(1)"], [1, 1, 1]),
        (["repeat: 9", "while: count(world.notes) < 2", "do: note(1)"], [1, 1]),
        (["each: n  in 1..3", "when: n != 2", "call: tell(n * 10)"], [10, 11, 30, 31]),
        (["each: foe in every(enemy)", "do: note(spawn(ogre, foe).cell.x)"], [2, 5]),
        (["each: foe in every(enemy)", 'do: "note(foe.health)\\nkill(the_ogre())"'], [10]),
        (["each: foe in every(enemy)", "emit: poked(foe)", "do: note(foe.health)"], [100]),
        (["repeat: 3", 'do: "note(1)\\nwin()"'], [1]),
    ],
)
def test_a_step_calls_loops_and_skips_as_declared(tiny, step, notes):
    table = with_evening(tiny, *step)
    table.act("wait")
    assert table.notes == notes


def test_each_actor_chooses_in_turn_and_a_save_keeps_the_place_in_the_loop(tiny):
    game = with_evening(tiny, "each: foe in every(enemy)", "choose: turn", "by: foe").game
    actors = []
    for _ in range(3):
        game.act("wait")
        game = through_json(game)
        actors.append(game.runtime.choice.actor.name)
    assert actors == ["Rat", "Ogre", "Pawn"]


def test_the_start_procedure_runs_once(tiny):
    table = tiny.play("procedures: {dawn: {steps: {a: note(1)}}}\ngame: {start: dawn}")
    table.act("wait")
    assert table.notes == [1]


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ("{while: true, do: note(1)}", "needs a limit"),
        ("{do: note(1), call: day}", "both"),
        ("{when: true}", "does nothing"),
        ("{each: every(rat), do: note(1)}", "NAME in LIST"),
        ("{call: dya}", "Unknown procedure"),
        ("{call: day(1)}", "0 arguments"),
    ],
)
def test_a_malformed_step_is_found_at_load(tiny, step, words):
    assert words in tiny.fault(f"procedures: {{p: {{steps: {{a: {step}}}}}}}").message
