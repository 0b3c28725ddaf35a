"""The built-ins as tables of Markdown, made from their declarations."""

from __future__ import annotations

from rondel.language import types as t
from rondel.language.signatures import MEMBERS, Purity, Signature
from rondel.runtime.builtins import GROUPS

PURITY_WORDS = {Purity.READS: "", Purity.ROLLS: "rolls", Purity.WRITES: "writes"}


def builtins_tables(level: str) -> list[str]:
    """The lines of Markdown, under headings of that level."""
    lines = []
    for title, library in GROUPS.items():
        lines += [f"{level} {title}", "", "| Call | Gives | Meaning | Also |", "|---|---|---|---|"]
        lines += [*(_row(builtin.signature) for builtin in library.values()), ""]
    lines += [f"{level} After a dot", "", "Things, kinds, statuses and actions also have every stat.", ""]
    lines += ["| On | Members |", "|---|---|"]
    for owner, members in MEMBERS.items():
        lines.append(f"| {owner} | {', '.join(f'`{name}` ({type_})' for name, type_ in members.items())} |")
    return lines


def _row(signature: Signature) -> str:
    gives = "" if signature.returns == t.NOTHING else signature.returns
    meaning = signature.description.replace("|", "\\|")
    return f"| `{signature}` | {gives} | {meaning} | {PURITY_WORDS[signature.purity]} |"
