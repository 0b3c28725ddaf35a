"""The checkout's .venv: made once, reused, repaired when broken, and refreshed when pyproject.toml changes."""

import hashlib
import importlib.util
import json
import subprocess
import sys
import tomllib
from pathlib import Path
from typing import Any

from bootstrap import SetupError, say
from bootstrap.lock import locked
from bootstrap.start import IS_SUITABLE, succeeds

_STAMP_VERSION = 1
_VENV_PARTS = {"bin", "scripts", "include", "lib", "lib64", ".gitignore"}
_HAS = "import importlib.util, sys; importlib.util.find_spec({!r}) or sys.exit(1); " + IS_SUITABLE
_NETWORK_WORDS = (
    "NewConnectionError",
    "ProxyError",
    "SSLError",
    "timed out",
    "(from versions: none)",
    "Failed to fetch",
)
_UV = "uv>=0.13"
_LINES_OF_OUTPUT_SHOWN = 12


class InstallError(SetupError):
    """The installer failed. What was installed before is still there."""


class Environment:
    def __init__(self, root: Path, extra: str | None = None) -> None:
        """With an `extra` of pyproject.toml it is a separate environment, which holds that extra and no other."""
        self.root = root
        self.folder = root / (f".venv-{extra}" if extra else ".venv")
        self._project = f".[{extra}]" if extra else "."
        self.scripts = self.folder / ("Scripts" if sys.platform == "win32" else "bin")
        self.python = self.scripts / ("python.exe" if sys.platform == "win32" else "python")
        self._stamp = self.folder / "rondel-stamp.json"

    def prepare(self, *, dev: bool) -> None:
        """With `dev`, the developer's tools are installed too. They stay once they are there."""
        try:
            if not self._is_current(dev):
                with locked(self.root / f"{self.folder.name}.lock"):
                    if not self._is_current(dev):
                        self._update(dev)
        except OSError as error:
            advice = "Check that the download is whole, that you may write to its folder, and that the disk has room."
            raise SetupError(f"{error.filename or self.folder}: {error.strerror}.\n{advice}") from None

    def has_rondel(self) -> bool:
        return self._read_stamp().get("root") == str(self.root) and self._has("rondel_tools")

    def _has(self, module: str) -> bool:
        return succeeds([str(self.python), "-I", "-c", _HAS.format(module)])

    def _is_current(self, dev: bool) -> bool:
        stamp = self._read_stamp()
        return stamp == self._stamp_for(dev or bool(stamp.get("dev"))) and self.has_rondel()

    def _stamp_for(self, dev: bool) -> dict[str, Any]:
        project = hashlib.sha256((self.root / "pyproject.toml").read_bytes()).hexdigest()
        return {"version": _STAMP_VERSION, "root": str(self.root), "pyproject": project, "dev": dev}

    def _read_stamp(self) -> dict[str, Any]:
        try:
            return dict(json.loads(self._stamp.read_bytes()))
        except (OSError, ValueError, TypeError):
            return {}

    def _update(self, dev: bool) -> None:
        stamp = self._read_stamp()
        dev = dev or bool(stamp.get("dev"))
        # One without a stamp is the user's own, and is kept if it works. A moved one has stale paths in it.
        unfinished_or_moved = self._stamp.exists() and stamp.get("root") != str(self.root)
        if unfinished_or_moved or not self._has("pip"):
            self._create()
        self._install(dev)
        self._stamp.write_text(json.dumps(self._stamp_for(dev)), encoding="utf-8")

    def _create(self) -> None:
        if not all(map(importlib.util.find_spec, ("venv", "ensurepip"))):
            package = f"python{sys.version_info.major}.{sys.version_info.minor}-venv"
            raise SetupError(
                f"This Python lacks its venv module. On Debian or Ubuntu:\n  sudo apt install {package}\n"
                "Then run this again."
            )
        names = {path.name.lower() for path in self.folder.iterdir()} if self.folder.exists() else set()
        if names.isdisjoint(("pyvenv.cfg", self._stamp.name)) and names - _VENV_PARTS:
            raise SetupError(f"{self.folder} is not a Python environment. Move it away, then run this again.")
        say(f"Making a Python environment in {self.folder} ...")
        python = getattr(sys, "_base_executable", sys.executable)  # not the one that is about to be cleared away
        if failure := _failure_of([python, "-m", "venv", "--clear", str(self.folder)], self.root):
            raise SetupError(f"{_tail(failure)}\n\nThe environment could not be made. The lines above say why.")
        self._stamp.write_text("{}", encoding="utf-8")

    def _install(self, dev: bool) -> None:
        say("Installing Rondel and its libraries. The first time, this takes a minute ...")
        module = [str(self.python), "-I", "-m"]
        # An older release with a wheel is better than the newest, if that one would need a compiler.
        install = [*module, "pip", "install", "--disable-pip-version-check", "--no-input", "--prefer-binary"]
        if dev:  # pip takes several times as long over so many libraries
            self._run_installer([*install, _UV])
            install = [*module, "uv", "pip", "install", "--python", module[0], "--system-certs"]
            install += ["--only-binary=:all:", "--no-binary=rondel"]
        self._run_installer([*install, "--editable", ".[dev]" if dev else self._project])
        if arcade := self._arcade_requirement():  # pyproject.toml says why the step above may have left it out
            self._run_installer([*install, "--no-deps", arcade])

    def _arcade_requirement(self) -> str | None:
        project = tomllib.loads((self.root / "pyproject.toml").read_text("utf-8")).get("project", {})
        unmarked = (line.partition(";")[0] for line in project.get("dependencies", ()))
        return next((line for line in unmarked if line.startswith("arcade=")), None)

    def _run_installer(self, command: list[str]) -> None:
        if failure := _failure_of(command, self.root):
            cause = "The lines above say why. Mend that"
            if any(word in failure for word in _NETWORK_WORDS):
                cause = "The libraries could not be downloaded. Check the network, and any proxy (HTTPS_PROXY)"
            raise InstallError(f"{_tail(failure)}\n\nThe installation failed. {cause}, then run this again.")


def _failure_of(command: list[str], folder: Path) -> str | None:
    done = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace")
    return (done.stdout or f"Exit status {done.returncode}.") if done.returncode else None


def _tail(output: str) -> str:
    return "\n".join(output.strip().splitlines()[-_LINES_OF_OUTPUT_SHOWN:])
