"""One module for each subcommand: its docstring and EXAMPLES are the help, `configure` adds options, `run` runs."""

from rondel_tools.commands import import_, play, replay, run, show, test, validate

COMMANDS = {
    "play": play,
    "validate": validate,
    "show": show,
    "run": run,
    "replay": replay,
    "test": test,
    "import": import_,
}
