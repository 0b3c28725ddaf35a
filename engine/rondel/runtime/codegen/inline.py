"""Small calls that are written out in place, since calling is what Python is slowest at."""

from __future__ import annotations

import ast
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from rondel.language import operations
from rondel.language.operations import NOISE

_SURELY_BOUNDED = 10**9  # small enough for Python's quickest comparison
# Each template must behave exactly like the function that it inlines.
# It is an expression of the arguments `a`, `b` and `c`, and of `call`, which is the function itself.
TEMPLATES: dict[object, str] = {
    "count": "len(a)",
    "any": "len(a) > 0",
    "first": "a[0] if len(a) else None",
    "last": "a[-1] if len(a) else None",
    "min": "a if a <= b else b",
    "max": "a if a >= b else b",
    "exists": "a is not None and a.alive",
    "containers": "a.containers",
    "accepts": "a.accepts(b)",
    "every": "found if (found := a.tag_index.listed.get(b)) is not None else call(a, b)",
    "chance": "a.dice.roll(b) < c",
    operations.multiply: f"product if -{_SURELY_BOUNDED} < (product := a * b) < {_SURELY_BOUNDED} else call(a, b)",
    operations.same_number: f"a == b or (a is not None and b is not None and -{NOISE} <= a - b <= {NOISE})",
    operations.listed: "() if a is None else (a,)",
}


def template_of(callee: object) -> ast.expr | None:
    """Returns the inline template for a built-in's id or an operation, or None if it has none."""
    text = TEMPLATES.get(callee)
    return _parsed(text) if text else None


@cache
def _parsed(text: str) -> ast.expr:
    return ast.parse(text, mode="eval").body


def expand(
    template: ast.expr, arguments: Sequence[ast.expr], call: object, constant: Callable[[object], ast.expr]
) -> ast.expr:
    """Substitutes the arguments into a template. Each must be a name, since it may be read twice."""
    given = dict(zip("abc", arguments, strict=False))

    def copy(node: Any) -> Any:
        match node:
            case ast.Name(name) if name in given:
                return given[name]
            case ast.Name("len" | "call" as name):
                return constant(len if name == "len" else call)
            case ast.AST():  # without its place, which becomes that of the call
                return type(node)(**{field: copy(value) for field, value in ast.iter_fields(node)})
            case list():
                return [copy(item) for item in node]
        return node

    expanded: ast.expr = copy(template)
    return expanded
