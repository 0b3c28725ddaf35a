"""One mistake gives one error, on its line."""

import pytest

from dev.mistakes.judging import FAULTY, Verdict, sweep
from dev.mistakes.making import KINDS

ITEMS = "items:\n  cup:\n    name: Cup\n    tags: [tin]\n  jug:\n    name: Jug\n    tags: [tin]\n"


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("    name: Cup", "      name: Cup", 3, "by 4 spaces, not 6"),
        ("    name: Cup", "  name: Cup", 3, "by 4 spaces, not 2"),
        ("  cup:", "   cup:", 2, "by 2 spaces, not 3"),
        ("  cup:", "cup:", 2, "by 2 spaces, not 0"),
        ("  jug:", "    jug:", 5, "indent it less"),
        ("  jug:\n", "", 5, "put its id"),
        ("  cup:\n    name: Cup\n    tags: [tin]\n", "  name: Cup\n  tags: [tin]\n", 2, "not an id"),
        ("items:\n", "", 1, "in no section"),
        ("[tin]", "[max(1, 2)]", 4, "in quotes"),
    ],
)
def test_a_slip_in_the_layout_is_traced_to_its_line(tiny, old, new, line, words):
    mod = tiny.mod()
    (mod / "rules.yaml").write_text(ITEMS.replace(old, new, 1), encoding="utf-8")
    (fault,) = tiny.check(mod)
    assert fault.line == line and words in f"{fault.message} {fault.hint}"


def test_a_lost_name_is_one_error_that_lists_its_uses(tiny):
    fault = tiny.fault("items:\n  cup: {sprite: vessel}\n  jug: {sprite: vessel}")
    assert (fault.line, [place.line for _, place in fault.related]) == (2, [3])


def test_a_slice_of_the_sweep():
    attempts = list(sweep(["starwars"], 14, seed=1))
    verdicts = [attempt.verdict for attempt in attempts]
    assert {attempt.mistake.kind for attempt in attempts} == set(KINDS)
    assert [attempt.said for attempt in attempts if attempt.verdict is Verdict.CRASHED] == []
    assert verdicts.count(Verdict.ON_THE_LINE) >= 0.8 * sum(verdict in FAULTY for verdict in verdicts) > 0
