"""A closed pipe, a closed stream or a full disk costs no file, and hides no failure."""

import errno
import io
import os
import subprocess
import sys
from contextlib import ExitStack, redirect_stderr, redirect_stdout

import pytest
from lab_game import lab

from rondel_tools.main import main
from support import command

__all__ = ["lab"]
FAILING = "scenarios: {rich: {steps: [{expect: player.coins == 100}]}}"


class Failing(io.StringIO):
    def __init__(self, number):
        super().__init__()
        self.number = number

    def write(self, text):
        raise OSError(self.number, os.strerror(self.number))


@pytest.mark.parametrize("number", [errno.EPIPE, errno.ENOSPC], ids=["pipe", "full"])
@pytest.mark.parametrize(
    ("line", "status", "files"),
    [
        ("--help", 0, ""),
        ("nonsense", 2, ""),
        ("validate gauntlet broken", 1, ""),
        ("test gauntlet failing", 1, ""),
        ("replay moves.json --set tuning.wage=3 --json", 1, ""),
        ("run --game gauntlet --bot sensible --trace things --save g.json --record r.json", 0, "g.json r.json"),
        ("sim --game gauntlet --jobs 1 --runs 9 --csv g.csv --save-loss g.json", 0, "g.csv g.json"),
        ("sweep tuning.bite=4..5:1 --game gauntlet --jobs 1 --runs 2 --csv g.csv", 0, "g.csv"),
        ("sheet export g.csv --game gauntlet --only enemies", 0, "g.csv"),
        ("docs --game gauntlet --out g.md", 0, "g.md"),
        ("zip gauntlet --out g.zip", 0, "g.zip"),
    ],
)
def test_a_command_whose_every_write_fails_runs_to_its_end(line, status, files, number, lab):
    lab.mod("patch: {tuning.nothing: 1}", "broken")
    lab.mod(FAILING, "failing")
    command("run", "--game", "gauntlet", "--do", "work", "--record", "moves.json")
    with redirect_stdout(Failing(number)), redirect_stderr(Failing(number)):
        assert main(line.split()) == (status or int(number == errno.ENOSPC))
    assert all((lab.folder / name).stat().st_size for name in files.split())


def test_apply_writes_though_its_preview_is_cut_short(lab):
    lab.mod("patch: {tuning.wage: 31}")
    with redirect_stdout(Failing(errno.EPIPE)):
        assert main(["apply", "mod", "--game", "gauntlet", "--yes"]) == 0
    assert "wage: 31" in (lab.game / "rules.yaml").read_text()


def test_a_failure_of_the_system_that_no_command_expects_is_a_message(monkeypatch):
    def run(_):
        raise OSError(errno.EPIPE, "Broken pipe", "g.json")

    monkeypatch.setattr("rondel_tools.commands.show.run", run)
    assert command("show", "game") == (1, "", "g.json: Broken pipe.\n")


def spoilt(how, descriptor, *arguments):
    """Runs a real process, since Python writes what is buffered once more on exit."""
    with ExitStack() as stack:
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        if how == "closed":
            streams["preexec_fn"] = lambda: os.close(descriptor)
        else:
            if how == "pipe":
                reader, target = os.pipe()
                os.close(reader)
            else:
                target = os.open("/dev/full", os.O_WRONLY)
            stack.callback(os.close, target)
            streams["stdout" if descriptor == 1 else "stderr"] = target
        return subprocess.run([sys.executable, "-m", "rondel_tools", *map(str, arguments)], text=True, **streams)


real_streams = pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full")


@real_streams
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("how", ["pipe", "full", "closed"])
def test_spoilt_standard_output_costs_no_save(how, unbuffered, lab, monkeypatch):
    monkeypatch.setenv("PYTHONUNBUFFERED", unbuffered)
    line = ["run", "--game", "gauntlet", "--bot", "sensible", "--trace", "things", "--save"]
    done = spoilt(how, 1, *line, "g.json")
    lost = (1, "Standard output cannot be written: No space left on device.\n")
    assert (done.returncode, done.stderr) == (lost if how == "full" else (0, ""))
    command(*line, "whole.json")
    assert (lab.folder / "g.json").read_bytes() == (lab.folder / "whole.json").read_bytes()


@real_streams
@pytest.mark.parametrize("how", ["pipe", "full", "closed"])
def test_spoilt_standard_error_leaves_the_results_whole(how, lab):
    line = ["run", "--game", "gauntlet", *["--do", "work"] * 5, "--json", "--save", "g.json"]
    done = spoilt(how, 2, *line)
    assert (lab.folder / "g.json").exists()
    usual = command(*line)
    assert "left over" in usual.err and (done.returncode, done.stdout) == (0, usual.out)
