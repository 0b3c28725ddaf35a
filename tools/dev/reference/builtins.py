"""The page of built-ins, from their declarations."""

from __future__ import annotations

from rondel_tools.reference import builtins_tables

_OPENING = """\
# Built-ins

The functions that every [script](language.md) may call. `T` stands for any one type, and `?` marks an argument that
may be left out. The last column says whether a call [rolls or writes](language.md#reading-rolling-and-writing); the
others only read. A pack's own function or value of the same name takes a built-in's place.
"""


def builtins_page() -> list[str]:
    return [_OPENING, *builtins_tables("##")]
