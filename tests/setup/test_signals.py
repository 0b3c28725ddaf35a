"""A signal means the same with the set-up scripts as without them."""

import os
import signal
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it signals a process group")

# It takes longer to wind up than the 0.25 s that subprocess grants after Ctrl+C.
PROGRAM = """
import signal, sys, time

def wind_up(number, _):
    time.sleep(0.5)
    print("wound up")
    sys.exit(40 + number)

signal.signal(signal.SIGINT, wind_up)
signal.signal(signal.SIGTERM, wind_up)
print("ready", flush=True)
time.sleep(60)
"""
LAUNCHER = """
import sys
from bootstrap import environment, start, tasks

environment.Environment.prepare = lambda *_, **__: None
{}
sys.exit(start.start(sys.argv[1]))
"""


def signalled(checkout, task, send, number, preparation=""):
    python = checkout / ".venv/bin/python"
    python.parent.mkdir(parents=True)
    python.write_text(f"#!/bin/sh\nexec \"{sys.executable}\" -c '{PROGRAM}'\n")
    python.chmod(0o755)
    line = [sys.executable, "-c", LAUNCHER.format(preparation), task]
    pipes = {"stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(line, cwd=checkout / "tools", start_new_session=True, **pipes) as process:
        assert "ready\n" in process.stdout
        send(process.pid, number)
        return process.stdout.read(), process.wait()


@pytest.mark.parametrize(
    ("group", "name", "printed", "status"),
    [(True, "INT", "wound up\n", 42), (False, "TERM", "wound up\n", 55), (False, "HUP", "", -1)],
)
def test_play_leaves_each_signal_and_the_exit_status_to_the_command(group, name, printed, status, checkout):
    send = os.killpg if group else os.kill
    assert signalled(checkout, "play", send, getattr(signal, f"SIG{name}")) == (printed, status)


def test_play_waits_through_ctrl_c_where_it_cannot_be_replaced(checkout):
    as_on_windows = "import types, bootstrap.processes as p; p.sys = types.SimpleNamespace(platform='win32')"
    assert signalled(checkout, "play", os.killpg, signal.SIGINT, as_on_windows) == ("wound up\n", 42)


def test_ctrl_c_lets_a_check_wind_up_and_starts_no_other(checkout):
    assert signalled(checkout, "check", os.killpg, signal.SIGINT) == ("wound up\n", 130)
