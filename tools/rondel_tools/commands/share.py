"""Write a save or recording as one file with its rules, for someone who has none of its mods.

They open it as any other: with --load or `rondel replay`, or by dropping it on the main menu.
"""

from __future__ import annotations

import argparse
from pathlib import Path

from rondel.storage.sharing import share
from rondel_tools.output import tell

EXAMPLES = """\
  rondel share game.json
  rondel share moves.json --out for_sam.json"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a save or a recording")
    parser.add_argument("--out", metavar="FILE", type=Path, help="the file to write (default: NAME.shared.json)")


def run(options: argparse.Namespace) -> int:
    out = options.out or options.file.parent / f"{options.file.stem}.shared.json"
    packs = share(options.file, out)
    tell(f"Wrote {out.as_posix()}, with the packs {', '.join(packs)}.")
    return 0
