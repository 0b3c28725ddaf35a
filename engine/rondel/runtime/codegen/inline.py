"""Small calls that are written out in place, since calling is what Python is slowest at."""

from __future__ import annotations

import math
import re
from functools import cache

from rondel.language import operations
from rondel.language.operations import NOISE

SURELY_BOUNDED = 10**9  # small enough for Python's quickest comparison
HELPERS = {"sqrt": math.sqrt, "floor": math.floor, "ceil": math.ceil, "greatest": max, "least": min, "pow": math.pow}
# Each template must behave exactly like the function that it inlines.
# It is an expression of the arguments `a`, `b` and `c`, of `HELPERS`, and of `call`, which is the function itself.
# A key with a number is for a call with just so many arguments.
TEMPLATES: dict[object, str] = {
    "count": "len(a)",
    "any": "len(a) > 0",
    "first": "a[0] if len(a) else None",
    "last": "a[-1] if len(a) else None",
    "min": "a if a <= b else b",
    "max": "a if a >= b else b",
    "floor": f"a if a.__class__ is int else floor(a + {NOISE})",
    "ceil": f"a if a.__class__ is int else ceil(a - {NOISE})",
    "power": f"raised if a > 0 and (raised := pow(a, b)) < {SURELY_BOUNDED} else call(a, b)",
    "choosing": "a.choice is not None and a.choice.name == b",
    "greatest": "greatest(a) if len(a) else 0",
    "least": "least(a) if len(a) else 0",
    "neighbours": "a.neighbours or call(a)",
    "along": "(way := a.grid.path)[(a.path_index + b) % len(way)] if a.on_path and b.__class__ is int else call(a, b)",
    "distance": "sqrt((dx := a.x - b.x) * dx + (dy := a.y - b.y) * dy) if a.grid is b.grid else call(a, b)",
    ("path", 1): "(a.only_grid or a.grid).path",
    "goal_met": "a.goal_met(a)",
    "exists": "a is not None and a.alive",
    "containers": "a.containers",
    "accepts": "not (tags := a.rule.accepts) or not tags.isdisjoint(b.tags)",
    "every": "found if (found := a.tag_index.listed.get(b)) is not None else call(a, b)",
    "chance": "(ahead.pop() if (ahead := a.dice.ahead.get(b)) and not a.dice.forced else a.dice.roll(b)) < c",
    operations.bounded: f"a if -{SURELY_BOUNDED} < a < {SURELY_BOUNDED} else call(a)",
    operations.required: "a if a is not None else call(a)",
    operations.multiply: f"product if -{SURELY_BOUNDED} < (product := a * b) < {SURELY_BOUNDED} else call(a, b)",
    operations.same_number: f"a == b or (a is not None and b is not None and -{NOISE} <= a - b <= {NOISE})",
    operations.is_zero: f"a == 0 or (a.__class__ is float and -{NOISE} <= a <= {NOISE})",
    operations.join: "(*a, *b) if len(a) + len(b) < 100 else call(a, b)",
    operations.listed: "() if a is None else (a,)",
    operations.ordered: "[*a] if len(b) < 2 else call(a, b)",
}


def template_of(callee: object, arguments: int) -> str | None:
    """Returns the inline template for a built-in's id or an operation, or None if it has none."""
    return TEMPLATES.get(callee) or TEMPLATES.get((callee, arguments))


@cache
def is_inspected(template: str, letter: str) -> bool:
    """Whether a template does more with an argument than calculate with it or pass it on."""
    return bool(re.search(rf"\b{letter}( is|[.\[])", template))
