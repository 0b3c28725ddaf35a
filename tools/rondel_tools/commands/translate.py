"""Write a mod with every text that players read, ready to be translated.

Fill in the blanks, and load it like any mod, with --language. Run again, it
adds the texts that are new and keeps all that you have filled in.
"""

from __future__ import annotations

import argparse
import re
from pathlib import Path

from rondel_tools.options import add_rules_options, load_rules
from rondel_tools.output import counted, tell

EXAMPLES = """\
  rondel translate de --out german --name Deutsch
  rondel translate fr --out dungeon_fr --game dungeon
  rondel run --mod german --language de --do tick"""


def _code(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*", text):
        raise argparse.ArgumentTypeError(f"expected a language code such as de or pt_br, not '{text}'")
    return text.lower().replace("-", "_")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("code", metavar="CODE", type=_code, help="the language, such as de or pt_br")
    parser.add_argument("--out", metavar="DIR", type=Path, required=True, help="the mod's folder")
    parser.add_argument("--name", help="what its speakers call the language")
    add_rules_options(parser)


def run(options: argparse.Namespace) -> int:
    from rondel_tools.translating import write_translation

    options.language = None
    path, total, blank = write_translation(load_rules(options), options.code, options.name, options.out)
    tell(f"{path.as_posix()}: {counted(total, 'text')}, {blank:,} to translate.")
    mods = " ".join(f"--mod {mod}" for mod in (*options.mod, options.out.as_posix()))
    game = f"--game {options.game} " if options.game else ""
    tell(f"Try it: rondel play {game}{mods} --language {options.code}")
    return 0
