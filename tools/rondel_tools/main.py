"""Parses the command line, runs a subcommand, and turns Rondel's errors into messages and an exit status."""

from __future__ import annotations

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence

from rondel import RondelError, __version__
from rondel_tools.commands import COMMANDS
from rondel_tools.output import complain

_EXAMPLES = """\
examples:
  rondel                             open the main menu
  rondel play --mode survival        go straight into a game
  rondel validate my_mod             check a mod
  rondel show enemies.slug.stats     see what the rules say
  rondel run --bot sensible          let a bot play, with no window

`rondel COMMAND --help` has more."""
_INTERRUPTED = 130


def build_parser() -> argparse.ArgumentParser:
    style = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(
        "rondel", description="A game whose every rule is content.", epilog=_EXAMPLES, formatter_class=style
    )
    parser.add_argument("--version", action="version", version=f"rondel {__version__}")
    subparsers = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, command in COMMANDS.items():
        summary = (command.__doc__ or "").partition("\n")[0]
        epilog = f"examples:\n{command.EXAMPLES}"
        command.configure(
            subparsers.add_parser(name, help=summary, description=command.__doc__, epilog=epilog, formatter_class=style)
        )
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a console's code page may lack a pack's letters
    gc.set_threshold(50_000)  # loading makes many objects and little garbage
    options = build_parser().parse_args(arguments)
    try:
        status: int = COMMANDS[options.command].run(options) if options.command else COMMANDS["play"].open_menu()
        sys.stdout.flush()
    except RondelError as error:
        complain(str(error))
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again on exit
        return 0
    return status
