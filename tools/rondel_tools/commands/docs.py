"""Write the reference for the loaded packs, as Markdown.

It lists all that a script or a patch can name: events, values, stats, functions, procedures, actions and more.
"""

from __future__ import annotations

import argparse
from pathlib import Path

from rondel import RondelError
from rondel_tools.options import add_rules_options, load_rules
from rondel_tools.output import tell

EXAMPLES = """\
  rondel docs
  rondel docs --game dungeon
  rondel docs --mod my_mod --out reference.md"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", metavar="FILE", type=Path, help="write it here and not to the terminal")
    add_rules_options(parser)


def run(options: argparse.Namespace) -> int:
    from rondel_tools.pack_reference import TITLE, reference_page

    page, out = reference_page(load_rules(options).ruleset()), options.out
    if out is None:
        tell(page.rstrip())
        return 0
    try:
        if out.exists() and out.stat().st_size and not out.read_bytes().startswith(TITLE.encode()):
            raise RondelError(f"{out}: this file is not an earlier reference, so it is left alone. Name another.")
        out.parent.mkdir(parents=True, exist_ok=True)
        out.write_text(page, encoding="utf-8", newline="\n")
    except OSError as error:
        raise RondelError(f"{out}: the reference cannot be written: {error.strerror}.") from None
    tell(f"Wrote {out.as_posix()}.")
    return 0
