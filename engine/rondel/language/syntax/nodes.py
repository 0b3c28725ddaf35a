"""A script as written. `at` is an offset into the script's text."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

GRAMMAR = Path(__file__).with_name("grammar.lark")


class SyntaxFault(Exception):
    def __init__(self, at: int, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.at, self.message, self.hint = at, message, hint


@dataclass(slots=True)
class Expression:
    at: int


@dataclass(slots=True)
class Literal(Expression):
    value: int | float | bool | None


@dataclass(slots=True)
class Text(Expression):
    parts: list[str | Expression]


@dataclass(slots=True)
class Name(Expression):
    name: str


@dataclass(slots=True)
class Member(Expression):
    owner: Expression
    name: str


@dataclass(slots=True)
class Call(Expression):
    name: str
    arguments: list[Expression]


@dataclass(slots=True)
class Items(Expression):
    items: list[Expression]


@dataclass(slots=True)
class Unary(Expression):
    operator: str
    operand: Expression


@dataclass(slots=True)
class Binary(Expression):
    operator: str
    left: Expression
    right: Expression


@dataclass(slots=True)
class Select(Expression):
    operator: str  # where, by or giving
    source: Expression
    body: Expression


@dataclass(slots=True)
class Choice(Expression):
    condition: Expression
    then: Expression
    otherwise: Expression


@dataclass(slots=True)
class Statement:
    at: int


@dataclass(slots=True)
class Let(Statement):
    name: str
    value: Expression


@dataclass(slots=True)
class Assign(Statement):
    operator: str
    target: Expression
    value: Expression


@dataclass(slots=True)
class Evaluate(Statement):
    expression: Expression


@dataclass(slots=True)
class If(Statement):
    condition: Expression
    then: list[Statement]
    otherwise: list[Statement]


@dataclass(slots=True)
class For(Statement):
    name: str
    source: Expression
    body: list[Statement]


@dataclass(slots=True)
class Emit(Statement):
    call: Call


@dataclass(slots=True)
class Apply(Statement):
    status: Expression
    targets: Expression
    duration: Expression | None


@dataclass(slots=True)
class Remove(Statement):
    status: Expression
    targets: Expression


@dataclass(slots=True)
class Say(Statement):
    text: Expression


@dataclass(slots=True)
class Stop(Statement):
    pass


@dataclass(slots=True)
class Formula:
    lets: list[Let]
    result: Expression


@dataclass(slots=True)
class Scope:
    at: int
    name: str  # here, within, or the word after `of`
    radius: Expression | None = None


@dataclass(slots=True)
class Effect:
    verb: str  # on, instead or modify
    hook: Name
    scope: Scope | None
    stage: Name | None
    condition: Expression | None
    body: list[Statement] | Expression
