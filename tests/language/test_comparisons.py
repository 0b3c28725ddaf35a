import pytest
from tiny_game import pointed_at

TRUTHS = {"==": (0,), "!=": (-1, 1), "<": (-1,), "<=": (-1, 0), ">": (1,), ">=": (0, 1)}
PAIRS = [
    ("100 * 110%", "110", 0),
    ("110", "100 * 110%", 0),
    ("0.29 * 100", "29", 0),
    ("0.1 + 0.2", "0.3", 0),
    ("0.3", "0.1 + 0.2", 0),
    ("3", "3", 0),
    ("1.000001", "1", 1),
    ("0", "0.000001", -1),
    ("100000000000000001", "100000000000000000", 1),
    ("100000000000000001", "100000000000000001", 0),
]


def test_numbers_compare_as_on_paper(tiny):
    table = tiny.play()
    for left, right, sign in PAIRS:
        for operator, signs in TRUTHS.items():
            assert table.ask(f"{left} {operator} {right}") is (sign in signs), (left, operator, right)


def test_a_list_holds_a_number_as_on_paper(tiny):
    assert tiny.play().ask("[100 * 110% in [110], 100 * 110% in 1..110, 110.5 in 1..200]") == [True, True, False]


def test_the_first_of_no_numbers_equals_no_number(tiny):
    assert tiny.play().ask("first(world.notes) != 0 and first(world.notes) == none") is True


@pytest.mark.parametrize(
    ("lines", "caret"),
    [(["note(1)", "2"], "note(1)"), (["let a = 1", 'say "a"', "a"], "say"), (["world.coins += 1", "2"], "+=")],
)
def test_a_statement_in_a_formula_is_named_as_the_cause(tiny, lines, caret):
    fault = tiny.fault(
        "functions:\n  odd:\n    description: Odd.\n    value: |\n" + "".join(f"      {line}\n" for line in lines)
    )
    assert pointed_at(fault).startswith(caret) and "'do' script" in fault.hint


def test_a_line_after_a_finished_effect_is_named_as_the_cause(tiny):
    fault = tiny.fault("items:\n  gem:\n    effects:\n      glow: |\n        on poked do note(1)\n        note(2)\n")
    assert pointed_at(fault) == "note(2)" and "'end'" in fault.hint
