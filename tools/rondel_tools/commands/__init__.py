"""One module for each subcommand: its docstring and EXAMPLES are the help, `configure` adds options, `run` runs.

Every start imports them all, so each imports what is heavy inside `run`.
"""

from importlib import import_module
from pkgutil import iter_modules

_FIRST = ("play", "validate", "show", "run", "replay", "test")
_MODULES = dict.fromkeys([*_FIRST, *(module.name for module in iter_modules(__path__))])

COMMANDS = {name.rstrip("_"): import_module(f"{__name__}.{name}") for name in _MODULES}
