"""The intermediate form: a checked script as plain data.

Each expression has its type and span, each conversion is spelt out, and definitions and built-ins are named by id.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from msgspec import Struct

from rondel.language.signatures import Parameter, Purity, Ref
from rondel.language.syntax.nodes import Span
from rondel.language.types import Type
from rondel.source.nodes import Scalar


class Node(Struct):
    span: Span


class Expression(Node):
    type: Type


class Literal(Expression):
    value: int | float | bool | str | None


class Local(Expression):
    name: str


class Global(Expression):
    name: str  # player or world


class Symbol(Expression):
    """A definition, a tag, an option or a tuning value."""

    ref: Ref


class Member(Expression):
    """Reads a member that the language predefines, such as `cell`, as opposed to a stat."""

    owner: Expression
    name: str


class ReadStat(Expression):
    owner: Expression
    stat: Ref


class ReadApplied(Expression):
    """A status's stat, as it was applied to one bearer."""

    bearer: Expression
    status: Expression
    stat: Ref


class Convert(Expression):
    """An implicit conversion of `value` to this expression's type."""

    value: Expression


class Call(Expression):
    callee: Ref  # a built-in, a function, a value or an action
    arguments: list[Expression]
    purity: Purity = Purity.READS
    roll: str = ""  # the name of the dice, if the built-in takes one


class UpTo(Expression):
    hook: Ref
    arguments: list[Expression]
    stage: int


class Operation(Expression):
    """What an operator does depends on the types of its one or two operands."""

    operator: str
    operands: list[Expression]


class Text(Expression):
    parts: list[Expression]


class Plural(Expression):
    """A part of a `Text`."""

    count: Expression
    forms: tuple[str, ...]  # for one, and for any other number


class Items(Expression):
    items: list[Expression]


class Select(Expression):
    operator: str  # where, by or giving
    source: Expression
    body: Expression  # of the local `it`


class Conditional(Expression):
    condition: Expression
    then: Expression
    otherwise: Expression


class Statement(Node):
    pass


class Let(Statement):
    name: str
    value: Expression


class Assign(Let):
    pass


class Store(Statement):
    owner: Expression
    stat: Ref
    value: Expression  # in which the local `OWNER` is the owner


class Evaluate(Statement):
    expression: Expression


class If(Statement):
    condition: Expression
    then: list[Statement]
    otherwise: list[Statement]


class For(Statement):
    name: str
    source: Expression
    body: list[Statement]


class Emit(Statement):
    event: Ref
    arguments: list[Expression]


class Queue(Statement):
    procedure: Ref
    arguments: list[Expression]


class Apply(Statement):
    status: Expression
    bearers: Expression
    duration: Expression | None
    stats: list[Ref]  # those that get values of their own
    values: list[Expression]


class Remove(Statement):
    status: Expression
    bearers: Expression


class Say(Statement):
    text: Expression


class Stop(Statement):
    pass


OWNER = "0owner"  # no script can spell this name


@dataclass(frozen=True, eq=False)
class Script:
    source: Scalar
    parameters: tuple[Parameter, ...]
    statements: list[Statement]
    result: Expression | None = None  # of a formula
    is_metered: bool = False  # each call costs steps; events and values are charged by the game itself
    action: Ref | None = None  # the one that it belongs to; its first parameter is then the actor
    needs_result: bool = False  # the engine does arithmetic on it, so `none` is a fault of the script

    @cached_property
    def nodes(self) -> tuple[Node, ...]:
        """All of them, each before its descendants."""
        return tuple(walk([self.statements, self.result]))


def walk(node: object) -> Iterator[Node]:
    """Yields a node, or each node of a list, and all of their descendants."""
    if isinstance(node, Node):
        yield node
        node = [getattr(node, field) for field in node.__struct_fields__]
    for child in node if isinstance(node, list) else ():
        yield from walk(child)
