"""Makes syntax nodes while Lark parses: one method for each rule of the grammar."""

from __future__ import annotations

from decimal import Decimal
from typing import Any

from lark import Token, Transformer, v_args

from rondel import limits
from rondel.language.syntax import nodes as s
from rondel.language.syntax.nodes import SyntaxFault


def _at(token: Token) -> int:
    return token.start_pos or 0


@v_args(inline=True)
class Builder(Transformer[Token, Any]):
    def reaction(self, verb: Token, hook: Token, scope: s.Scope | None, condition: Any, body: Any) -> s.Effect:
        return s.Effect(str(verb), self.name(hook), scope, None, condition, body)

    def modifier(self, hook: Token, scope: s.Scope | None, stage: Token | None, condition: Any, to: Any) -> s.Effect:
        return s.Effect("modify", self.name(hook), scope, self.name(stage) if stage else None, condition, to)

    def scope_of(self, name: Token) -> s.Scope:
        return s.Scope(_at(name), str(name))

    scope_here = scope_of

    def scope_within(self, word: Token, radius: s.Expression) -> s.Scope:
        return s.Scope(_at(word), "within", radius)

    def formula(self, *parts: Any) -> s.Formula:
        return s.Formula(list(parts[:-1]), parts[-1])

    def lines(self, *items: Any) -> list[Any]:
        return list(items)

    one_line = arguments = lines

    def body(self, lines: list[s.Statement] | None = None) -> list[s.Statement]:
        return lines or []

    script = otherwise = body

    def let(self, name: Token, _: Token, value: s.Expression) -> s.Let:
        return s.Let(_at(name), str(name), value)

    def assign(self, target: s.Expression, operator: Token, value: s.Expression) -> s.Assign:
        return s.Assign(_at(operator), str(operator), target, value)

    def evaluate(self, expression: s.Expression) -> s.Evaluate:
        return s.Evaluate(expression.at, expression)

    def inline_if(self, word: Token, condition: s.Expression, then: s.Statement, otherwise: s.Statement | None) -> s.If:
        return s.If(_at(word), condition, [then], [otherwise] if otherwise else [])

    def block_if(self, word: Token, condition: s.Expression, then: Any, otherwise: Any) -> s.If:
        return s.If(_at(word), condition, then, otherwise)

    def each(self, _: Token, name: Token, source: s.Expression, body: list[s.Statement]) -> s.For:
        return s.For(_at(name), str(name), source, body)

    def emit(self, name: Token, arguments: list[s.Expression]) -> s.Emit:
        return s.Emit(_at(name), self.call(name, arguments))

    def apply(self, word: Token, status: s.Expression, targets: s.Expression, duration: s.Expression | None) -> s.Apply:
        return s.Apply(_at(word), status, targets, duration)

    def remove(self, word: Token, status: s.Expression, targets: s.Expression) -> s.Remove:
        return s.Remove(_at(word), status, targets)

    def say(self, word: Token, text: s.Expression) -> s.Say:
        return s.Say(_at(word), text)

    def stop(self, word: Token) -> s.Stop:
        return s.Stop(_at(word))

    def choice(self, word: Token, condition: s.Expression, then: s.Expression, otherwise: s.Expression) -> s.Choice:
        return s.Choice(_at(word), condition, then, otherwise)

    def select(self, source: s.Expression, operator: Token, body: s.Expression) -> s.Select:
        return s.Select(_at(operator), str(operator), source, body)

    def binary(self, left: s.Expression, operator: Token, right: s.Expression) -> s.Binary:
        return s.Binary(_at(operator), str(operator), left, right)

    def unary(self, operator: Token, operand: s.Expression) -> s.Unary:
        return s.Unary(_at(operator), str(operator), operand)

    def not_in(self, left: s.Expression, negation: Token, operator: Token, right: s.Expression) -> s.Unary:
        return self.unary(negation, self.binary(left, operator, right))

    def is_not(self, left: s.Expression, operator: Token, negation: Token, right: s.Expression) -> s.Unary:
        return self.unary(negation, self.binary(left, operator, right))

    def member(self, owner: s.Expression, name: Token) -> s.Member:
        return s.Member(_at(name), owner, str(name))

    def name(self, name: Token) -> s.Name:
        return s.Name(_at(name), str(name))

    def call(self, name: Token, arguments: list[s.Expression]) -> s.Call:
        return s.Call(_at(name), str(name), arguments)

    def number(self, token: Token) -> s.Literal:
        number = Decimal(token.rstrip("%")) / (100 if token.endswith("%") else 1)
        if number >= limits.NUMBER:
            raise SyntaxFault(_at(token), "This number is too large.")
        return s.Literal(_at(token), int(number) if number == int(number) else float(number))

    def text(self, token: Token) -> s.Text:
        return s.Text(_at(token), [token[1:-1]])

    def constant(self, token: Token) -> s.Literal:
        return s.Literal(_at(token), {"true": True, "false": False, "none": None}[token])

    def items(self, bracket: Token, *items: s.Expression) -> s.Items:
        return s.Items(_at(bracket), list(items))
