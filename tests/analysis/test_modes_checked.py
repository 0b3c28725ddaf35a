"""Validation finds what is wrong in a later mode, though that mode leaves the faulty effect alone."""

import pytest

CUP = """
tuning: {sips: 2, luck: 30%}
statuses: {giddy: {clock: dusk}}
functions: {thirst: {description: D, value: 1}}
items:
  cup: {effects: {drink: on dusk when thirst() < tuning.sips do apply giddy to player for 1}}
  jug: {effects: {pour: on dusk when chance(tuning.luck) do create(cup)}}
"""


def faults_in_mode(tiny, patch, more=""):
    return tiny.faults(f"{CUP}{more}\nmodes:\n  plain: {{}}\n  odd:\n    patch:\n      {patch}")


@pytest.mark.parametrize(
    ("patch", "code"),
    [
        ("tuning.sips: true", "wrong-type"),
        ("tuning.luck: 30", "bad-value"),
        ("tuning.sips: {remove: true}", "unknown-tuning-value"),
        ("functions.thirst.value: true", "wrong-type"),
        ("functions.thirst.value: count([create(cup)])", "impure"),
        ("functions.thirst.params: {depth: number}", "wrong-arity"),
        ("items.cup: {remove: true}", "unknown-kind"),
        ("statuses.giddy.clock: {remove: true}", "no-clock"),
    ],
)
def test_a_mode_that_changes_what_an_effect_leans_on(tiny, patch, code):
    assert [fault.code for fault in faults_in_mode(tiny, patch)] == [code]


def test_what_an_unchanged_effect_makes_is_reachable_through_a_mode(tiny):
    check = "checks: {lost: {description: D, of: [cup, jug], that: reachable, warning: '{self}'}}"
    assert [fault.message for fault in faults_in_mode(tiny, "tuning.sips: 3", check)] == ["Cup", "Jug"]
    assert faults_in_mode(tiny, "things.pawn.effects.gift: on dusk do create(jug)", check) == []
