"""Every name that scripts may use: the built-ins, and what the packs declare."""

from __future__ import annotations

import inspect
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, NamedTuple, TypeVar

from rondel.language import types as t
from rondel.language.types import Type
from rondel.source.diagnostics import Place

Function = Callable[..., Any]
Locator = Callable[[int], Place]  # from an offset in one script, which it therefore stands for
F = TypeVar("F", bound=Function)


class Purity(IntEnum):
    """What running a piece of script may do. Each level includes those before it."""

    READS = 0
    ROLLS = 1
    WRITES = 2


class Parameter(NamedTuple):
    name: str
    type: Type
    optional: bool = False
    deferred: bool = False


@dataclass(frozen=True)
class Signature:
    """A built-in or a pack's function."""

    name: str
    parameters: tuple[Parameter, ...]
    returns: Type
    purity: Purity
    run: Function
    description: str = ""
    takes_game: bool = True
    takes_roll_name: bool = False
    scans: bool = False  # whether its cost grows with the lists that it is given


@dataclass(eq=False)
class Hook:
    """An event or a value: something that effects attach to. Its first parameter is its subject."""

    name: str
    parameters: tuple[Parameter, ...]
    returns: Type = t.NOTHING
    stages: tuple[str, ...] = ()
    default: Function | None = None  # an event's own script, or a value's base
    finish: Function | None = None  # a value's last word, after all stages
    scopes: set[str] = field(default_factory=set)  # those in which some effect listens
    heard_by_others: bool = False  # whether any listens from outside the subject and what it holds
    replaceable: bool = False  # whether any effect runs instead of it
    clocked: list[Any] = field(default_factory=list)  # the statuses that count this event
    cues: list[Any] = field(default_factory=list)


@dataclass(eq=False)
class Stat:
    name: str
    label: str
    type: Type
    index: int  # into the `slots` of a thing, kind, status or action
    default: Any = None
    stored: bool = False
    vital: bool = False
    is_chance: bool = False
    shown: bool = False
    lowest: float | None = None
    highest: float | None = None
    maximum: Stat | None = None  # the derived stat that caps this one
    hook: Hook | None = None  # through which a derived stat is modified
    description: str = ""


class Typed(NamedTuple):
    type: Type
    value: Any
    place: Place


@dataclass
class Vocabulary:
    builtins: dict[str, Signature]
    types: dict[str, Type] = field(default_factory=lambda: {named.name: named for named in t.NAMED})
    stats: dict[str, Stat] = field(default_factory=dict)
    events: dict[str, Hook] = field(default_factory=dict)
    values: dict[str, Hook] = field(default_factory=dict)
    symbols: dict[str, dict[Type, Any]] = field(default_factory=dict)  # one id may name things of several types
    tuning: dict[str, Typed] = field(default_factory=dict)
    # Functions and actions are checked on first use, since callers need what only their scripts can tell.
    functions: dict[str, Callable[[], Signature | None]] = field(default_factory=dict)
    actions: dict[str, Callable[[], Signature | None]] = field(default_factory=dict)
    roll_names: set[str] = field(default_factory=set)
    # What the scripts do, for warnings that need all of the rules.
    sources: dict[Locator, list[Any]] = field(default_factory=dict)  # the kinds, loot tables and tags of kinds used
    timed: list[tuple[Any, Locator, int]] = field(default_factory=list)  # each status applied `for` a time, and where

    def add_symbol(self, name: str, type_: Type, value: Any) -> None:
        self.symbols.setdefault(name, {})[type_] = value

    def names_of(self, type_: Type) -> list[str]:
        return [name for name, meanings in self.symbols.items() if type_ in meanings]


_BUILTIN_TYPES = {named.name: named for named in (*t.NAMED, t.ANY, t.NOTHING)}


class Library(dict[str, Signature]):
    """A group of built-ins. One declaration serves the checker, the compiler and the reference."""

    def declare(self, signature: str, purity: Purity = Purity.READS, *, scans: bool = False) -> Callable[[F], F]:
        """`name(a: type, b?: type, c: later type) -> type`, described by the function's docstring.

        The function also gets the running game, and the name of the roll, if it starts with `game` and `roll_name`.
        """
        match = re.fullmatch(r"(\w+)\((.*)\)(?: -> (.+))?", signature)
        assert match, signature
        name, parameters = match[1], tuple(_parameter(text) for text in match[2].split(", ") if text)

        def register(run: F) -> F:
            takes = run.__code__.co_varnames[: run.__code__.co_argcount]
            description = " ".join(inspect.cleandoc(run.__doc__ or "").split())
            returns = _builtin_type(match[3] or "nothing")
            self[name] = Signature(
                name, parameters, returns, purity, run, description, "runtime" in takes, "roll_name" in takes, scans
            )
            return run

        return register


def _parameter(text: str) -> Parameter:
    name, written = text.split(": ")
    return Parameter(name.rstrip("?"), _builtin_type(written.removeprefix("later ")), "?" in name, "later " in written)


def _builtin_type(text: str) -> Type:
    found = t.read_type(text, _BUILTIN_TYPES)
    assert found, text
    return found
