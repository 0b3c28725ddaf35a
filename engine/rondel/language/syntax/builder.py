"""Makes syntax nodes while Lark parses: one method for each rule of the grammar."""

from __future__ import annotations

from decimal import Decimal
from typing import Any

from lark import Token, Transformer, v_args

from rondel import limits
from rondel.language.syntax import nodes as s
from rondel.language.syntax.nodes import ScriptSyntaxError, Span

Arguments = tuple[list[s.Expression], Token]  # with the closing bracket


def _span(head: Token, *parts: Token | s.Node | None) -> Span:
    at, to = head.start_pos or 0, head.end_pos or 0
    spans = [_span(part) if isinstance(part, Token) else part.span for part in parts if part is not None]
    return Span(min([at, *(span.start for span in spans)]), max([to, *(span.end for span in spans)]), at, to)


@v_args(inline=True)
class Builder(Transformer[Token, Any]):
    def reaction(self, verb: Token, hook: Token, scope: s.Scope | None, condition: Any, body: Any) -> s.Effect:
        return s.Effect(str(verb), self.name(hook), scope, None, condition, s.Script(body))

    def modifier(self, hook: Token, scope: s.Scope | None, stage: Token | None, condition: Any, to: Any) -> s.Effect:
        return s.Effect(
            "modify", self.name(hook), scope, self.name(stage) if stage else None, condition, s.Formula([], to)
        )

    def scope_of(self, name: Token) -> s.Scope:
        return s.Scope(_span(name), str(name))

    scope_here = scope_of

    def scope_within(self, word: Token, radius: s.Expression) -> s.Scope:
        return s.Scope(_span(word, radius), "within", radius)

    def script(self, lines: list[s.Statement]) -> s.Script:
        return s.Script(lines)

    def formula(self, *parts: Any) -> s.Formula:
        return s.Formula(list(parts[:-1]), parts[-1])

    def lines(self, *items: Any) -> list[Any]:
        return list(items)

    one_line = lines

    def arguments(self, *parts: Any) -> Arguments:
        return list(parts[1:-1]), parts[-1]

    def body(self, lines: list[s.Statement] | None = None) -> list[s.Statement]:
        return lines or []

    otherwise = body

    def let(self, name: Token, _: Token, value: s.Expression) -> s.Let:
        return s.Let(_span(name, value), str(name), value)

    def assign(self, target: s.Expression, operator: Token, value: s.Expression) -> s.Assign:
        return s.Assign(_span(operator, target, value), str(operator), target, value)

    def evaluate(self, expression: s.Expression) -> s.Evaluate:
        return s.Evaluate(expression.span, expression)

    def inline_if(self, word: Token, condition: s.Expression, then: s.Statement, otherwise: s.Statement | None) -> s.If:
        return self.block_if(word, condition, [then], [otherwise] if otherwise else [])

    def block_if(self, word: Token, condition: s.Expression, then: Any, otherwise: Any) -> s.If:
        return s.If(_span(word, *then, *otherwise), condition, then, otherwise)

    def each(self, word: Token, name: Token, source: s.Expression, body: list[s.Statement]) -> s.For:
        return s.For(_span(name, word, *body), str(name), source, body)

    def emit(self, name: Token, arguments: Arguments) -> s.Emit:
        call = self.call(name, arguments)
        return s.Emit(call.span, call)

    def apply(self, word: Token, status: s.Expression, targets: s.Expression, duration: Any, values: Any) -> s.Apply:
        return s.Apply(_span(word, targets, duration, *values or ()), status, targets, duration, values or [])

    def remove(self, word: Token, status: s.Expression, targets: s.Expression) -> s.Remove:
        return s.Remove(_span(word, targets), status, targets)

    def say(self, word: Token, text: s.Expression) -> s.Say:
        return s.Say(_span(word, text), text)

    def stop(self, word: Token) -> s.Stop:
        return s.Stop(_span(word))

    def conditional(self, word: Token, condition: Any, then: s.Expression, otherwise: s.Expression) -> s.Conditional:
        return s.Conditional(_span(word, otherwise), condition, then, otherwise)

    def select(self, source: s.Expression, operator: Token, body: s.Expression) -> s.Select:
        return s.Select(_span(operator, source, body), str(operator), source, body)

    def binary(self, left: s.Expression, operator: Token, right: s.Expression) -> s.Binary:
        return s.Binary(_span(operator, left, right), str(operator), left, right)

    def unary(self, operator: Token, operand: s.Expression) -> s.Unary:
        return s.Unary(_span(operator, operand), str(operator), operand)

    def not_in(self, left: s.Expression, negation: Token, operator: Token, right: s.Expression) -> s.Unary:
        return self.unary(negation, self.binary(left, operator, right))

    def is_not(self, left: s.Expression, operator: Token, negation: Token, right: s.Expression) -> s.Unary:
        return self.unary(negation, self.binary(left, operator, right))

    def member(self, owner: s.Expression, name: Token) -> s.Member:
        return s.Member(_span(name, owner), owner, str(name))

    def name(self, name: Token) -> s.Name:
        return s.Name(_span(name), str(name))

    def call(self, name: Token, arguments: Arguments) -> s.Call:
        return s.Call(_span(name, arguments[1]), str(name), arguments[0])

    def qualified(self, pack: Token, name: Token) -> Token:
        return Token("NAME", f"{pack}.{name}", pack.start_pos, end_pos=name.end_pos)

    def qualified_call(self, pack: s.Expression, name: Token, arguments: Arguments) -> s.Call:
        if not isinstance(pack, s.Name):
            hint = f"Put what it is about in the brackets, as in {name}(self)."
            raise ScriptSyntaxError(name.start_pos or 0, "Only a pack's id can stand before a function.", hint)
        return self.call(self.qualified(Token("NAME", pack.name, pack.span.at), name), arguments)

    def number(self, token: Token) -> s.Literal:
        number = Decimal(token.rstrip("%")) / (100 if token.endswith("%") else 1)
        if number >= limits.NUMBER:
            raise ScriptSyntaxError(token.start_pos or 0, "This number is too large.")
        return s.Literal(_span(token), int(number) if number == int(number) else float(number))

    def text(self, token: Token) -> s.Text:
        return s.Text(_span(token), [token[1:-1]])

    def constant(self, token: Token) -> s.Literal:
        return s.Literal(_span(token), {"true": True, "false": False, "none": None}[token])

    def items(self, *parts: Any) -> s.Items:
        return s.Items(_span(parts[0], parts[-1]), list(parts[1:-1]))

    def group(self, opening: Token, inner: s.Expression, closing: Token) -> s.Expression:
        inner.span = Span(opening.start_pos or 0, closing.end_pos or 0, inner.span.at, inner.span.to)
        return inner
