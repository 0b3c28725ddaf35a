"""The benchmarks run and report. How fast is not for a test to say."""

import re
import shlex
import sys

import pytest

from dev.benchmarks.__main__ import main

BRIEFLY = ["--games", "1", "--rounds", "1"]


def printing(text):
    return shlex.join([sys.executable, "-c", f"print({text!r})"])


@pytest.mark.parametrize(
    ("arguments", "last_line"),
    [
        (["steps", *BRIEFLY], r"Rondel: [\d,]+ steps a second"),
        (["laps", *BRIEFLY, "--baseline", printing('{"ticks_per_second": 9}')], r"A tick costs [\d.]+ times .*"),
        (["scaling", "--steps", "1", "--shrink", "200"], r"Length of the game: .* \([\d.]+ times\)"),
    ],
    ids=["steps", "laps", "scaling"],
)
def test_a_benchmark_gives_its_figure(capsys, arguments, last_line):
    assert main(arguments) == 0
    assert re.fullmatch(last_line, capsys.readouterr().out.splitlines()[-1])


def test_a_baseline_that_prints_no_rate_is_an_error(capsys):
    assert main(["laps", *BRIEFLY, "--baseline", printing("done")]) == 1
    assert "'ticks_per_second'" in capsys.readouterr().err
