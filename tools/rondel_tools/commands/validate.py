"""Check packs, and report every fault with its place.

The packs are checked together, over what they require, in every mode.
With none named, each shipped pack is checked on its own.
"""

from __future__ import annotations

import argparse
from collections.abc import Sequence

from rondel import Diagnostic
from rondel.shipped import shipped_packs
from rondel.validation import validate
from rondel_tools.output import counted, tell, tell_json

EXAMPLES = """\
  rondel validate loop
  rondel validate my_mod other_mod.zip
  rondel validate my_mod --strict --format github"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("packs", nargs="*", metavar="PACK", help="a shipped id, a folder or a zip")
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")
    parser.add_argument("--format", choices=("text", "json", "github"), default="text", help="default: text")


def groups_of(packs: Sequence[str]) -> list[Sequence[str]]:
    return [packs] if packs else [[name] for name in shipped_packs()]


def run(options: argparse.Namespace) -> int:
    groups = groups_of(options.packs)
    found = list({str(each): each for group in groups for each in validate(group).diagnostics}.values())
    errors, warnings = (sum(each.severity == severity for each in found) for severity in ("error", "warning"))
    if options.format == "json":
        tell_json({"diagnostics": [each.as_json() for each in found]})
    else:
        for each in found:
            tell(_annotation(each) if options.format == "github" else f"{each}\n")
        tally = f"{counted(errors, 'error')}, {counted(warnings, 'warning')}" if errors or warnings else "no faults"
        tell(f"{', '.join(name for group in groups for name in group)}: {tally}")
    return int(bool(errors or (options.strict and warnings)))


def _annotation(found: Diagnostic) -> str:
    """A workflow command, which GitHub shows beside the line."""

    def escaped(text: str, letters: str) -> str:
        return "".join(f"%{ord(letter):02X}" if letter in letters else letter for letter in text)

    file, (end_line, end_column) = escaped(found.file, "%\r\n:,"), found.place.end
    end = f"endColumn={end_column - 1}" if end_line == found.line else f"endLine={end_line}"  # GitHub takes only one
    place = f"file={file},line={found.line},col={found.column},{end}"
    message = escaped(f"{found.message} {found.hint}".strip(), "%\r\n")
    return f"::{'notice' if found.severity == 'note' else found.severity} {place},title={found.code}::{message}"
