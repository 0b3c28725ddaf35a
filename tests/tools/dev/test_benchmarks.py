"""The benchmarks run and report. How fast is not for a test to say."""

import re
import shlex
import sys

import pytest
from map_files import RING, write_map

from dev.benchmarks.__main__ import main
from dev.benchmarks._support import Run, rate_in
from rondel import RondelError

BRIEFLY = ["--games", "1", "--rounds", "1"]


def printing(text):
    return shlex.join([sys.executable, "-c", f"print({text!r})"])


@pytest.mark.parametrize(
    ("arguments", "last_line"),
    [
        (["steps", *BRIEFLY], r"Rondel: [\d,]+ steps a second"),
        (["copies", "--actions", "5", "--copies", "50", "--rounds", "1"], r"A copy of \d+ things: [\d.]+ ms"),
        (["scaling", "--steps", "1", "--shrink", "200"], r"Length of the game: .* \([\d.]+ times\)"),
    ],
    ids=["steps", "copies", "scaling"],
)
def test_a_benchmark_gives_its_figure(capsys, arguments, last_line):
    assert main(arguments) == 0
    assert re.fullmatch(last_line, capsys.readouterr().out.splitlines()[-1])


def test_laps_are_set_against_a_baseline(capsys, tmp_path):
    assert (
        main(["laps", str(write_map(tmp_path, RING)), *BRIEFLY, "--baseline", printing('{"ticks_per_second": 9}')]) == 0
    )
    assert re.fullmatch(r"A tick costs [\d.]+ times .*", capsys.readouterr().out.splitlines()[-1])


def test_a_baseline_that_prints_no_rate_is_an_error():
    with pytest.raises(RondelError, match="'ticks_per_second'"):
        rate_in(Run("done", 1, 1), "ticks_per_second")
