"""What play.py and check.py do, once they are on a suitable Python."""

import os
import time
from pathlib import Path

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


def check(arguments: list[str]) -> int:
    """Runs every check, so that one run shows all that is wrong."""
    environment = Environment(ROOT)
    environment.prepare(dev=True)
    module = [str(environment.python), "-m"]
    checks = {
        "lint": [*module, "ruff", "check"],
        "format": [*module, "ruff", "format", "--check"],
        "types": [*module, "mypy"],
        "imports": [str(environment.scripts / "lint-imports")],
        "tests": [*module, "pytest", "--numprocesses", "auto", "--dist", "worksteal", *arguments],
    }
    variables = os.environ | {"PATH": os.pathsep.join([str(environment.scripts), *os.get_exec_path()])}
    variables.pop("PYTHONDONTWRITEBYTECODE", None)  # or each process that a test starts compiles every library anew
    failed = []
    for name, command in checks.items():
        print(f"== {name}", flush=True)
        began = time.monotonic()
        status, interrupted = call(command, ROOT, variables)
        if interrupted:
            raise KeyboardInterrupt
        if status:
            failed.append(name)
        print(f"== {name}: {'FAILED' if name in failed else 'ok'} in {time.monotonic() - began:.0f} s\n", flush=True)
    print(f"Failed: {', '.join(failed)}." if failed else "All checks passed.")
    return int(bool(failed))


TASKS = {"play": play, "check": check}
