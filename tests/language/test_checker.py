import textwrap

import pytest
from tiny_game import pointed_at


def in_script(tiny, script):
    return tiny.fault("actions:\n  probe:\n    do: |\n" + textwrap.indent(script, "      ") + "\n")


def assert_says(fault, code, caret, words):
    assert fault.code == code and pointed_at(fault).startswith(caret), fault
    assert words in f"{fault.message} {fault.hint}"


@pytest.mark.parametrize(
    ("script", "what", "caret", "words"),
    [
        ("note(actr.might)", "name", "actr", "'actor'"),
        ("note(might)", "name", "might", "self.might"),
        ("note(actor.mihgt)", "stat", "mihgt", "'might'"),
        ("actor.cions = 1", "stat", "cions", "'coins'"),
        ("note(actor.x)", "stat", "x", ".cell.x"),
        ("noet(1)", "function", "noet", "'note'"),
        ("dusk()", "function", "dusk", "emit dusk"),
        ("emit dusc()", "event", "dusc", "'dusk'"),
        ("create(peble)", "kind", "peble", "'pebble'"),
        ("if actor is smal then stop", "tag", "smal", "'small'"),
        ("apply dazed to actor", "status", "dazed", "dazed"),
        ("note(tuning.speed)", "tuning-value", "speed", "speed"),
        ("if true then\n  let a = 1\nend\nnote(a)", "name", "a)", "'a'"),
        ("note(up_to(ad, actor.might))", "stage", "ad,", "'add'"),
        ("note(actor.__class__)", "stat", "__class__", "Unknown stat"),
    ],
)
def test_a_wrong_name_is_found_at_load(tiny, script, what, caret, words):
    assert_says(in_script(tiny, script), f"unknown-{what}", caret, words)


@pytest.mark.parametrize(
    ("script", "caret", "words"),
    [
        ("note(true)", "true", "Expected a number"),
        ("if actor.luck then stop", "actor.luck", "chance(x)"),
        ("if every(rat) then stop", "every", "any(...)"),
        ("note(1..6)", "1..6", "roll(...)"),
        ("destroy(rat)", "rat", "every(...)"),
        ("destroy(every(rat))", "every", "first(...)"),
        ("for foe in rat do stop", "rat", "every(...)"),
        ("note(rat.health)", "rat", "is a kind"),
        ("note(every(rat).health)", "health", "giving it.health"),
        ("if actor == rat then stop", "==", "'is'"),
        ("if [1] == [1] then stop", "==", "Lists cannot"),
        ('say "a" + "b"', "+", "braces"),
        ("let a = note(1)", "note", "no value"),
        ("let a = [1, true]", "true", "Expected a number"),
        ("let a = [[1]]", "[[", "cannot hold lists"),
        ("let best = none\nbest = actor", "actor", "first value"),
        ("actor.friend = 3", "3", "Expected a thing"),
    ],
)
def test_a_wrong_type_is_found_at_load(tiny, script, caret, words):
    assert_says(in_script(tiny, script), "wrong-type", caret, words)


@pytest.mark.parametrize(
    ("script", "code", "caret", "words"),
    [
        ("note()", "wrong-arity", "note", "note(n: number)"),
        ("note(round(1, 2, 3))", "wrong-arity", "round", "1 to 2 arguments, not 3"),
        ("emit poked()", "wrong-arity", "poked", "1 argument, not 0"),
        ("actor.might = 1", "bad-assignment", "might", "modify might"),
        ("actor.cell = actor.cell", "bad-assignment", "cell", "move(...)"),
        ("total = 1", "bad-assignment", "total", "let total"),
        ("for n in 1..2 do n = 3", "bad-assignment", "n = 3", "'let'"),
        ("let actor = 1", "duplicate-name", "actor", "another name"),
        ("actor.coins", "no-effect", "actor", "does nothing"),
        ("wait()", "no-effect", "wait", "perform("),
        ('say "{roll(1..6)}"', "impure", "roll", "rolls dice"),
    ],
)
def test_a_misused_call_or_assignment_is_found_at_load(tiny, script, code, caret, words):
    assert_says(in_script(tiny, script), code, caret, words)


@pytest.mark.parametrize(
    ("script", "caret", "words"),
    [
        ("if actor.coins = 1 then stop", "= 1", "write =="),
        ("if true && true then stop", "&&", "'and'"),
        ("if true: stop", ":", "'then'"),
        ("if true thn stop", "thn", "Did you mean 'then'?"),
        ("if true then\n  stop", "", "'end'"),
        ("if true then stop\nend", "end", "closes nothing"),
        ("note(max(1, 2)", "", "')'"),
        ('say "hello', '"hello', "never closed"),
        ('say "a { b"', "{", "no partner"),
        ("note(.5)", ".5", "0.5"),
        ("let by = 1", "by", "word of the language"),
        ("note(1); note(2)", ";", "line of its own"),
    ],
)
def test_a_syntax_error_is_put_in_plain_words(tiny, script, caret, words):
    assert_says(in_script(tiny, script), "script-syntax", caret, words)


@pytest.mark.parametrize(
    ("effect", "code", "caret", "words"),
    [
        ("modify might to value + roll(1..6)", "impure", "roll", "A modifier may only read"),
        ("modify might when chance(50%) to 1", "impure", "chance", "A modifier may only read"),
        ("modify might to lucky()", "impure", "lucky", "rolls dice"),
        ("on poked when exists(create(rat)) do stop", "impure", "create", "changes the game"),
        ("modify might to true", "wrong-type", "true", "a number"),
        ("modify health to 1", "bad-assignment", "health", "max_health"),
        ("modify might at mutliply to 1", "unknown-stage", "mutliply", "'multiply'"),
        ("modify dusk to 1", "unknown-value", "dusk", "on dusk"),
        ("on might do stop", "unknown-event", "might", "modify might"),
        ("on poked of holdr do stop", "unknown-scope", "holdr", "'holder'"),
        ("on dusk of holder do stop", "bad-scope", "holder", "about no thing or cell"),
        ("when poked do stop", "script-syntax", "when", "'on EVENT do ...'"),
    ],
)
def test_a_faulty_effect_is_found_at_load(tiny, effect, code, caret, words):
    lucky = "functions: {lucky: {description: A., value: roll(1..6)}}"
    assert_says(tiny.fault(f"{lucky}\nitems:\n  gem:\n    effects:\n      a: {effect}"), code, caret, words)


def test_every_fault_in_one_script_is_reported(tiny):
    faults = tiny.faults("actions:\n  a:\n    do: |\n      note(x + y)\n      noet(z)\n      note(u, 1)\n")
    assert [pointed_at(fault)[:2] for fault in faults] == ["x ", "y)", "no", "z)", "no", "u,"]


def test_an_enum_may_not_take_the_name_of_a_type(tiny):
    assert tiny.fault("stats: {number: {description: A., type: enum, options: [odd]}}").code == "duplicate-name"


def test_functions_may_not_call_each_other_in_a_circle(tiny):
    fault = tiny.fault("functions: {a: {description: A., value: b()}, b: {description: B., value: a()}}")
    assert "a -> b -> a" in fault.message


def test_a_parameter_may_not_take_a_name_that_scripts_are_given(tiny):
    content = "events: {e: {description: A., params: {self: thing}}}\nitems: {gem: {effects: {a: on e do stop}}}"
    assert tiny.fault(content).code == "duplicate-name"
