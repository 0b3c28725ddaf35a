"""A script as written."""

from __future__ import annotations

from pathlib import Path

from msgspec import Struct

GRAMMAR = Path(__file__).with_name("grammar.lark")


class ScriptSyntaxError(Exception):
    def __init__(self, at: int, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.at, self.message, self.hint = at, message, hint


class Span(Struct, array_like=True, frozen=True, gc=False):
    """Offsets into a script's text. `at` and `to` enclose its head: the name, operator or word that says what it is."""

    start: int
    end: int
    at: int
    to: int

    @property
    def head(self) -> Span:
        return Span(self.at, self.to, self.at, self.to)


class Node(Struct, array_like=True, tag=True):
    span: Span


class Literal(Node):
    value: int | float | bool | None


class Text(Node):
    parts: list[str | Expression | Plural]


class Plural(Node):
    count: Expression
    forms: tuple[str, ...]  # for one, and for any other number


class Name(Node):
    name: str


class Member(Node):
    owner: Expression
    name: str


class Call(Node):
    name: str
    arguments: list[Expression]


class Items(Node):
    items: list[Expression]


class Unary(Node):
    operator: str
    operand: Expression


class Binary(Node):
    operator: str
    left: Expression
    right: Expression


class Select(Node):
    operator: str  # where, by or giving
    source: Expression
    body: Expression


class Conditional(Node):
    condition: Expression
    then: Expression
    otherwise: Expression


Expression = Literal | Text | Name | Member | Call | Items | Unary | Binary | Select | Conditional


class Let(Node):
    name: str
    value: Expression


class Assign(Node):
    operator: str
    target: Expression
    value: Expression


class Evaluate(Node):
    expression: Expression


class If(Node):
    condition: Expression
    then: list[Statement]
    otherwise: list[Statement]


class For(Node):
    name: str
    source: Expression
    body: list[Statement]


class Emit(Node):
    call: Call


class Apply(Node):
    status: Expression
    targets: Expression
    duration: Expression | None
    values: list[Let]


class Remove(Node):
    status: Expression
    targets: Expression


class Say(Node):
    text: Expression


class Stop(Node):
    pass


Statement = Let | Assign | Evaluate | If | For | Emit | Apply | Remove | Say | Stop


class Script(Struct, array_like=True, tag=True):
    statements: list[Statement]


class Formula(Struct, array_like=True, tag=True):
    lets: list[Let]
    result: Expression


class Scope(Node):
    name: str  # here, within, or the word after `of`
    radius: Expression | None = None


class Effect(Struct, array_like=True, tag=True):
    verb: str  # on, instead or modify
    hook: Name
    scope: Scope | None
    stage: Name | None
    condition: Expression | None
    body: Script | Formula
