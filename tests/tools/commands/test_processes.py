import json
import os
import subprocess
import sys

from rondel.window.launch import ARCADE
from support import command

WITHOUT_A_WINDOW = """
import sys
from rondel_tools.main import main

game, recording = sys.argv[1:]
for arguments in (
    ["validate", game],
    ["test", game],
    ["show", "game", "--game", game],
    ["run", "--game", game, "--record", recording],
    ["replay", recording],
):
    assert main(arguments) == 0
print(sorted({"arcade", "pyglet"} & sys.modules.keys()))
"""
WITHOUT_ARCADE = """
import sys
sys.modules.update(arcade=None)
sys.stderr = sys.stdout
from rondel_tools.main import main

game, save = sys.argv[1:]
assert main(["--help"]) == 0
for arguments in ([], ["play", "--game", game], ["run", "--game", game, "--save", save, "--screenshot", save + ".png"]):
    assert main(arguments) == 1
"""


def python(*arguments, **environment):
    run = subprocess.run([sys.executable, *arguments], env=os.environ | environment, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return run.stdout


def test_the_same_seed_gives_the_same_game_in_another_process_with_another_hash_seed():
    arguments = ["run", "--bot", "sensible", "--seed", "5", "--max-actions", "500", "--json"]
    elsewhere = python("-m", "rondel_tools", *arguments, PYTHONHASHSEED="12345")
    assert json.loads(elsewhere) == command(*arguments).json


def test_commands_without_a_window_do_not_import_arcade(tiny):
    assert python("-c", WITHOUT_A_WINDOW, tiny.game, tiny.folder / "r.json").endswith("\n[]\n")


def test_without_arcade_the_window_says_how_to_get_it(tiny):
    printed = python("-c", WITHOUT_ARCADE, tiny.game, tiny.folder / "g.json", DISPLAY="unused")
    assert printed.count(f"{sys.executable} -m pip install --no-deps {ARCADE}\n") == 3
    assert (tiny.folder / "g.json").exists()
