"""Which types stand for which others, and what to say where one does not."""

from __future__ import annotations

from rondel.language import ir
from rondel.language import types as t
from rondel.language.types import Type
from rondel.source.fixes import Fix
from rondel.source.report import Report
from rondel.source.spans import Place

_IMPLICIT = {
    (t.RANGE, t.list_of(t.NUMBER)),
    (t.NUMBER, t.RANGE),
    (t.THING, t.CELL),
    (t.CONTAINER, t.list_of(t.THING)),
    *((each, t.TAG) for each in (t.KIND, t.STATUS, t.ACTION)),
}


def converted(value: ir.Expression, wanted: Type) -> ir.Expression | None:
    """Returns the value converted to `wanted`, or None if there is no implicit conversion."""
    actual = value.type
    if actual == wanted or t.FAULTY in (actual, wanted, actual.item, wanted.item):
        return value
    if (actual == t.NONE and wanted.may_be_none) or (actual.item == t.NONE and wanted.item):
        return value
    return ir.Convert(value.span, wanted, value) if (actual, wanted) in _IMPLICIT else None


def item_type(type_: Type) -> Type | None:
    """What a `for` over this type would yield."""
    return type_.item or {t.CONTAINER: t.THING, t.RANGE: t.NUMBER, t.FAULTY: t.FAULTY}.get(type_)


def conversion_hint(actual: Type, wanted: Type) -> str:
    if t.NONE in (wanted, wanted.item):
        return "A name keeps the type of its first value. Pick with where, by and first(...), or build with giving."
    if wanted == t.FLAG:
        if actual == t.NUMBER:
            return "Compare it (x > 0), or roll it with chance(x)."
        return "Write any(...) to ask if it holds something." if item_type(actual) else "Compare it: x != none."
    if (actual, wanted) == (t.RANGE, t.NUMBER):
        return "Draw a number from it with roll(...)."
    if (actual, wanted) == (t.KIND, t.THING):
        return "A kind is a definition. Use player or self, find one with every(...), or make one with spawn(...)."
    if item_type(actual) == wanted:
        return "Take one with first(...), or go through them with 'for'."
    return "Put it in brackets: [x]." if wanted.item == actual else ""


def check_chance(odds: float, written: str, place: Place, report: Report, *related: tuple[str, Place]) -> None:
    """Checks that a constant probability is between 0% and 100%."""
    if not 0 <= odds <= 1:
        forgot_the_sign = "%" not in written and 1 < odds <= 100
        hint = (
            Fix.of(f"Did you mean {odds}%?", written, f"{odds}%")
            if forgot_the_sign
            else "0% is never and 100% is always."
        )
        report.error("bad-value", place, f"A chance must be between 0% and 100%, not '{written}'.", hint, *related)
