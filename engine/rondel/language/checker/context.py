"""What the checker knows while it walks one script."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from rondel import limits
from rondel.language import checked as c
from rondel.language import operations
from rondel.language import types as t
from rondel.language.types import Type
from rondel.language.vocabulary import Purity, Vocabulary
from rondel.source.diagnostics import Place, Report


class Value(NamedTuple):
    type: Type
    code: c.Code


FAULT = Value(t.FAULTY, c.Constant(None))
_POWER_WORDS = {Purity.ROLLS: "rolls dice", Purity.WRITES: "changes the game"}


@dataclass
class Context:
    vocabulary: Vocabulary
    report: Report
    locate: Callable[[int], Place]
    names: dict[str, Value]
    allowed: Purity
    role: str  # how a message names this script: "A modifier"
    needed: Purity = Purity.READS
    loops: int = 0
    used: set[str] = field(default_factory=set)
    assignable: set[str] = field(default_factory=set)

    def fault(self, code: str, at: int, message: str, hint: str = "") -> Value:
        self.report.error(code, self.locate(at), message, hint)
        return FAULT

    def unknown(self, what: str, name: str, at: int, known: Iterable[str], hint: str = "") -> Value:
        self.report.unknown(what, name, self.locate(at), known, hint)
        return FAULT

    def note_source(self, source: object) -> None:
        self.vocabulary.sources.setdefault(self.locate, []).append(source)

    def need(self, purity: Purity, at: int, what: str) -> None:
        self.needed = max(self.needed, purity)
        if purity > self.allowed:
            only = "read" if self.allowed == Purity.READS else "read and roll"
            hint = "Do that in an 'on' effect or a 'do' script, and keep the result in a stat or pass it on."
            self.fault("impure", at, f"{self.role} may only {only}, and {what} {_POWER_WORDS[purity]}.", hint)

    @contextmanager
    def block(self, /, **names: Type) -> Iterator[None]:
        outer, assignable = self.names, self.assignable
        self.names = outer | {name: Value(type_, c.Local(name)) for name, type_ in names.items()}
        self.assignable = assignable - names.keys()
        yield
        self.names, self.assignable = outer, assignable

    @contextmanager
    def loop(self, at: int, name: str, item: Type) -> Iterator[None]:
        """The body of a `for` or a selector. Python could not compile them nested much deeper than the limit."""
        if self.loops == limits.LOOP_DEPTH:
            self.fault("limit", at, f"Loops are nested more than {limits.LOOP_DEPTH} deep.", "Use a function.")
        self.loops += 1
        with self.block(**{name: item}):
            yield
        self.loops -= 1

    @contextmanager
    def limited(self, purity: Purity, role: str) -> Iterator[None]:
        outer = self.allowed, self.role
        if purity < self.allowed:
            self.allowed, self.role = purity, role
        yield
        self.allowed, self.role = outer

    def convert(self, value: Value, wanted: Type, at: int) -> c.Code:
        code = converted(value, wanted, at)
        if code is None:
            message = f"Expected {wanted.with_article} here, and this is {value.type.with_article}."
            return self.fault("wrong-type", at, message, _conversion_hint(value.type, wanted)).code
        return code


def converted(value: Value, wanted: Type, at: int) -> c.Code | None:
    """The value as the wanted type, if the language converts it unasked."""
    actual = value.type
    if actual == wanted or t.FAULTY in (actual, wanted, actual.item, wanted.item):
        return value.code
    if (actual == t.NONE and wanted.may_be_none) or (actual.item == t.NONE and wanted.item):
        return value.code
    if (actual, wanted) == (t.RANGE, t.list_of(t.NUMBER)):
        return value.code
    if (actual, wanted) == (t.NUMBER, t.RANGE):
        return c.helper(at, operations.just, value.code)
    if (actual, wanted) == (t.THING, t.CELL):
        return c.Attribute(at, value.code, "cell")
    if (actual, wanted) == (t.CONTAINER, t.list_of(t.THING)):
        return c.Attribute(at, value.code, "things")
    if wanted == t.TAG and actual in (t.KIND, t.STATUS, t.ACTION):
        return c.Attribute(at, value.code, "id")
    return None


def item_type(type_: Type) -> Type | None:
    """What a `for` over this type would yield."""
    return type_.item or {t.CONTAINER: t.THING, t.RANGE: t.NUMBER, t.FAULTY: t.FAULTY}.get(type_)


def _conversion_hint(actual: Type, wanted: Type) -> str:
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
