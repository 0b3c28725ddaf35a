"""Mistakes in marks, banners and the keys that go with them."""

import pytest
from tiny_game import pointed_at

from rondel.packs.translations import phrases_of


@pytest.mark.parametrize(
    ("content", "code", "place"),
    [
        ("marks: {m: {text: Here}}", "missing-key", "m:"),
        ("marks: {m: {cells: '[1]'}}", "bad-value", "'[1]'"),
        ("marks: {m: {cells: cells(), style: line}}", "bad-value", "line"),
        ("marks: {m: {show: targets, cells: cells()}}", "bad-value", "cells:"),
        ("marks: {m: {show: pointed, each: every(rat)}}", "bad-value", "each:"),
        ("marks: {m: {cells: cells(), colour: red}}", "bad-value", "red"),
        ("marks: {m: {cells: cells(), when: marked.x > 0}}", "unknown-name", "marked"),
        ("tooltips: {t: {text: Hi, carried: true, trial: {prepare: note(1), call: day}}}", "bad-value", "trial:"),
        (
            "actions: {nap: {during: turn}}\nscreens: {s: {panels: {p: {type: actions, show: wait, primary: nap}}}}",
            "bad-value",
            "nap}",
        ),
    ],
)
def test_a_mistake_is_reported_where_it_is(tiny, content, code, place):
    fault = tiny.fault(content)
    assert fault.code == code
    assert pointed_at(fault).startswith(place)


def test_the_texts_of_marks_and_banners_can_be_translated(tiny):
    mod = tiny.mod("marks: {m: {cells: cells(), text: Doom, tooltip: Run}}\ncues: {c: {event: dusk, banner: Night}}")
    assert {"Doom", "Run", "Night"} <= phrases_of(tiny.load(mod).ruleset().tree).keys()
