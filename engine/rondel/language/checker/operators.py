"""Checks the operators that take two operands."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rondel.language import checked as c
from rondel.language import operations
from rondel.language import types as t
from rondel.language.checker.context import FAULT, Value, converted, item_type
from rondel.language.syntax import nodes as s
from rondel.language.types import Type

if TYPE_CHECKING:
    from rondel.language.checker.expressions import Expressions

_HAVE_TAGS = (t.THING, t.KIND, t.STATUS, t.ACTION, t.INTENT, t.FAULTY)
_SLACK = {"<": -operations.NOISE, ">=": -operations.NOISE, ">": operations.NOISE, "<=": operations.NOISE}
_KEEPS_SLACK = 1_000_000  # a larger number would swallow the slack that is added to it


def check_binary(context: Expressions, node: s.Binary, wanted: Type | None) -> Value:
    at, operator = node.at, node.operator
    if operator in ("+", "-"):
        return add_or_subtract(context, operator, context.value(node.left, wanted), node.right, at)
    if operator in ("==", "!="):
        return _equality(context, node)
    if operator == "is":
        return _is(context, node)
    if operator == "in":
        item, items = context.items(node.right)
        sides = [context.expect(node.left, item), _scanned(items, at)]
        return Value(t.FLAG, c.helper(at, operations.among, *sides) if item == t.NUMBER else c.Operate(at, "in", sides))
    operand = t.FLAG if operator in ("and", "or") else t.NUMBER
    operands = [context.expect(node.left, operand), context.expect(node.right, operand)]
    if operator in _SLACK:
        return Value(t.FLAG, _ordering(at, operator, *operands))
    if operator == "..":
        return Value(t.RANGE, c.helper(at, operations.span, *operands))
    if operator == "*":
        return Value(t.NUMBER, c.helper(at, operations.multiply, *operands))
    return Value(t.NUMBER if operator in ("/", "mod") else t.FLAG, c.Operate(at, operator, operands))


def _ordering(at: int, operator: str, left: c.Code, right: c.Code) -> c.Code:
    """Numbers that differ only by binary noise count as equal. This costs one subtraction at most, and no call."""
    slack = _SLACK[operator]
    if isinstance(right, c.Constant) and isinstance(right.value, int | float) and abs(right.value) < _KEEPS_SLACK:
        return c.Operate(at, operator, [left, c.Constant(right.value + slack)])
    return c.Operate(at, operator, [c.Operate(at, "-", [left, right]), c.Constant(slack)])


def _scanned(items: c.Code, at: int) -> c.Code:
    return c.on_game(at, "walk", items)


def add_or_subtract(context: Expressions, operator: str, left: Value, right_node: s.Expression, at: int) -> Value:
    """On numbers, or on a list and a list or an item."""
    item = None if left.type == t.RANGE else item_type(left.type)
    if left.type == t.FAULTY:
        context.value(right_node)
        return FAULT
    if left.type == t.TEXT:
        return context.fault("wrong-type", at, "Texts are not added.", 'Put values in braces: "{self} has {self.x}".')
    if item is None:
        operands = [context.convert(left, t.NUMBER, at), context.expect(right_node, t.NUMBER)]
        return Value(t.NUMBER, c.Operate(at, operator, operands))
    right = context.value(right_node, t.list_of(item) if isinstance(right_node, s.Items) else item)
    if item == t.NONE:
        item = item_type(right.type) or right.type
    whole = t.list_of(item)
    if item_type(right.type) and right.type != item:
        others = context.convert(right, whole, right_node.at)
    else:
        others = c.helper(at, operations.listed, context.convert(right, item, right_node.at))
    operation = operations.join if operator == "+" else operations.leave_out
    return Value(whole, c.helper(at, operation, _scanned(context.convert(left, whole, at), at), _scanned(others, at)))


def _equality(context: Expressions, node: s.Binary) -> Value:
    left = context.value(node.left)
    right = context.value(node.right, left.type)
    if left.type != right.type and isinstance(node.left, s.Name) and left.type != t.FAULTY:
        left = context.value(node.left, right.type)
    types = {left.type, right.type}
    if any(type_.item for type_ in types) and t.FAULTY not in types:
        return context.fault("wrong-type", node.at, "Lists cannot be compared.", "Use any(...), count(...) or 'in'.")
    if types == {t.NUMBER}:
        same = c.helper(node.at, operations.same_number, left.code, right.code)
        return Value(t.FLAG, same if node.operator == "==" else c.Operate(node.at, "not", [same]))
    # first([]) is none whatever the list's type, so anything may be compared with none.
    if len(types) == 1 or types & {t.NONE, t.FAULTY}:
        return Value(t.FLAG, c.Operate(node.at, node.operator, [left.code, right.code]))
    hint = "To ask what a thing is, write 'is'." if types & {t.KIND, t.TAG, t.STATUS} else ""
    message = f"This compares {left.type.with_article} with {right.type.with_article}."
    return context.fault("wrong-type", node.at, message, "Write thing.cell." if types == {t.THING, t.CELL} else hint)


def _is(context: Expressions, node: s.Binary) -> Value:
    left = context.value(node.left)
    if left.type not in _HAVE_TAGS and not isinstance(node.right, s.Literal):
        return context.fault(
            "wrong-type", node.at, f"'is' asks about tags, and {left.type.with_article} has none.", "Write ==."
        )
    right = context.value(node.right, t.TAG)
    if right.type == t.NONE:
        return Value(t.FLAG, c.Operate(node.at, "==", [left.code, right.code]))
    if converted(right, t.TAG, node.at) is None:
        message = f"'is' takes a kind, tag or status, and this is {right.type.with_article}."
        return context.fault("wrong-type", node.right.at, message, "Write ==.")
    return Value(t.FLAG, c.helper(node.at, operations.is_tagged, left.code, right.code))
