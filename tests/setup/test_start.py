"""Starting on the wrong Python, and keeping an error on the screen."""

import ast
import io
import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.specifiers import SpecifierSet

from bootstrap import SetupError, start, tasks
from support import ROOT

PYENV = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
OLD_PYTHONS = sorted(path for old in ("2.7", "3.6", "3.10") for path in PYENV.glob(f"versions/{old}.*/bin/python"))
on_old_pythons = pytest.mark.parametrize("python", OLD_PYTHONS, ids=lambda path: path.parents[1].name)


def test_versions_are_those_of_the_project():
    allowed = SpecifierSet(tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["requires-python"])
    assert list(start.VERSIONS) == list(allowed.filter(f"3.{minor}" for minor in range(15, 0, -1)))


@pytest.mark.parametrize("tested", ["python3.13", None])
def test_a_newer_python_hands_over_to_a_tested_one_or_else_goes_on(tested, monkeypatch):
    chosen = []
    monkeypatch.setattr(start, "_this_version", lambda: "3.99")
    monkeypatch.setattr(start, "succeeds", lambda line: line[-1] == start.IS_SUITABLE or line[0] == tested)
    monkeypatch.setattr(start, "become", lambda line: chosen.append(line[0]) or start.start("play"))
    monkeypatch.setitem(tasks.TASKS, "play", lambda _: 0)
    assert (start.start("play"), chosen) == (0, [tested or sys.executable])


@pytest.mark.parametrize(
    "name",
    ["play.py", "check.py", "bundle.py", "bootstrap/__init__.py", "bootstrap/processes.py", "bootstrap/start.py"],
)
def test_first_files_use_no_new_syntax(name):
    text = (ROOT / "tools" / name).read_text("ascii")
    nodes = list(ast.walk(ast.parse(text, feature_version=(3, 4))))
    assert not any(isinstance(node, ast.JoinedStr) or getattr(node, "returns", None) for node in nodes)


@on_old_pythons
@pytest.mark.parametrize("script", ["play.py", "check.py"])
def test_old_python_says_what_to_install(python, script, checkout):
    done = subprocess.run([python, checkout / "tools" / script], env={"PATH": ""}, capture_output=True, text=True)
    assert done.returncode == 1
    assert "needs Python 3.11 or later" in done.stderr and "Install" in done.stderr
    assert "Traceback" not in done.stderr


@on_old_pythons
def test_old_python_hands_over_to_a_suitable_one(python, checkout):
    (checkout / "python3").symlink_to(sys.executable)
    (checkout / "tools/bootstrap/tasks.py").write_text("TASKS = {'play': lambda arguments: print(arguments) or 7}")
    line = [python, checkout / "tools/play.py", "show", "a b"]
    done = subprocess.run(line, env={"PATH": str(checkout)}, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (7, "['show', 'a b']\n")


class Keyboard(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("platform", "arguments", "result", "waits"),
    [
        ("win32", [], 1, True),
        ("win32", [], SetupError("No network."), True),
        ("win32", [], KeyError("a fault of ours"), True),
        ("win32", [], 0, False),
        ("win32", ["validate"], 1, False),
        ("linux", [], 1, False),
    ],
)
def test_only_a_failed_double_click_waits_for_enter(platform, arguments, result, waits, monkeypatch, capsys):
    def task(_):
        if isinstance(result, Exception):
            raise result
        return result

    keyboard = Keyboard("\n")
    with monkeypatch.context() as patch:
        patch.setitem(tasks.TASKS, "play", task)
        patch.setattr(sys, "platform", platform)
        patch.setattr(sys, "argv", ["play.py", *arguments])
        patch.setattr(sys, "stdin", keyboard)
        status = start.start("play")
    said = capsys.readouterr().err
    assert status == int(result != 0)
    assert ("Press Enter" in said, keyboard.tell() == 1) == (waits, waits)
    assert not isinstance(result, Exception) or str(result) in said
