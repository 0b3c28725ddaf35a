"""Keys, settings and the window's set-up, in a window without a display."""

import ast
import inspect
import json
import random
import runpy
import sys
from types import SimpleNamespace
from unittest import mock

import pytest

from rondel.errors import RondelError
from rondel.storage.preferences import Preferences, load_preferences
from rondel.window.bindings import Bindings, named_jobs
from rondel.window.launch import hidden_window
from support import ROOT, shipped

COMMAND, F11 = 64, 0xFFC8


def interface_of(game):
    return shipped(game).new_game(seed=1).runtime.ruleset.interface


def test_a_key_that_has_a_job_swaps(bench):
    session = bench.play()
    bench.director.key("ESCAPE")
    bench.click("settings")
    bench.click("setting", "H")
    bench.director.key("P")
    assert [bench.director.bindings.label(job) for job in "HP"] == ["P", "H"]
    bench.director.key("ESCAPE")
    bench.director.key("ESCAPE")
    bench.director.key("H")
    assert session.pilot.mode == "on"
    assert "The autopilot: only when it is safe, always, or never (H)" in bench.read_everything()


@pytest.mark.parametrize("game", ["loop", "dungeon", "starwars"])
def test_however_keys_are_bound_in_one_game_each_job_of_another_has_its_own(game):
    dice, chosen, here, there = random.Random(1), {}, interface_of("dungeon"), interface_of(game)
    for _ in range(200):
        job, key = dice.choice(list(named_jobs(here))), dice.choice([*"HPMWSBJKU1", "SPACE", "UP", "F2"])
        chosen = Bindings(chosen, here, {}).rebound(job, key)
        assert Bindings(chosen, here, {}).job_of(key) == job
        labels = [Bindings(chosen, there, {}).label(job) for job in named_jobs(there)]
        assert len(set(labels) - {"No key"}) == len(labels)


def test_a_key_stored_without_a_swap_keeps_its_job_and_the_other_gets_a_key():
    bindings = Bindings({"P": "H"}, interface_of("loop"), {})
    assert (bindings.job_of("P"), bindings.job_of("H")) == ("H", "P")


@pytest.mark.parametrize(
    "stored",
    [
        {"volume": 10**400, "text_size": -(10**400), "full_screen": True},
        {"volume": -5, "text_size": 10**400, "pauses": ["", "\ud800"]},
        {"language": "\0../\ud800"},
        {"mods_on": ["", "../..", "\0", "common", "loop", "\ud800"], "mod_order": ["flail", "flail", "\0"]},
        {"keys": {"ESCAPE": "X", "ENTER": "", "A": "B", "B": "A", "C": "A", "\ud800" * 9000: "H", "J": "\u00b2"}},
        {"keys": [], "volume": "loud", "full_screen": None},
    ],
)
def test_no_stored_setting_stops_the_game(bench, stored):
    (bench.folder / "home").mkdir()
    (bench.folder / "home/settings.json").write_text(json.dumps({"format": "rondel-settings", "version": 1} | stored))
    vars(bench.director.preferences).update(vars(load_preferences()[0]))
    bench.director.show_menu()
    bench.window.on_update(0.1)
    bench.window.on_draw()
    bench.play()
    for key in ("J", "F1", "ESCAPE", "ESCAPE"):
        bench.director.key(key)
        bench.window.on_draw()
    bench.click("settings")
    assert bench.spot("setting", "volume")


def test_a_full_screen_that_fails_is_switched_off_and_was_never_stored_during_the_try(bench, monkeypatch):
    session, stored = bench.play(), []
    bench.window.on_update(0)

    def refuse(_wanted):
        stored.append(load_preferences()[0].full_screen)
        raise OSError("no such mode")

    monkeypatch.setattr(bench.window, "set_fullscreen", refuse)
    bench.window.on_key_press(F11, 0)
    bench.window.on_update(0)
    assert stored[0] is False
    assert load_preferences()[0] == Preferences(keys_by_position=True)
    assert session.notice == "The screen could not be switched: no such mode"


def test_the_window_shadows_nothing_of_pyglet_or_arcade_on_any_system(hidden):
    import arcade
    import pyglet

    def names(source):
        """What its classes define, and what their methods store on `self`."""
        tree = ast.parse(source)
        members = [node for each in ast.walk(tree) if isinstance(each, ast.ClassDef) for node in each.body]
        found = {node.name for node in members if isinstance(node, ast.FunctionDef)}
        targets = [node.target for node in members if isinstance(node, ast.AnnAssign)]
        targets += [target for node in members if isinstance(node, ast.Assign) for target in node.targets]
        stores = [node for node in ast.walk(tree) if isinstance(node, ast.Attribute) and type(node.ctx) is ast.Store]
        found |= {node.attr for node in stores if getattr(node.value, "id", "") == "self"}
        return found | {target.id for target in targets if isinstance(target, ast.Name)}

    folder = ROOT / inspect.getfile(pyglet.window)
    files = [
        *folder.parent.rglob("__init__.py"),
        ROOT / inspect.getfile(pyglet.event),
        ROOT / inspect.getfile(arcade.Window),
    ]
    theirs = set().union(*(names(file.read_text(encoding="utf-8")) for file in files))
    shared = names(inspect.getsource(type(hidden))) & theirs
    assert "canvas" in theirs
    assert {name for name in shared if name not in hidden.event_types} == {"__init__", "dispatch_event"}


def test_only_an_opengl_fault_is_blamed_on_opengl(bench, monkeypatch):
    monkeypatch.setattr("rondel.window.window.Window", mock.Mock(side_effect=ValueError("bad number")))
    with (
        mock.patch.dict("os.environ"),
        pytest.raises(RondelError, match=r"^The window could not be opened \(bad number\)"),
    ):
        hidden_window()
    assert list((bench.folder / "home").glob("crash-*.txt"))


@pytest.mark.usefixtures("hidden")
@pytest.mark.parametrize(("written", "dpi"), [(b"115.2", 115), (b"144", 144), (b"0", 96), (b"auto", 96), (b"-1", 96)])
def test_the_scale_of_x11_is_read_whatever_it_says(written, dpi):
    from rondel.window.desktops import read_dpi

    assert read_dpi(b"Xft.antialias:\t1\nXft.dpi:\t%s\nXft.rgba:\trgb\n" % written) == dpi


def test_on_windows_a_key_is_named_by_its_scan_code(bench, monkeypatch):
    from rondel.window.desktops import Windows

    desktop, session = Windows(), bench.play(game="dungeon")
    native = SimpleNamespace(
        _event_handlers={0x100: lambda *_: bench.window.on_key_press(ord("x"), 0)}, _view_event_handlers={}
    )
    desktop.attach(native, print)
    monkeypatch.setattr(desktop, "layout", dict)
    monkeypatch.setattr(bench.window, "desktop", desktop)
    native._event_handlers[0x100](0x100, 0, 0x120 << 16)  # the mute key: D's scan code, extended
    native._event_handlers[0x100](0x100, 0, 0x20 << 16 | 1)
    bench.window.on_key_release(ord("x"), 0)
    assert session.game.history == ["right"]


def test_on_macos_keys_go_by_position_and_quitting_saves(bench, monkeypatch):
    from rondel.window.desktops import MacOS

    cocoa, event = mock.Mock(NSKeyDown=10, NSKeyUp=11), mock.Mock(**{"type.return_value": 10})
    cocoa.ObjCClass().sharedApplication().currentEvent.return_value = event
    monkeypatch.setitem(sys.modules, "pyglet.libs.darwin", SimpleNamespace(cocoapy=cocoa))
    monkeypatch.setattr(bench.window, "desktop", MacOS())
    bench.window.desktop.attach(bench.window, bench.window._save_game)
    session = bench.play(game="dungeon")
    for code, modifiers in ((0x66, 0), (0x02, COMMAND), (0x02, 0)):  # a Japanese keyboard's own key, Cmd+D and D
        event.keyCode.return_value = code
        bench.window.on_key_press(None, modifiers)
        bench.window.on_key_release(None, modifiers)
    assert session.game.history == ["right"]
    (will_terminate,) = cocoa.ObjCSubclass().method().call_args.args
    will_terminate(None, None)
    assert list((bench.folder / "home/saves").rglob("*.json"))


@pytest.mark.usefixtures("hidden")
def test_the_positions_of_macos_are_those_that_pyglet_lists():
    import pyglet

    from rondel.window.keyboard import BY_MAC_CODE, BY_SCAN_CODE

    listed = runpy.run_path(str((ROOT / inspect.getfile(pyglet)).parent / "libs/darwin/quartzkey.py"))
    assert sorted(BY_MAC_CODE.values()) == sorted(BY_SCAN_CODE.values())
    assert all(listed[f"QZ_{name.lower()}"] == code for code, name in BY_MAC_CODE.items() if len(name) == 1)


def test_random_input_breaks_nothing_and_tries_the_full_screen(bench, monkeypatch):
    fidget, dice, modes = runpy.run_path(str(ROOT / "tools/dev/monkey.py"))["fidget"], random.Random(3), set()
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(bench.director, "quit", bench.director.show_menu)
    bench.play()
    for _ in range(120):
        fidget(bench.window, dice)
        modes.add(bench.window.fullscreen)
    assert modes == {True, False}
