"""The parts of tools/bundle.py that need no PyInstaller. A build tries its own program."""

import os
import stat
import sys
import zipfile
from importlib.metadata import distribution

import pytest
from PIL import Image

from bootstrap import environment, tasks
from dev.bundling import contents, icon, licences, output, program, trial
from rondel import RondelError
from rondel.shipped import shipped_packs
from rondel_tools import editor, extras
from rondel_tools.commands import COMMANDS
from rondel_tools.main import build_parser

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs file modes and links")


def make(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(name)
    return folder


def test_the_script_installs_its_own_tools_apart_from_the_developers(checkout, monkeypatch):
    commands = []

    def install(command, root):
        (root / ".venv-bundle").mkdir(exist_ok=True)
        commands.append(command)

    monkeypatch.setattr(environment, "_failure_of", install)
    monkeypatch.setattr(tasks, "ROOT", checkout)
    monkeypatch.setattr(tasks, "become", commands.append)
    monkeypatch.chdir(checkout.parent)
    assert tasks.bundle([]) == 2 and commands == []
    tasks.bundle(["out"])
    assert commands[1][-1] == ".[bundle]" and not (checkout / ".venv").exists()
    assert ".venv-bundle" in commands[-1][0] and commands[-1][-2:] == ["dev.bundling", str(checkout.parent / "out")]


def test_every_pack_and_every_file_that_is_read_at_run_time_goes_in():
    files = contents.data_files()
    assert {place.split("/")[-2] for place in files if place.endswith("/pack.yaml")} >= set(shipped_packs())
    assert files.keys() >= {
        "rondel/data/schemas/pack.schema.json",
        "rondel/data/releases/0.1.0/loop.zip",
        "rondel/language/syntax/grammar.lark",
        "rondel/window/window.py",
        "rondel_tools/templates/tweak.yaml",
        "arcade/resources/assets/sounds/coin1.wav",
    }
    assert not any("__pycache__" in place for place in files)


def test_modules_that_are_imported_by_name_go_in():
    commands = {f"rondel_tools.commands.{module}" for module in COMMANDS.values()}
    drivers = {f"pyglet.media.drivers.{name}" for name in ("pulse", "openal", "xaudio2", "directsound")}
    assert commands | drivers <= set(contents.hidden_imports())


def test_libraries_that_the_players_drivers_share_stay_out():
    assert not contents.is_wanted("libstdc++.so.6")
    assert contents.is_wanted("libpython3.11.so.1.0") and contents.is_wanted("pillow.libs/libzstd-1a2b.so.1")


def test_the_icon_is_round_and_has_each_size_for_windows(tmp_path):
    png, ico = icon.write_icons(tmp_path)
    with Image.open(png) as picture, Image.open(ico) as sizes:
        assert (picture.getpixel((0, 0))[3], picture.getpixel((128, 0))[3]) == (0, 255)
        assert sizes.info["sizes"] == {(side, side) for side in (16, 32, 64, 128, 256)}


def test_licences_are_those_of_what_went_in_and_an_unknown_library_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(licences, "distributions", lambda: map(distribution, ("arcade", "lark", "pytest")))
    monkeypatch.setattr(licences, "_output", lambda *_: ())
    stranger = tmp_path.resolve() / "libstranger.so"
    sources = {contents.package_folder(name) / "__init__.py": "PYMODULE" for name in ("arcade", "lark")}
    assert licences.write_licences(sources | {stranger: "BINARY"}, tmp_path / "out") == [stranger]
    texts = {path.stem.split()[0]: path.read_text("utf-8") for path in (tmp_path / "out").iterdir()}
    assert texts.keys() == {"Rondel", "Python", "Liberation", "Kenney", "arcade", "lark"}
    assert all("Permission is hereby granted" in texts[name] for name in ("Rondel", "Liberation", "arcade", "lark"))


@posix_only
def test_the_zip_keeps_modes_and_links(tmp_path):
    folder = make(tmp_path / "rondel", "rondel", "_internal/libs/a.dylib")
    (folder / "rondel").chmod(0o755)
    (folder / "_internal/a.dylib").symlink_to("libs/a.dylib")
    output.write_zip(folder, tmp_path / "game.zip")
    with zipfile.ZipFile(tmp_path / "game.zip") as archive:
        assert archive.getinfo("rondel/rondel").external_attr >> 16 == stat.S_IFREG | 0o755
        assert stat.S_ISLNK(archive.getinfo("rondel/_internal/a.dylib").external_attr >> 16)
        assert archive.read("rondel/_internal/a.dylib") == b"libs/a.dylib"


def test_a_zip_past_the_limit_fails_the_build(tmp_path, monkeypatch):
    monkeypatch.setattr(output, "_MOST_BYTES", 10)
    with pytest.raises(RondelError, match="must stay under"):
        output.write_zip(make(tmp_path / "rondel", "rondel"), tmp_path / "game.zip")


def test_an_earlier_bundle_is_replaced(tmp_path):
    old = make(tmp_path / "rondel", "rondel", "_internal/old")
    output.replace(old, make(tmp_path / "new", "rondel", "_internal/new"))
    assert [path.name for path in (old / "_internal").iterdir()] == ["new"]


@pytest.mark.parametrize("names", [["rondel"], ["rondel/docs/a.md"], ["rondel/_internal/a", "rondel/my_mod/a.yaml"]])
def test_nothing_else_is_ever_deleted(names, tmp_path):
    make(tmp_path, *names, "new/rondel")
    with pytest.raises(RondelError, match="choose another OUT_DIR"):
        output.replace(tmp_path / "rondel", tmp_path / "new")
    assert all((tmp_path / name).is_file() for name in names)


def test_the_trial_uses_commands_that_exist():
    parser = build_parser()
    lines = [command.split() for command in trial.COMMANDS if command != "--help"]
    assert {parser.parse_args(words).command for words in lines} >= {"validate", "sim", "rank"}


@posix_only
def test_a_program_that_fails_its_trial_fails_the_build(tmp_path):
    (tmp_path / "rondel").write_text('#!/bin/sh\necho "path is [$PATH]"; exit 1\n')
    (tmp_path / "rondel").chmod(0o755)
    with pytest.raises(RondelError, match=r"path is \[\]\s+In the bundle, `rondel --help` failed"):
        trial.try_out(tmp_path, tmp_path / "trial")


@pytest.mark.parametrize("own", [{}, {"LD_LIBRARY_PATH": "/opt/lib"}])
def test_other_programs_get_the_players_library_path(own, monkeypatch):
    given = {"LD_LIBRARY_PATH": "/game/_internal"} | {f"{name}_ORIG": value for name, value in own.items()}
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "linux")
        patch.setattr(os, "environ", given)
        program.restore_environment()
    assert given == own | {"PYINSTALLER_RESET_ENVIRONMENT": "1"}


def test_editors_start_the_standalone_program_itself(monkeypatch):
    monkeypatch.setattr(editor, "IS_STANDALONE", True)
    assert editor.rondel_command() == [sys.executable]


def test_an_extra_that_the_bundle_lacks_says_how_to_get_it(monkeypatch):
    monkeypatch.setattr(extras, "IS_STANDALONE", True)
    monkeypatch.setattr(extras, "find_spec", lambda _: None)
    with pytest.raises(RondelError, match=r'--cluster is not part of the standalone game.*pip install "\.\[cluster\]"'):
        extras.require("cluster", "--cluster")
