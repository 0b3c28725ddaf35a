import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import pytest

from rondel.cache import cache_folder
from rondel.play.session import Session
from rondel.storage.preferences import Preferences
from rondel.storage.specs import LoadSpec
from rondel.window.launch import hidden_window
from support import write_pack

PATIENCE = 60  # seconds; only a failing test waits this long
WINDOW = ("search", "--sync", "--onlyvisible", "--name", "^Rondel$")


def needs(*programs):
    if not all(map(shutil.which, programs)):
        pytest.skip(f"needs {', '.join(programs)}")


@contextmanager
def running(*command, **options):
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **options)
    try:
        yield
    finally:
        process.terminate()
        process.wait()


@contextmanager
def virtual_screen(size):
    needs("Xvfb", "xdotool")
    read, write = os.pipe()
    options = ("-displayfd", str(write), "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset")
    with running("Xvfb", *options, pass_fds=[write]), os.fdopen(read) as number:
        os.close(write)
        yield f":{number.readline().strip()}"


@pytest.fixture(scope="session")
def display():
    with virtual_screen("1280x720") as name:
        yield name


class Player:
    """Someone at a real window, with a mouse and a keyboard."""

    def __init__(self, display, folder):
        self.home, self.file = folder / "home", folder / "seen.json"
        self.environment = {**os.environ, "DISPLAY": display, "RONDEL_HOME": str(self.home)}
        self.process = None
        # With a cache of their own, each player would wait for the same scripts to be parsed again.
        cache_folder().mkdir(exist_ok=True)
        self.home.mkdir()
        (self.home / "cache").symlink_to(cache_folder())

    def open(self, *arguments):
        self.file.unlink(missing_ok=True)
        probe = Path(__file__).with_name("probe.py")
        self.process = subprocess.Popen([sys.executable, probe, self.file, *arguments], env=self.environment)
        self.sees(lambda seen: seen["spots"])
        self.xdotool(*WINDOW, "windowfocus", "--sync")

    def run(self, *command, text=""):
        subprocess.run(command, input=text, text=True, env=self.environment, check=True, timeout=PATIENCE)

    def xdotool(self, *arguments):
        self.run("xdotool", *map(str, arguments))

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
        self.xdotool(
            *WINDOW, "mousemove", "--window", "%1", *self.sees(lambda seen: spot in seen["spots"])["spots"][spot]
        )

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


@pytest.fixture
def desktop_player(tmp_path):
    """At a 1080p screen of their own, under a window manager."""
    needs("openbox", "setxkbmap", "xrdb")
    with virtual_screen("1920x1080") as display:
        player, ready = Player(display, tmp_path), tmp_path / "ready"
        with running("openbox", "--startup", f"touch '{ready}'", env=player.environment | {"HOME": str(tmp_path)}):
            give_up = time.monotonic() + PATIENCE
            while not ready.exists() and time.monotonic() < give_up:
                time.sleep(0.03)
            yield player
            player.close()


@pytest.fixture(scope="module")
def hidden(tmp_path_factory):
    needs("Xvfb")  # where that is installed, so is Mesa
    with mock.patch.dict(os.environ, RONDEL_HOME=str(tmp_path_factory.mktemp("home")), DISPLAY=""):
        window = hidden_window("loop")
    yield window
    window.close()


class Bench:
    """A window without a display, in this process."""

    def __init__(self, window, folder):
        self.window, self.director, self.folder = window, window.director, folder

    def play(self, rules="", *, game="loop", map_id=None):
        loaded = LoadSpec((game, str(write_pack(self.folder / "mod", rules, requires=game)))).load()
        self.show(Session(loaded, loaded.start(map_id, None, 1, listening=True)))
        self.window.on_draw()
        return self.session

    def spot(self, *key):
        self.window.on_draw()
        keys = ((spot, spot.key if isinstance(spot.key, tuple) else (spot.key,)) for spot in self.window.ui.spots)
        return next(spot for spot, parts in keys if tuple(getattr(part, "id", part) for part in parts) == key)

    def at(self, spot):
        x, y = (each * self.window.ui.canvas.scale for each in spot.box.centre)
        return x, self.window.height - y

    def drag(self, source, target, button=1):
        self.window.on_mouse_press(*self.at(self.spot(*source)), button, 0)
        self.window.on_mouse_release(*self.at(self.spot(*target)), button, 0)

    def click(self, *key, button=1):
        self.drag(key, key, button)

    def texts(self):
        """Every line of text that a frame draws."""
        canvas = self.window.ui.canvas
        with mock.patch.object(canvas, "text", wraps=canvas.text) as drawn:
            self.window.on_draw()
        return [call.args[0] for call in drawn.call_args_list]

    def show(self, session):
        self.session = session
        self.director.play(session, fade=False)

    def read_everything(self):
        """Draws every tooltip, and gives their text."""
        self.window.on_draw()
        texts = []
        for spot in [spot for spot in self.window.ui.spots if spot.tip]:
            self.window.ui.focus = spot.key
            self.window.ui.draw_tip()
            texts += [line.text for line in spot.tip()]
        self.window.ui.focus = None
        return texts


@pytest.fixture
def bench(hidden, tmp_path, monkeypatch):
    monkeypatch.setenv("RONDEL_HOME", str(tmp_path / "home"))
    vars(hidden.director.preferences).update(vars(Preferences(keys_by_position=True)))
    hidden.set_fullscreen(False)
    hidden.ui.pointer = (-1, -1)
    return Bench(hidden, tmp_path)
