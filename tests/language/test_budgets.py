import pytest

from rondel import ContentError, ScriptError, limits


def nested_loops(depth):
    return "".join(f"for n{level} in [1] do " for level in range(depth)) + "note(1)"


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("let x = 2\nfor n in 1..30 do x = x * x", "A number grew"),
        ("let x = 2\nfor n in 1..20000 do x += x", "A number grew"),
        ("world.notes = [1e17 / 0.001]", "A number grew"),
        ("note(power(10, 400))", "out of range"),
        ("for n in 1..1000000000 do note(n)", "steps"),
        ("note(sum(1..100000000000))", "steps"),
        ("let x = [1]\nfor n in 1..30 do x = x + x", "A list grew"),
        ('let x = "ab"\nfor n in 1..30 do x = "{x}{x}"', "A text grew"),
        ("for n in 1..200 do create(pebble)", "100 things"),
    ],
)
def test_a_runaway_script_is_stopped_by_a_budget(tiny, monkeypatch, script, words):
    monkeypatch.setattr(limits, "THINGS", 100)
    with pytest.raises(ScriptError, match=words):
        tiny.play().do(script)


@pytest.mark.parametrize(
    "script",
    [
        pytest.param("note(" + "1 + " * 200 + "1)", id="depth"),
        pytest.param("note(1)\n" * 3000, id="length"),
        pytest.param(nested_loops(limits.LOOP_DEPTH + 10), id="loops"),
        pytest.param("note(" + "9" * 30 + ")", id="number"),
    ],
)
def test_an_oversized_script_is_refused_at_load(tiny, script):
    with pytest.raises(ContentError, match=r"more than|longer than|too large") as raised:
        tiny.play().do(script)
    assert type(raised.value) is ContentError and len(raised.value.diagnostics) == 1


def test_loops_nested_up_to_the_limit_run(tiny):
    assert tiny.play().do(nested_loops(limits.LOOP_DEPTH)).notes == [1]


def test_functions_that_double_the_work_run_out_of_steps(tiny, monkeypatch):
    monkeypatch.setattr(limits, "STEPS_PER_ACTION", 5000)
    chain = "".join(f"  f{n + 1}: {{description: A., value: f{n}() + f{n}()}}\n" for n in range(18))
    with pytest.raises(ScriptError, match="5,000 steps"):
        tiny.play(f"functions:\n  f0: {{description: A., value: 1}}\n{chain}").ask("f18()")


def test_thorns_against_thorns_end(tiny):
    table = tiny.play("""
        patch:
          enemies.rat.effects.thorns: on poked do emit poked(the_ogre())
          enemies.ogre.effects.thorns: on poked do emit poked(the_rat())
          events.poked.do: target.health -= 1
    """)
    assert table.do("emit poked(the_rat())").ask("every(enemy) giving it.health") == [8, 99]


def test_a_chain_that_ends_by_budget_lists_the_effects_in_it(tiny):
    table = tiny.play("""
        items:
          hen: {effects: {lay: on created do create(egg)}}
          egg: {effects: {hatch: on created do create(hen)}}
    """)
    with pytest.raises(ScriptError, match=r"items\.hen\.effects\.lay, items\.egg\.effects\.hatch"):
        table.do("create(hen)")


def test_a_game_that_never_comes_to_a_choice_is_stopped(tiny, monkeypatch):
    monkeypatch.setattr(limits, "STEPS_PER_ACTION", 5000)
    with pytest.raises(ScriptError, match="'choose'"):
        tiny.play("patch: {procedures.day.steps.morning.when: false}")


def test_a_procedure_that_calls_itself_is_stopped(tiny):
    with pytest.raises(ScriptError, match="Procedures call each other"):
        tiny.play(
            "patch: {procedures.day.steps.evening: {call: down}}\nprocedures: {down: {steps: {a: {call: down}}}}"
        ).act("wait")
