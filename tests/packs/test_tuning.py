"""A tuning value with a description is still named by `tuning.ID` alone."""

import pytest
from tiny_game import pointed_at

DESCRIBED = "tuning:\n  fee: 1\n\n  toll: {value: 5, description: What the gate takes.}\n"


def test_scripts_and_patches_reach_the_value_and_keep_the_description(tiny):
    assert tiny.play(DESCRIBED).ask("tuning.toll + tuning.fee") == 6
    rules = tiny.load(tiny.mod(DESCRIBED + "patch: {tuning.*: {multiply: 2}}"), settings=["tuning.toll={add: 1}"])
    tree = rules.ruleset().tree
    assert tree.root.map("tuning").plain() == {"fee": 2, "toll": 11}
    assert [entry.node.text("description") for entry in tree.of("tuning")] == ["", "What the gate takes."]


@pytest.mark.parametrize(
    ("written", "code", "caret"),
    [
        ("tuning: {toll: {description: Dear.}}", "missing-key", "toll"),
        ("tuning: {toll: {value: lots, description: Dear.}}", "bad-value", "lots"),
        ("tuning: {toll: {value: 1, descripton: Dear.}}", "unknown-key", "descripton"),
        ("tuning: {toll: {value: 1, min: 0}}", "unknown-key", "min"),
        (DESCRIBED + "patch: {tuning.toll: {value: 6}}", "wrong-type", "{value: 6}"),
        (DESCRIBED + "patch: {tuning.toll.value: 6}", "unknown-patch-target", "value"),
    ],
)
def test_a_fault_is_shown_at_its_place(tiny, written, code, caret):
    fault = tiny.fault(written)
    assert fault.code == code and pointed_at(fault).startswith(caret)
