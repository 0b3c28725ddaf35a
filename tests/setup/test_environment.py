"""When the local environment is made, reused, refreshed and rebuilt. One test runs the real venv and pip."""

import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from bootstrap import SetupError, environment, tasks
from bootstrap.environment import Environment
from bootstrap.lock import locked
from rondel.window.launch import ARCADE

# A build backend that needs no download. It installs a `rondel_tools` that prints its arguments.
BACKEND = """
import zipfile

def build_editable(wheel_directory, *_, **__):
    files = {
        "rondel_tools/__init__.py": "",
        "rondel_tools/__main__.py": "import sys; print(sys.argv[1:]); sys.exit(3)",
        "toy-1.dist-info/METADATA": "Metadata-Version: 2.1\\nName: toy\\nVersion: 1\\n",
        "toy-1.dist-info/WHEEL": "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n",
        "toy-1.dist-info/RECORD": "",
    }
    with zipfile.ZipFile(wheel_directory + "/toy-1-py3-none-any.whl", "w") as wheel:
        for name, text in files.items():
            wheel.writestr(name, text)
    return "toy-1-py3-none-any.whl"
"""


def test_play_installs_once_and_passes_arguments_and_status_through(checkout, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)  # it may lead to the real rondel_tools
    (checkout / "backend.py").write_text(BACKEND)
    project = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
    (checkout / "pyproject.toml").write_text(project)
    (tmp_path / "rondel_tools.py").write_text("print('a stray file')")
    line, offline = [sys.executable, checkout / "tools/play.py", "show", "a b"], os.environ | {"PIP_NO_INDEX": "1"}
    for installs in (True, False):
        done = subprocess.run(line, cwd=tmp_path, env=offline, capture_output=True, text=True, errors="replace")
        assert (done.returncode, done.stdout) == (3, "['show', 'a b']\n"), done.stderr
        assert ("Installing" in done.stderr) == installs


class Machine:
    """Stands in for venv and pip. A file in .venv marks each module that works."""

    def __init__(self):
        self.steps, self.pip_says, self.unpinned = [], None, []

    def run(self, command, root):
        if "venv" in command:
            shutil.rmtree(root / ".venv", ignore_errors=True)
            (root / ".venv").mkdir()
            (root / ".venv/pip").touch()
            self.steps.append("venv")
            return None
        (self.unpinned if "--no-deps" in command else self.steps).append(command[-1])
        if not self.pip_says:
            (root / ".venv/rondel_tools").touch()
        return self.pip_says

    def prepare(self, root, dev=False):
        self.steps = []
        Environment(root).prepare(dev=dev)
        return self.steps


class Unwritable:
    def write(self, text):
        raise OSError


@pytest.fixture
def machine(monkeypatch, checkout):
    machine = Machine()
    monkeypatch.setattr(environment, "_failure_of", machine.run)
    monkeypatch.setattr(Environment, "_has", lambda self, module: (self.folder / module).exists())
    monkeypatch.setattr(tasks, "ROOT", checkout)
    return machine


def test_developers_tools_are_added_once_and_kept_through_a_refresh(machine, checkout):
    assert machine.prepare(checkout) == ["venv", "."]
    assert machine.prepare(checkout, dev=True) == [environment._UV, ".[dev]"]
    assert machine.prepare(checkout) == machine.prepare(checkout, dev=True) == []
    (checkout / "pyproject.toml").write_text("# changed")
    assert machine.prepare(checkout) == [environment._UV, ".[dev]"]


def test_arcade_is_installed_without_its_pins(machine, checkout):
    machine.prepare(checkout)
    assert machine.unpinned == [ARCADE]


def test_failed_install_names_the_network_and_starts_afresh(machine, checkout):
    machine.pip_says = "Retrying after NewConnectionError"
    with pytest.raises(SetupError, match="Check the network"):
        tasks.play([])
    machine.pip_says = None
    assert machine.prepare(checkout) == ["venv", "."]


def test_failed_refresh_still_plays(machine, checkout, monkeypatch, capsys):
    machine.prepare(checkout)
    (checkout / "pyproject.toml").write_text("# changed")
    machine.pip_says = "Read timed out"
    monkeypatch.setattr(tasks, "become", lambda _: 5)
    assert tasks.play([]) == 5
    assert "installed before" in capsys.readouterr().err


def test_moved_or_damaged_environment_is_rebuilt(machine, checkout):
    machine.prepare(checkout)
    moved = checkout.rename(checkout.with_name("elsewhere"))
    assert machine.prepare(moved) == ["venv", "."]
    (moved / ".venv/rondel-stamp.json").write_text('{"vers')
    assert machine.prepare(moved) == ["venv", "."]
    (moved / ".venv/rondel_tools").unlink()
    assert machine.prepare(moved) == ["."]


@pytest.mark.parametrize(("found", "steps"), [("lib", ["venv", "."]), ("pyvenv.cfg", ["venv", "."]), ("pip", ["."])])
def test_environment_without_a_stamp_is_kept_only_if_it_works(found, steps, machine, checkout):
    (checkout / ".venv").mkdir()
    (checkout / ".venv" / found).touch()
    assert machine.prepare(checkout) == steps


def test_folder_that_is_no_environment_is_left_alone(machine, checkout):
    (checkout / ".venv").mkdir()
    (checkout / ".venv/notes.txt").touch()
    with pytest.raises(SetupError, match="Move it away"):
        machine.prepare(checkout)
    assert (checkout / ".venv/notes.txt").exists()


def test_missing_venv_module_names_the_package(machine, checkout, monkeypatch):
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    with pytest.raises(SetupError, match=r"apt install python3\.\d+-venv"):
        machine.prepare(checkout)


@pytest.mark.parametrize("stream", [None, Unwritable()], ids=["closed", "full"])
def test_set_up_needs_no_standard_error(stream, machine, checkout, monkeypatch, capsys):
    monkeypatch.setattr(sys, "stderr", stream)
    assert machine.prepare(checkout) == ["venv", "."]
    assert capsys.readouterr().out == ""


def test_incomplete_download_names_the_file(machine, checkout):
    (checkout / "pyproject.toml").unlink()
    with pytest.raises(SetupError, match=r"pyproject\.toml"):
        machine.prepare(checkout)


def test_second_set_up_waits_for_the_first(machine, checkout):
    with locked(checkout / ".venv.lock"):
        second = threading.Thread(target=machine.prepare, args=(checkout,))
        second.start()
        second.join(0.1)
        assert machine.steps == []
    second.join()
    assert machine.steps == ["venv", "."]


@pytest.mark.usefixtures("machine")
@pytest.mark.parametrize(("failing", "name"), [("mypy", "types"), ("--check", "format")])
def test_check_goes_on_after_a_failure_and_names_it(failing, name, monkeypatch, capsys):
    ran = []

    def run(line, **_):
        ran.append(line)
        return subprocess.CompletedProcess(line, int(failing in line), "a remark\n")

    monkeypatch.setattr(subprocess, "run", run)
    monkeypatch.setattr(subprocess, "call", lambda line, **_: run(line).returncode)
    assert tasks.check(["-x"]) == 1
    lines = {line[2] if line[1:] else Path(line[0]).name: line for line in ran}
    assert len(ran) == 5 and set(lines) == {"ruff", "mypy", "lint-imports", "pytest"}
    assert lines["pytest"][-1] == "-x"
    printed = capsys.readouterr().out
    assert "== types\na remark\n" in printed and printed.endswith(f"Failed: {name}.\n")


def test_check_can_only_install(machine, monkeypatch):
    monkeypatch.delattr(subprocess, "Popen")
    assert tasks.check(["--install-only"]) == 0 and machine.steps[-1] == ".[dev]"
