"""Declares built-ins. One declaration serves the checker, the code generator and the reference."""

from __future__ import annotations

import inspect
import re
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from rondel.language import types as t
from rondel.language.signatures import Parameter, Purity, Signature
from rondel.rules.model import Function

F = TypeVar("F", bound=Function)
_TYPES = {each.name: each for each in (*t.NAMED, t.ANY, t.NOTHING)} | {"chance": t.NUMBER, "tag of kinds": t.TAG}


class Builtin(NamedTuple):
    signature: Signature
    run: Function
    takes_runtime: bool
    scans: bool  # its cost grows with the lists that it is given


class Library(dict[str, Builtin]):
    """A group of built-ins, by name."""

    def declare(
        self,
        signature: str,
        purity: Purity = Purity.READS,
        *,
        scans: bool = False,
        aliases: str = "",
        yields: bool = False,
    ) -> Callable[[F], F]:
        """`name(a: type, b?: type, c: later type) -> type`, described by the function's docstring.

        If the function's first parameters are named `runtime` or `roll_name`, the engine supplies them.
        `aliases` are other words that a modder might try, for the hint of an error.
        A new built-in `yields`, so that it hides no action of an older pack.
        """
        match = re.fullmatch(r"(\w+)\((.*)\)(?: -> (.+))?", signature)
        assert match, signature
        name, parameters = match[1], tuple(_parameter(text) for text in match[2].split(", ") if text)

        def register(run: F) -> F:
            takes = run.__code__.co_varnames[: run.__code__.co_argcount]
            declared = Signature(
                name,
                parameters,
                _type(match[3] or "nothing"),
                purity,
                names_its_roll="roll_name" in takes,
                yields=yields,
                description=" ".join(inspect.cleandoc(run.__doc__ or "").split()),
                aliases=tuple(aliases.split()),
            )
            self[name] = Builtin(declared, run, "runtime" in takes, scans)
            return run

        return register


def _parameter(text: str) -> Parameter:
    name, written = text.split(": ")
    type_, is_later = _type(written.removeprefix("later ")), written.startswith("later ")
    return Parameter(
        name.rstrip("?"), type_, None, "?" in name, is_later, written == "chance", lists_kinds=written == "tag of kinds"
    )


def _type(text: str) -> t.Type:
    return t.list_of(_type(text.removeprefix("list of "))) if text.startswith("list of ") else _TYPES[text]
