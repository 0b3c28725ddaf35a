"""The one merge behind `extends`, `patch`, modes and `--set`."""

from __future__ import annotations

from decimal import Decimal

from rondel import limits
from rondel.source.nodes import KeyPath, Map, Node, Scalar, Seq, describe
from rondel.source.report import Report
from rondel.source.scalars import exact, hint_for, is_number, read_range
from rondel.source.spans import Place
from rondel.source.spelling import nearest, suggestion

OPERATORS = ("set", "add", "multiply", "append", "remove", "insert")
_OPERATOR_KEYS = frozenset((*OPERATORS, "before", "after", "optional"))


def operator_of(node: Node) -> str | None:
    if not isinstance(node, Map) or not node.entries.keys() <= _OPERATOR_KEYS:
        return None
    return next((key for key in node.entries if key in OPERATORS), None)


def removes_all(node: Node) -> bool:
    return isinstance(node, Map) and operator_of(node) == "remove" and node.value("remove") is True


def is_optional(node: Node) -> bool:
    """Whether a patch may match nothing without an error. A mapping is optional if all of its changes are."""
    if not isinstance(node, Map):
        return False
    if operator_of(node):
        return node.value("optional") is True
    return bool(node.entries) and all(map(is_optional, node.entries.values()))


def is_numeric(node: Node | None) -> bool:
    """Whether `add` and `multiply` can change it."""
    if isinstance(node, Seq):
        return all(map(is_numeric, node.items))
    return isinstance(node, Scalar) and (is_number(node.value) or read_range(node.value) is not None)


def merge(base: Node | None, over: Node, report: Report) -> Node | None:
    """Returns `over` merged onto `base`, or None if it removes it. Mappings merge by key; other values replace."""
    if not isinstance(over, Map):
        return over
    if operator := operator_of(over):
        try:
            return _operate(operator, base, over)
        except _Misapplied as fault:
            if not (isinstance(fault, _Missed) and is_optional(over)):
                report.error("bad-patch", *fault.args)
            return base
    if isinstance(base, Scalar | Seq) and _report_misspelt_operator(over, report):
        return base
    result = base.copy() if isinstance(base, Map) else Map(over.place)
    result.place = over.place
    for key, node in over.entries.items():
        merged = _merge_key(key, result.entries.get(key), node, report)
        if merged is None:
            result.drop(key)
        else:
            result.put(key, merged, over.key_places[key])
    return result


def merge_at(base: Node | None, path: KeyPath, over: Node, place: Place, report: Report) -> Node | None:
    """Like `merge`, at a path below `base`. `place` is where that path was written."""
    if not path:
        return merge(base, over, report)
    result = base.copy() if isinstance(base, Map) else Map(place)
    old = result.entries.get(path[0])
    merged = merge_at(old, path[1:], over, place, report) if path[1:] else _merge_key(path[0], old, over, report)
    if merged is old:
        return base
    if merged is None:
        result.drop(path[0])
    else:
        result.put(path[0], merged, place)
    return result


def _report_misspelt_operator(over: Map, report: Report) -> bool:
    for key, operand in over.entries.items():
        if key not in OPERATORS and not isinstance(operand, Map) and nearest(key, OPERATORS, 0.8):
            report.error("bad-patch", over.key_places[key], f"Unknown operator '{key}'.", suggestion(key, OPERATORS))
            return True
    return False


def _merge_key(key: str, base: Node | None, over: Node, report: Report) -> Node | None:
    """Merges the value of one key. Operators under a mode's `patch` key are kept unevaluated, to apply later."""
    if key != "patch" or operator_of(over):
        return merge(base, over, report)
    if not (isinstance(base, Map) and isinstance(over, Map)):
        return over
    return Map(over.place, base.entries | over.entries, base.key_places | over.key_places)


class _Misapplied(Exception):
    """Carries a place, a message and a hint."""


class _Missed(_Misapplied):
    """The patch's target does not exist. An optional patch ignores this."""


def _operate(operator: str, base: Node | None, over: Map) -> Node | None:
    operand = over.entries[operator]
    allowed = ("optional", operator, *(("before", "after") if operator == "insert" else ()))
    if not isinstance(over.value("optional", True), bool):
        raise _Misapplied(over.entries["optional"].place, "'optional' is true or false.", "Write optional: true.")
    for key in over.entries:
        if key not in allowed or (key == "after" and "before" in over):
            raise _Misapplied(over.key_places[key], f"'{key}' cannot be combined with the rest.", "Use one at a time.")
    if operator == "set":
        return operand
    if operator in ("append", "insert"):
        return _insert(base, operand, over)
    if base is None:
        raise _Missed(over.place, f"There is no value here for '{operator}' to change.", "Check the name.")
    if operator == "remove":
        return None if operand.plain() is True else _remove(base, operand, is_optional(over))
    return _calculate(operator, base, operand)


def _calculate(operator: str, base: Node, operand: Node) -> Node:
    amount = operand.plain()
    if not is_number(amount):
        raise _Misapplied(
            operand.place, f"'{operator}' takes a number, not {describe(operand)}.", hint_for(operand, "number")
        )

    def changed(number: float) -> int | float:
        # Decimals, so that 100 times 1.1 is 110.
        left, right = Decimal(str(number)), Decimal(str(amount))
        result = left + right if operator == "add" else left * right
        if abs(result) >= limits.NUMBER:
            raise _Misapplied(operand.place, "The result is too large.", "")
        return exact(result)

    if isinstance(base, Seq):
        return Seq(operand.place, [_calculate(operator, item, operand) for item in base.items])
    value = base.plain()
    if ends := read_range(value):
        text = "..".join(str(round(changed(end))) for end in ends)
        return Scalar(operand.place, text, text)
    if not is_number(value):
        hint = "End the path with .* to change every value in it." if isinstance(base, Map) else ""
        raise _Misapplied(operand.place, f"'{operator}' needs a number to change, not {describe(base)}.", hint)
    result = changed(value)
    was_percent = isinstance(base, Scalar) and base.text.endswith("%")
    return Scalar(operand.place, result, f"{result * 100:.10g}%" if was_percent else str(result))


def listed(node: Node) -> list[Node]:
    return node.items if isinstance(node, Seq) else [node]


def _remove(base: Node, operand: Node, optional: bool) -> Node:
    present = list(base.entries) if isinstance(base, Map) else [item.plain() for item in listed(base)]
    keyed = isinstance(base, Map)  # keys are text, even those that look like numbers
    unwanted = [item.text if keyed and isinstance(item, Scalar) else item.plain() for item in listed(operand)]
    for item, value in zip(listed(operand), unwanted, strict=True):
        if value not in present and not optional:
            hint = suggestion(str(value), map(str, present))
            raise _Misapplied(item.place, f"{describe(item)} is not here to be removed.", hint)
    if not isinstance(base, Map):
        return Seq(operand.place, [item for item in listed(base) if item.plain() not in unwanted])
    return base.without(*unwanted)


def _insert(base: Node | None, operand: Node, over: Map) -> Node:
    if not (isinstance(base, Map) or (base is None and isinstance(operand, Map))):
        items = [] if base is None else listed(base)
        index = _position([str(item.plain()) for item in items], over)
        return Seq(operand.place, [*items[:index], *listed(operand), *items[index:]])
    if not isinstance(operand, Map):
        raise _Misapplied(operand.place, "The entries here have ids.", "Write what you add as id: value.")
    old = base or Map(operand.place)
    for key in operand.entries:
        if key in old:
            raise _Misapplied(
                operand.key_places[key], f"'{key}' is here already.", "Pick another id, or patch that one."
            )
    pairs = list(old.entries.items())
    index = _position(list(old.entries), over)
    pairs[index:index] = operand.entries.items()
    return Map(old.place, dict(pairs), old.key_places | operand.key_places)


def _position(ids: list[str], over: Map) -> int:
    anchor = over.entries.get("before") or over.entries.get("after")
    if anchor is None:
        return len(ids)
    name = str(anchor.plain())
    if name not in ids:
        raise _Missed(anchor.place, f"There is no {describe(anchor)} to insert beside.", suggestion(name, ids))
    return ids.index(name) + ("after" in over)
