"""One module for each subcommand: its docstring and EXAMPLES are the help, `configure` adds options, `run` runs."""

from rondel_tools.commands import play, replay, run, show, test, validate

COMMANDS = {"play": play, "validate": validate, "show": show, "run": run, "replay": replay, "test": test}
