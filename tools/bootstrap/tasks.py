"""What play.py, check.py and bundle.py do, once they are on a suitable Python."""

import argparse
import os
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from subprocess import PIPE, STDOUT

from bootstrap import say
from bootstrap.environment import Environment, InstallError
from bootstrap.processes import become, call

ROOT = Path(__file__).resolve().parents[2]


def play(arguments: list[str]) -> int:
    environment = Environment(ROOT)
    try:
        environment.prepare(dev=False)
    except InstallError as error:
        if not environment.has_rondel():
            raise
        say(f"{error}\nGoing on with the libraries that were installed before.")
    # -P, because the folder that the user is in may hold Python files of any name.
    return become([str(environment.python), "-P", "-m", "rondel_tools", *arguments])


def bundle(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(description="Builds the standalone game for this system, as a folder and a zip.")
    parser.add_argument("out", metavar="OUT_DIR", type=Path, help="the program will be OUT_DIR/rondel/rondel")
    try:
        out = parser.parse_args(arguments).out
    except SystemExit as stop:  # a window opened by a double click must stay open to show the usage
        return int(stop.code or 0)
    # PyInstaller takes along any optional library that it finds, so the developer's tools must not be there.
    environment = Environment(ROOT, "bundle")
    environment.prepare(dev=False)
    return become([str(environment.python), "-P", "-m", "dev.bundling", str(out.absolute())])


def check(arguments: list[str]) -> int:
    """Runs every check, so that one run shows all that is wrong."""
    environment = Environment(ROOT)
    environment.prepare(dev=True)
    if arguments == ["--install-only"]:
        return 0
    module = [str(environment.python), "-m"]
    checks = {
        "lint": [*module, "ruff", "check"],
        "format": [*module, "ruff", "format", "--check"],
        "imports": [str(environment.scripts / "lint-imports")],
        # "auto" counts physical cores, and so starts one worker where two virtual cores are threads of one.
        "tests": [*module, "pytest", "--numprocesses", "logical", "--dist", "worksteal", *arguments],
    }
    variables = os.environ | {"PATH": os.pathsep.join([str(environment.scripts), *os.get_exec_path()])}
    variables.pop("PYTHONDONTWRITEBYTECODE", None)  # or each process that a test starts compiles every library anew
    # mypy is slow and uses one core, so it runs beside the others.
    with ThreadPoolExecutor() as background:
        types = background.submit(_run_quietly, [*module, "mypy"], variables)
        passed = {name: _run(name, command, variables) for name, command in checks.items()}
    passed["types"], output, seconds = types.result()
    print(f"== types\n{output}{_verdict('types', passed['types'], seconds)}")
    failed = [name for name in passed if not passed[name]]
    print(f"Failed: {', '.join(failed)}." if failed else "All checks passed.")
    return int(bool(failed))


def _run(name: str, command: list[str], variables: dict[str, str]) -> bool:
    print(f"== {name}", flush=True)
    began = time.monotonic()
    status, interrupted = call(command, ROOT, variables)
    if interrupted:
        raise KeyboardInterrupt
    print(_verdict(name, not status, time.monotonic() - began), flush=True)
    return not status


def _run_quietly(command: list[str], variables: dict[str, str]) -> tuple[bool, str, float]:
    began = time.monotonic()
    done = subprocess.run(command, cwd=ROOT, env=variables, stdout=PIPE, stderr=STDOUT, errors="replace")
    return not done.returncode, done.stdout, time.monotonic() - began


def _verdict(name: str, passed: bool, seconds: float) -> str:
    return f"== {name}: {'ok' if passed else 'FAILED'} in {seconds:.0f} s\n"


TASKS = {"play": play, "check": check, "bundle": bundle}
