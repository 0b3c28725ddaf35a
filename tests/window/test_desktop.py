"""A real window under a window manager, with other keyboard layouts and display scales."""

import json
import signal
import subprocess
import sys

import pytest

from support import write_pack

X_NAMES = {"Space": "space", "Period": "period", "Backspace": "BackSpace"}
# X11's key codes, which xdotool takes as they are.
ONE, TWO, SIX, AFTER_ZERO, W, A, S, D, H, SHIFT, M = 10, 11, 15, 20, 25, 38, 39, 40, 43, 50, 58
WELL_STOCKED = """
    patch:
      window.undo: true
      tuning.most_slugs: 0
      things.realm.effects.ambush: |
        on acted of anyone when chosen is leave_shop and world.lap > 1 do for n in 1..2 do spawn(slug, player.cell)
      procedures.opening.steps:
        insert:
          gifts: |
            for card in [tower, campfire, village, trap, barracks, zombie_pit] do put(create(card), player.hand)
            gain_item(sword)
"""


def changes(player, key, *path):
    """Presses a key, and gives the new value of what that changes."""

    def value(seen):
        for part in path:
            seen = seen[part]
        return seen

    before = value(player.sees(bool))
    player.press(key)
    return value(player.sees(lambda seen: value(seen) != before))


def begin_chapter(player):
    player.sees(lambda seen: seen["scene"] in ("StoryScene", "DialogScene"))  # or asked about a saved run
    player.press("Return")
    player.sees(lambda seen: seen["scene"] == "PlayScene")


def read_help(player):
    player.press("F1")
    seen = player.sees(lambda seen: seen["help"])
    assert changes(player, "Escape", "scene") == "PlayScene"
    return seen


def click_and_wait(player, spot):
    before = player.sees(bool)["settings"]
    player.click(spot)
    return player.sees(
        lambda seen: seen["settings"] != before and seen["settings"]["full_screen"] == seen["full_screen"]
    )


def test_every_key_in_help_works_and_every_setting_is_kept(desktop_player, tmp_path):
    player, start = desktop_player, ("play", "--mod", write_pack(tmp_path / "mod", WELL_STOCKED), "--map", "classic")
    player.run("xrdb", "-nocpp", text="Xft.dpi: 144\n")
    player.open(*start, "--seed", "1")
    begin_chapter(player)
    first = read_help(player)
    assert first["size"] == [1632, 918]
    untried = {text for _, text in first["help"]}

    def tried(text):
        untried.remove(text)

    if first["paused"]:
        player.press("space")
    player.sees(lambda seen: seen["moves"] >= 2)
    assert changes(player, "space", "paused")
    tried("Pause")
    assert changes(player, "BackSpace", "hash") != changes(player, "u", "hash")
    tried("Take back a move")
    assert changes(player, "h", "tried")[-1] == "drink"
    tried("Drink a potion")
    assert changes(player, "p", "pilot") == "on"
    tried("Autopilot: if safe, on or off")
    assert (changes(player, "F2", "scene"), changes(player, "Escape", "scene")) == ("CodexScene", "PlayScene")
    tried("Codex")
    for press, is_held in (("keydown", True), ("keyup", False)):
        player.xdotool(press, "Shift_L")
        player.sees(lambda seen, is_held=is_held: seen["details"] == is_held)
    tried("Show the rest of a tooltip")
    assert (changes(player, "question", "scene"), changes(player, "F1", "scene")) == ("HelpScene", "PlayScene")
    tried("This help")
    assert changes(player, "m", "settings", "muted")
    tried("Sound on or off")
    assert changes(player, "F11", "size") == [1920, 1080]
    player.drag("bag 0", "equipment 0")
    player.sees(lambda seen: "unequip sword" in seen["actions"])
    tried("Pick a thing up and put it down")
    assert changes(player, "F11", "size") == first["size"]
    tried("Full screen")
    player.point("equipment 0")
    player.xdotool("click", 3)
    player.sees(lambda seen: "equip sword" in seen["actions"])
    tried("Use a thing at once")
    assert changes(player, "2", "carried")
    tried("Pick up a card")
    assert changes(player, "Return", "tried")[-1].startswith("place campfire")
    tried("Press, pick up or put down")
    assert changes(player, "Tab", "focus") != changes(player, "Right", "focus")
    tried("Move between buttons and slots")
    assert changes(player, "Escape", "focus") is None
    assert [changes(player, key, "speed") for key in ("plus", "minus", "plus", "plus", "plus")] == [2, 1, 2, 4, 16]
    tried("Faster and slower")
    player.sees(lambda seen: seen["choice"] == "shop")
    for is_veiled in (False, True):
        player.sees(lambda seen, after=is_veiled: ("veil" in seen["spots"]) != after)
        player.press("v")
        player.sees(lambda seen, after=is_veiled: ("veil" in seen["spots"]) == after)
    tried("See the board behind a dialog")
    player.sees(lambda seen: not seen["guarded"])
    assert changes(player, "1", "tried")[-1] == "leave_shop"
    tried("Press a numbered button")
    player.sees(lambda seen: seen["choice"] == "shop" and seen["world"]["lap"] > 1)
    player.sees(lambda seen: "stock 0" in seen["spots"] and not seen["guarded"])
    assert changes(player, "p", "pilot") == "off"
    assert changes(player, "space", "tried")[-1] == "leave_shop"
    tried("Leave the shop")
    player.sees(lambda seen: seen["choice"] == "battle" and seen["target"])
    assert changes(player, "Right", "target") != changes(player, "Left", "target")
    tried("Aim")
    assert [changes(player, "p", "pilot") for _ in range(2)][-1] == "on"
    player.sees(lambda seen: seen["choice"] == "shop")
    assert changes(player, "Escape", "scene") == "PauseScene"
    tried("Cancel, or open the menu")
    assert not untried

    player.click("settings")
    spots = player.sees(lambda seen: "setting volume" in seen["spots"])["spots"]
    names = [spot.removeprefix("setting ") for spot in spots if spot.startswith("setting ")]
    keys = dict(zip((name for name in names if name.isupper()), "jkloiyt", strict=True))
    for name in ("volume", *(name for name in names if name not in (*keys, "full_screen"))):  # the first unmutes
        click_and_wait(player, f"setting {name}")
    for name, key in keys.items():
        player.click(f"setting {name}")
        assert changes(player, key, "settings", "keys")[key.upper()] == name
    assert changes(player, keys["M"], "settings", "muted")
    chosen = click_and_wait(player, "setting full_screen")["settings"]
    unchanged = {name for name, value in chosen.items() if value == first["settings"][name]}
    assert unchanged == {
        "last_game",
        "mod_order",
        "mods_on",
        "language",
        "keys_by_position",
        "pack_settings",
    }  # these are not on this screen
    player.process.send_signal(signal.SIGTERM)
    assert player.process.wait() == 0
    assert list((player.home / "saves").rglob("*.json"))

    player.open(*start)
    begin_chapter(player)
    assert player.sees(lambda seen: seen["size"] == [1920, 1080] and seen["settings"] == chosen)
    assert player.sees(lambda seen: seen["pilot"] == "on")  # the run goes on as it was left
    assert changes(player, keys["P"], "pilot") == "off"


@pytest.mark.parametrize("game", ["dungeon", "starwars"])
def test_every_key_of_a_game_tries_its_action(player, game):
    player.open("play", "--game", game, "--seed", "1")
    seen = read_help(player)
    rows = [(names, seen["bound"][text]) for names, text in seen["help"] if text in seen["bound"]]
    assert len(rows) == len(seen["bound"])
    for names, actions in rows:
        for name in names.split(", "):
            key = X_NAMES.get(name, name.lower() if len(name) == 1 else name.replace("Num ", "KP_"))
            assert changes(player, key, "tried")[-1] in actions, name


def test_keys_work_by_position_and_those_stored_by_letter_keep_their_meaning(desktop_player, tmp_path):
    player = desktop_player
    player.run("xrdb", "-nocpp", text="Xft.dpi: 115.2\n")
    player.run("setxkbmap", "fr")
    keys = {"A": "P", "user_key(22)": "F2"}  # the French A, and the Russian letter after the US P
    (player.home / "settings.json").write_text(json.dumps({"format": "rondel-settings", "version": 1, "keys": keys}))
    player.open("play", "--mod", write_pack(tmp_path / "mod", WELL_STOCKED), "--map", "classic")
    begin_chapter(player)
    seen = read_help(player)
    assert seen["size"] == [1533, 862]  # at 115 dots an inch
    labels = {text: names for names, text in seen["help"]}
    assert [labels[text] for text in ("Autopilot: if safe, on or off", "Sound on or off")] == ["A", "Comma"]
    assert changes(player, "a", "pilot") == "on"
    assert (changes(player, 34, "scene"), changes(player, "Escape", "scene")) == ("CodexScene", "PlayScene")
    assert (changes(player, "plus", "speed"), changes(player, AFTER_ZERO, "speed")) == (2, 1)
    assert (changes(player, "question", "scene"), changes(player, "Escape", "scene")) == ("HelpScene", "PlayScene")
    assert not player.sees(bool)["settings"]["muted"]
    count = len(player.sees(bool)["keys"])
    for _ in range(2):  # a French digit, with Shift let go first
        player.xdotool("keydown", SHIFT, "keydown", ONE, "keyup", SHIFT, "keyup", ONE)
    player.sees(lambda seen: seen["keys"][count:] == ["LSHIFT", "1"] * 2)
    for layout in ("fr", "ru"):
        player.run("setxkbmap", layout)
        count = len(player.sees(bool)["keys"])
        player.press(ONE, TWO, SIX, W, A, S, D, H, M, "Tab")
        seen = player.sees(lambda seen, count=count: "TAB" in seen["keys"][count:])
        assert seen["keys"][count:] == [*"126WASDHM", "TAB"]


SWALLOWING_LOOP = """
import ctypes, sys, arcade, pyglet
from rondel.window.scenes.play import PlayScene
from rondel_tools.main import main

def half_an_action(scene, name, shift):
    scene.session.act("tick")
    scene.session.runtime.player.cell = None
    raise KeyError("boom")

def press(_seconds):
    arcade.get_window().director.close()  # the chapter's story
    ctypes.CFUNCTYPE(None)(lambda: arcade.get_window().dispatch_event("on_key_press", pyglet.window.key.H, 0))()

PlayScene.key = half_an_action
pyglet.clock.schedule_once(press, 0)
sys.exit(main(["play"]))
"""


def test_an_error_under_a_ctypes_callback_saves_the_game_and_is_reported(player):
    command = [sys.executable, "-c", SWALLOWING_LOOP]
    result = subprocess.run(command, env=player.environment, capture_output=True, text=True, timeout=60)
    assert result.returncode == 1
    assert "Your game was saved" in result.stderr
    assert "KeyError: 'boom'" in next(player.home.glob("crash-*.txt")).read_text()
