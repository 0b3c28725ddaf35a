"""Writes docs/builtins.md from the built-ins' declarations: `python -m rondel_tools.reference docs/builtins.md`."""

from __future__ import annotations

import argparse
from pathlib import Path

from rondel.language import types as t
from rondel.language.checker.calls import spell
from rondel.language.signatures import MEMBERS
from rondel.language.signatures import Purity
from rondel.language.signatures import Signature
from rondel.runtime.builtins import GROUPS

REFRESH = "python -m rondel_tools.reference docs/builtins.md"
PURITY_WORDS = {Purity.READS: "", Purity.ROLLS: "rolls", Purity.WRITES: "writes"}
_OPENING = f"""\
# Built-ins

<!-- Generated. To refresh: {REFRESH} -->

The functions that every [script](language.md) may call. `T` stands for any one type, and `?` marks an argument that
may be left out. The last column says whether a call [rolls or writes](language.md#reading-rolling-and-writing); the
others only read. A pack's own function or value of the same name takes a built-in's place.
"""


def builtins_page() -> str:
    return "\n".join([_OPENING, *builtins_tables("##")]) + "\n"


def builtins_tables(level: str) -> list[str]:
    """The lines of Markdown, under headings of that level."""
    lines = []
    for title, library in GROUPS.items():
        lines += [f"{level} {title}", "", "| Call | Gives | Meaning | Also |", "|---|---|---|---|"]
        lines += [*map(_row, library.values()), ""]
    lines += [f"{level} After a dot", "", "Things, kinds, statuses and actions also have every stat.", ""]
    lines += ["| On | Members |", "|---|---|"]
    for owner, members in MEMBERS.items():
        lines.append(f"| {owner} | {', '.join(f'`{name}` ({type_})' for name, type_ in members.items())} |")
    return lines


def _row(signature: Signature) -> str:
    call = spell(signature.name, signature.parameters)
    gives = "" if signature.returns == t.NOTHING else signature.returns
    meaning = signature.description.replace("|", "\\|")
    return f"| `{call}` | {gives} | {meaning} | {PURITY_WORDS[signature.purity]} |"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("page", type=Path, help="the file to write")
    parser.parse_args().page.write_text(builtins_page(), encoding="utf-8", newline="\n")
