"""Checks expressions. `wanted` only settles what an ambiguous name means; `expect` enforces a type."""

from __future__ import annotations

from rondel.language import checked as c
from rondel.language import operations
from rondel.language import types as t
from rondel.language.checker import calls, names, operators
from rondel.language.checker.context import FAULT, Context, Value, converted, item_type
from rondel.language.syntax import nodes as s
from rondel.language.types import Type
from rondel.language.vocabulary import Purity


class Expressions(Context):
    def expect(self, node: s.Expression, wanted: Type) -> c.Code:
        return self.convert(self.value(node, wanted), wanted, start_of(node))

    def value(self, node: s.Expression, wanted: Type | None = None) -> Value:
        value = self.evaluate(node, wanted)
        if value.type == t.NOTHING:
            return self.fault("wrong-type", node.at, "This gives no value.", "Put it on a line of its own.")
        return value

    def items(self, node: s.Expression, wanted: Type | None = None) -> tuple[Type, c.Code]:
        """Something to go through: the type of its items, and its code."""
        value = self.value(node, wanted)
        item = item_type(value.type)
        if item is None:
            hint = "Write every(...) for all the things of a kind or tag." if value.type in (t.KIND, t.TAG) else ""
            self.fault(
                "wrong-type", start_of(node), f"Expected a list here, and this is {value.type.with_article}.", hint
            )
            return t.FAULTY, FAULT.code
        return item, self.convert(value, t.list_of(item), node.at)

    def evaluate(self, node: s.Expression, wanted: Type | None = None) -> Value:
        match node:
            case s.Literal(_, value):
                return Value(
                    t.NONE if value is None else t.FLAG if isinstance(value, bool) else t.NUMBER, c.Constant(value)
                )
            case s.Text():
                return self._text(node)
            case s.Name():
                return names.check_name(self, node, wanted)
            case s.Member():
                return names.check_member(self, node)
            case s.Call():
                return calls.check_call(self, node, wanted)
            case s.Items():
                return self._list(node, wanted)
            case s.Unary(at, operator, operand):
                type_ = t.FLAG if operator == "not" else t.NUMBER
                return Value(type_, c.Operate(at, operator, [self.expect(operand, type_)]))
            case s.Binary():
                return operators.check_binary(self, node, wanted)
            case s.Select():
                return self._select(node, wanted)
        assert isinstance(node, s.Choice)
        condition = self.expect(node.condition, t.FLAG)
        type_, (then, otherwise) = self._alike([node.then, node.otherwise], wanted)
        return Value(type_, c.Choice(condition, then, otherwise))

    def _text(self, node: s.Text) -> Value:
        if all(isinstance(part, str) for part in node.parts):
            return Value(t.TEXT, c.Constant("".join(map(str, node.parts))))
        # A log line is built only when someone listens, so it must not matter whether it is.
        with self.limited(Purity.READS, "A text"):
            parts = [
                c.Constant(part) if isinstance(part, str) else self.value(part).code for part in node.parts if part
            ]
        return Value(t.TEXT, c.helper(node.at, operations.fill, *parts))

    def _list(self, node: s.Items, wanted: Type | None) -> Value:
        item, codes = self._alike(node.items, wanted.item if wanted else None)
        if item_type(item) and item not in (t.FAULTY, t.CONTAINER):
            return self.fault("wrong-type", node.at, "A list cannot hold lists or ranges.", "Join lists with +.")
        return Value(t.list_of(item), c.Items(codes))

    def _alike(self, nodes: list[s.Expression], wanted: Type | None) -> tuple[Type, list[c.Code]]:
        """Values that must share a type: a list's items, or the branches of an `if`."""
        values: list[Value] = []
        for node in nodes:
            values.append(self.value(node, wanted or (values[0].type if values else None)))
        options = [value.type for value in values] + ([wanted] if wanted and wanted != t.ANY else [])
        options.sort(key=lambda option: t.NONE in (option, option.item))
        fitting = (option for option in options if all(converted(value, option, 0) for value in values))
        common = next(fitting, options[0] if options else t.NONE)
        return common, [self.convert(value, common, start_of(node)) for value, node in zip(values, nodes, strict=True)]

    def _select(self, node: s.Select, wanted: Type | None) -> Value:
        item, source = self.items(node.source, None if node.operator == "giving" else wanted)
        with self.loop(node.at, "it", item):
            if node.operator == "where":
                body = self.expect(node.body, t.FLAG)
            elif node.operator == "by":
                body = self.expect(node.body, t.list_of(t.NUMBER) if isinstance(node.body, s.Items) else t.NUMBER)
            else:
                item, body = self.value(node.body)
        if item.item or item == t.RANGE:
            return self.fault("wrong-type", node.at, "A list cannot hold lists or ranges.", "Use a 'for' instead.")
        return Value(t.list_of(item), c.Select(node.at, node.operator, source, body))


def start_of(node: s.Expression) -> int:
    match node:
        case s.Member(owner=first) | s.Binary(left=first) | s.Select(source=first):
            return start_of(first)
    return node.at
