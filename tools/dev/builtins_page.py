"""Writes docs/modder/reference/builtins.md from the built-ins' declarations."""

from __future__ import annotations

from pathlib import Path

from rondel_tools.reference import builtins_tables

PAGE = Path(__file__).resolve().parents[2] / "docs/modder/reference/builtins.md"
REFRESH = "python -m dev.builtins_page"
_OPENING = f"""\
# Built-ins

<!-- Generated. To refresh: {REFRESH} -->

The functions that every [script](language.md) may call. `T` stands for any one type, and `?` marks an argument that
may be left out. The last column says whether a call [rolls or writes](language.md#reading-rolling-and-writing); the
others only read. A pack's own function or value of the same name takes a built-in's place.
"""


def builtins_page() -> str:
    return "\n".join([_OPENING, *builtins_tables("##")]) + "\n"


if __name__ == "__main__":
    PAGE.write_text(builtins_page(), encoding="utf-8", newline="\n")
