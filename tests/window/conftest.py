import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

PATIENCE = 60  # seconds; only a failing test waits this long


@pytest.fixture(scope="session")
def display():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("needs Xvfb and xdotool")
    read, write = os.pipe()
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", str(write), "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"],
        pass_fds=[write],
        stderr=subprocess.DEVNULL,
    )
    os.close(write)
    with os.fdopen(read) as number:
        yield f":{number.readline().strip()}"
    server.terminate()
    server.wait()


class Player:
    """Someone at a real window, with a mouse and a keyboard."""

    def __init__(self, display, folder):
        self.home, self.file = folder / "home", folder / "seen.json"
        self.environment = {**os.environ, "DISPLAY": display, "RONDEL_HOME": str(self.home)}
        self.process = None

    def open(self, *arguments):
        self.file.unlink(missing_ok=True)
        probe = Path(__file__).with_name("probe.py")
        self.process = subprocess.Popen([sys.executable, probe, self.file, *arguments], env=self.environment)
        self.sees(lambda seen: seen["spots"])
        self.xdotool("search", "--sync", "--name", "^Rondel$", "windowmove", 0, 0, "windowfocus")

    def xdotool(self, *arguments):
        subprocess.run(["xdotool", *map(str, arguments)], env=self.environment, check=True, timeout=PATIENCE)

    def sees(self, condition):
        seen, give_up = None, time.monotonic() + PATIENCE
        while time.monotonic() < give_up and self.process.poll() is None:
            if self.file.exists() and condition(seen := json.loads(self.file.read_text())):
                return seen
            time.sleep(0.03)
        pytest.fail(
            f"The window never showed it. Last seen: {seen and {**seen, 'things': '', 'actions': '', 'spots': ''}}"
        )

    def point(self, spot):
        self.xdotool("mousemove", *self.sees(lambda seen: spot in seen["spots"])["spots"][spot])

    def click(self, spot):
        self.point(spot)
        self.xdotool("click", 1)

    def drag(self, source, target):
        self.point(source)
        self.xdotool("mousedown", 1)
        self.point(target)
        self.xdotool("mouseup", 1)

    def press(self, *keys):
        self.xdotool("key", *keys)

    def close(self):
        if self.process:
            self.process.kill()
            self.process.wait()


@pytest.fixture
def player(display, tmp_path):
    player = Player(display, tmp_path)
    yield player
    player.close()
