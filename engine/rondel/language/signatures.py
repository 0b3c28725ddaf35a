"""What a script may know of a definition or built-in. An edit that keeps the signature needs no recheck of users."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import IntEnum, auto
from typing import Any, NamedTuple

from rondel.language import types as t
from rondel.language.types import Type


class Ref(NamedTuple):
    """Names a definition. One id may mean something in several namespaces, such as "kind", "tag" and "sprite"."""

    namespace: str
    id: str


class Use(IntEnum):
    """What a reference does with its target."""

    NAMES = auto()
    JOINS = auto()  # a kind enters a loot table
    GIVES = auto()  # a definition gives a stat its value
    READS_OWN = auto()  # a script reads a stat of `self`
    LISTS = auto()  # a script lists the kinds that have a tag
    EMITS = auto()  # a script or a step makes an event happen


class Purity(IntEnum):
    """What running a piece of script may do. Each level includes those before it."""

    READS = 0
    ROLLS = 1
    WRITES = 2


class Parameter(NamedTuple):
    name: str
    type: Type
    origin: Ref | None = None  # the key that declares it
    optional: bool = False
    deferred: bool = False  # the built-in evaluates it when it chooses
    is_chance: bool = False
    yields: bool = False  # it is newer than release 0.1.0, so any other meaning of its name comes first
    lists_kinds: bool = False  # it is a tag, and the built-in gives the kinds that have it


@dataclass(frozen=True)
class Signature:
    """The parameters, result type and purity of a built-in, function, action, event, value or procedure."""

    name: str
    parameters: tuple[Parameter, ...]
    returns: Type = t.NOTHING
    purity: Purity = Purity.READS
    stages: tuple[str, ...] = ()
    names_its_roll: bool = False
    yields: bool = False  # it is newer than release 0.1.0, so a pack may have taken its name
    depth: int = 0  # how deeply the calls that it makes are nested
    description: str = field(default="", compare=False)
    aliases: tuple[str, ...] = field(default=(), compare=False)  # of a built-in: other words for it, for hints
    body: Any = field(default=None, compare=False)  # the scripts that had to be read to learn the rest

    def __str__(self) -> str:
        written = (f"{parameter.name}{'?' * parameter.optional}: {parameter.type}" for parameter in self.parameters)
        return f"{self.name}({', '.join(written)})"


class StatSignature(NamedTuple):
    type: Type
    stored: bool | None = False  # None if a fault has left that unknown
    maximum: str = ""
    is_chance: bool = False
    lowest: float | None = None
    highest: float | None = None
    in_profile: bool = False


class TuningSignature(NamedTuple):
    type: Type
    could_be_chance: bool


GLOBALS = ("player", "world")
STAGES = ("base", "add", "multiply", "reduce", "floor")
MEMBERS: dict[Type, dict[str, Type]] = {
    t.THING: {"kind": t.KIND, "name": t.TEXT, "cell": t.CELL, "holder": t.THING, "container": t.CONTAINER},
    t.CELL: {"x": t.NUMBER, "y": t.NUMBER, "board": t.MAP, "things": t.list_of(t.THING), "on_path": t.FLAG},
    t.CONTAINER: {"name": t.TEXT, "holder": t.THING, "capacity": t.NUMBER, "active": t.FLAG},
    t.KIND: {"name": t.TEXT},
    t.STATUS: {"name": t.TEXT},
    t.ACTION: {"name": t.TEXT},
    t.MAP: {"name": t.TEXT},
    t.INTENT: {"action": t.ACTION} | {f"{each}s": t.list_of(each) for each in (t.THING, t.CELL, t.KIND, t.NUMBER)},
}
