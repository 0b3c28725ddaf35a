"""The types of the language."""

from __future__ import annotations

from typing import NamedTuple


class Type(NamedTuple):
    name: str
    item: Type | None = None  # of a list

    def __str__(self) -> str:
        return f"list of {self.item}" if self.item else self.name

    @property
    def with_article(self) -> str:
        return self.name if self in (TEXT, NONE, NOTHING) else f"{'an' if self.name[0] in 'aeiou' else 'a'} {self}"

    @property
    def namespace(self) -> str:
        """The namespace of the ids that are this type's values. Any type that is not predefined is an enum."""
        return self.name if self in NAMED else f"option of {self.name}"

    @property
    def may_be_none(self) -> bool:
        return self.item is None and self not in (NUMBER, FLAG, TEXT, RANGE, NOTHING)


NUMBER = Type("number")
FLAG = Type("flag")
TEXT = Type("text")
RANGE = Type("range")
THING = Type("thing")
CELL = Type("cell")
DIRECTION = Type("direction")
CONTAINER = Type("container")
KIND = Type("kind")
TAG = Type("tag")
STATUS = Type("status")
ACTION = Type("action")
INTENT = Type("intent")
LOOT = Type("loot")
CURVE = Type("curve")
MAP = Type("map")
CHOICE = Type("choice")
NAMED = (
    NUMBER,
    FLAG,
    TEXT,
    RANGE,
    THING,
    CELL,
    DIRECTION,
    CONTAINER,
    KIND,
    TAG,
    STATUS,
    ACTION,
    INTENT,
    LOOT,
    CURVE,
    MAP,
    CHOICE,
)

NONE = Type("none")
NOTHING = Type("nothing")  # the result of a call that only acts
ANY = Type("T")  # in a built-in's signature: whatever type the call gives it
FAULTY = Type("faulty")  # already reported, so it fits everywhere


def list_of(item: Type) -> Type:
    return Type("list", item)
