"""One module for each subcommand: its docstring and EXAMPLES are the help, `configure` adds options, `run` runs.

The general help imports them all, so each imports what is heavy inside `run`.
"""

from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType

_FIRST = ("play", "validate", "show", "run", "replay", "test")
_MODULES = dict.fromkeys([*_FIRST, *(module.name for module in iter_modules(__path__))])

COMMANDS = {module.rstrip("_"): module for module in _MODULES}


def command_named(name: str) -> ModuleType:
    return import_module(f"{__name__}.{COMMANDS[name]}")
