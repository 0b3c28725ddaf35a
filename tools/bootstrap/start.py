"""Gets onto a suitable Python, runs a task there, and keeps a failure on the screen.

Python 2.7 must be able to read this file: no annotations and no f-strings.
"""

import os
import subprocess
import sys
import traceback

from bootstrap import SetupError, say
from bootstrap.processes import become

VERSIONS = ("3.15", "3.14", "3.13", "3.12", "3.11")  # the tested ones; the last is requires-python in pyproject.toml
IS_SUITABLE = "import sys; sys.exit(sys.version_info < ({}))".format(VERSIONS[-1].replace(".", ", "))
_IS_TESTED = "import sys; sys.exit('%d.%d' % sys.version_info[:2] not in " + repr(VERSIONS) + ")"
_HANDED_OVER = "RONDEL_HANDED_OVER"
_INTERRUPTED = 130
_WHERE_TO_GET_ONE = {
    "win32": "Install Python {0} from https://www.python.org/downloads/windows/",
    "darwin": "Install Python {0} from https://www.python.org/downloads/macos/ or with: brew install python@{0}",
}
_ELSEWHERE = "Install python{0} with your package manager, or with pyenv or uv"


def start(task):
    # type: (str) -> int
    handed_over = os.environ.pop(_HANDED_OVER, None)
    try:
        status = _run(task) if handed_over or _this_version() in VERSIONS else _hand_over()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except SetupError as error:
        say("\n{}".format(error))
        status = 1
    except Exception:  # a fault of ours must stay readable too
        say(traceback.format_exc())
        status = 1
    if status and not handed_over and _may_be_a_double_click():
        say("\nPress Enter to close.")
        sys.stdin.readline()
    return status


def _run(task):
    # type: (str) -> int
    from bootstrap.tasks import TASKS  # an old Python cannot read it

    return TASKS[task](sys.argv[1:])


def _this_version():
    # type: () -> str
    return "{}.{}".format(*sys.version_info[:2])


def _hand_over():
    # type: () -> int
    """A Python newer than the tested ones comes last, because the libraries may have no wheels for it yet."""
    for check in (_IS_TESTED, IS_SUITABLE):
        for python in _pythons():
            if succeeds(python + ["-c", check]):
                os.environ[_HANDED_OVER] = "1"
                return become(python + sys.argv)
    advice = _WHERE_TO_GET_ONE.get(sys.platform, _ELSEWHERE).format(VERSIONS[0])
    problem = "Rondel needs Python {} or later. This is Python {}, and no other was found.\n{}\nThen run this again."
    raise SetupError(problem.format(VERSIONS[-1], _this_version(), advice))


def _pythons():
    # type: () -> list[list[str]]
    launched = [["py", "-" + version] for version in VERSIONS if sys.platform == "win32"]
    return [[sys.executable]] + launched + [["python" + version] for version in VERSIONS + ("3", "")]


def succeeds(command):
    # type: (list[str]) -> bool
    try:
        subprocess.check_output(command, stderr=subprocess.STDOUT)
    except (OSError, subprocess.CalledProcessError):
        return False
    return True


def _may_be_a_double_click():
    # type: () -> bool
    """Windows closes such a console the moment that the script ends. A double click passes no arguments."""
    return sys.platform == "win32" and len(sys.argv) == 1 and sys.stdin is not None and sys.stdin.isatty()
