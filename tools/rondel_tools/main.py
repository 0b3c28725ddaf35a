"""Parses the command line, runs a subcommand, and turns Rondel's errors into messages and an exit status."""

from __future__ import annotations

import argparse
import atexit
import gc
import sys
import traceback
from collections.abc import Iterable, Sequence

from rondel import RondelError, __version__
from rondel_tools.commands import COMMANDS, command_named
from rondel_tools.output import complain
from rondel_tools.streams import guarded_streams

_EXAMPLES = """\
examples:
  rondel                             open the main menu
  rondel play --mode survival        go straight into a game
  rondel validate my_mod             check a mod
  rondel show enemies.slug.stats     see what the rules say
  rondel run --bot sensible          let a bot play, with no window

`rondel COMMAND --help` has more."""
COLLECT_EVERY = 50_000  # new objects; loading makes many, and little garbage
_INTERRUPTED = 130
_OUR_BUG = f"This is a bug in Rondel {__version__}, and no fault of your files. Please report it with the lines above."


def build_parser(names: Iterable[str] = COMMANDS) -> argparse.ArgumentParser:
    style = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(
        "rondel", description="A game whose every rule is content.", epilog=_EXAMPLES, formatter_class=style
    )
    parser.add_argument("--version", action="version", version=f"rondel {__version__}")
    subparsers = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name in names:
        command = command_named(name)
        summary = (command.__doc__ or "").partition("\n")[0]
        epilog = f"examples:\n{command.EXAMPLES}"
        command.configure(
            subparsers.add_parser(name, help=summary, description=command.__doc__, epilog=epilog, formatter_class=style)
        )
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    with guarded_streams() as output:
        try:
            status = _run(arguments)
        except SystemExit as stop:  # from argparse, whose help may have been lost like any other output
            status = int(stop.code or 0)
        except RondelError as error:
            complain(str(error))
            status = 1
        except OSError as error:
            complain(": ".join(str(part) for part in (error.filename, error.strerror or error) if part) + ".")
            status = 1
        except KeyboardInterrupt:
            complain("Interrupted.")
            status = _INTERRUPTED
        except Exception:
            complain(f"{traceback.format_exc()}\n{_OUR_BUG}")
            status = 1
        output.flush()
        if output.failure:
            complain(f"Standard output cannot be written: {output.failure.strerror}.")
            return status or 1
        return status


def _run(arguments: Sequence[str] | None) -> int:
    if arguments is None:  # the process is ours
        gc.set_threshold(COLLECT_EVERY)
    words = sys.argv[1:] if arguments is None else arguments
    # Only the general help and a mistyped command need every command imported.
    options = build_parser(words[:1] if not words or words[0] in COMMANDS else COMMANDS).parse_args(words)
    if arguments is None:  # the end of the process frees memory faster than the collector can
        atexit.register(gc.freeze)
        if options.command == "validate":
            gc.disable()
    command = command_named(options.command or "play")
    status: int = command.run(options) if options.command else command.open_menu()
    return status
