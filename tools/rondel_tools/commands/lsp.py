"""Serve an editor, by the Language Server Protocol on standard input and output.

An editor starts it. It finds each file's pack, and the packs that this requires, by itself.
"""

from __future__ import annotations

import argparse
import gc
import sys
from contextlib import redirect_stdout

EXAMPLES = """\
  rondel lsp"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--stdio", action="store_true", help="changes nothing; some editors pass it")


def run(_options: argparse.Namespace) -> int:
    from rondel_tools.lsp.features import new_server

    gc.freeze()  # the protocol's classes are many and last for good, so no collection need look at them again
    # pygls closes the stream that it is given, and anything else that is printed would break a message.
    with open(sys.stdout.fileno(), "wb", closefd=False) as output, redirect_stdout(sys.stderr):
        new_server().start_io(sys.stdin.buffer, output)
    return 0
