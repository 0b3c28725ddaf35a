"""A script that passed the checker: every name resolved, every conversion spelt out.

Attribute and method names here come from the engine, never from a script. `at` marks what can fail in play.
"""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(slots=True)
class Code:
    pass


@dataclass(slots=True)
class Constant(Code):
    value: object


@dataclass(slots=True)
class Local(Code):
    name: str


@dataclass(slots=True)
class TheGame(Code):
    pass


@dataclass(slots=True)
class Attribute(Code):
    at: int
    owner: Code
    name: str


@dataclass(slots=True)
class Slot(Code):
    at: int
    owner: Code
    index: int


@dataclass(slots=True)
class Invoke(Code):
    at: int
    function: Code
    arguments: list[Code]
    repeatable: bool = False  # it only reads, so the same call gives the same result until the game changes


@dataclass(slots=True)
class Operate(Code):
    at: int
    operator: str
    operands: list[Code]


@dataclass(slots=True)
class Items(Code):
    items: list[Code]


@dataclass(slots=True)
class Select(Code):
    at: int
    operator: str
    source: Code
    body: Code


@dataclass(slots=True)
class Choice(Code):
    condition: Code
    then: Code
    otherwise: Code


@dataclass(slots=True)
class Deferred(Code):
    """An argument that its built-in evaluates when it chooses."""

    body: Code


@dataclass(slots=True)
class Step:
    pass


@dataclass(slots=True)
class Bind(Step):
    name: str
    value: Code


@dataclass(slots=True)
class Do(Step):
    code: Code


@dataclass(slots=True)
class If(Step):
    condition: Code
    then: list[Step]
    otherwise: list[Step]


@dataclass(slots=True)
class For(Step):
    at: int
    name: str
    source: Code
    body: list[Step]


@dataclass(slots=True)
class Return(Step):
    value: Code


def on_game(at: int, method: str, *arguments: Code) -> Invoke:
    return Invoke(at, Attribute(at, TheGame(), method), list(arguments))


def helper(at: int, function: object, *arguments: Code) -> Invoke:
    return Invoke(at, Constant(function), list(arguments))
