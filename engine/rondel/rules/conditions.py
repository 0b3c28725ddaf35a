"""Takes an effect's `when` apart at its `and` and `or`, so that a trace can say which part was false."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, fields

from rondel.language import checked as c
from rondel.language import types as t
from rondel.language.checker.context import Value
from rondel.language.syntax import nodes as s
from rondel.language.syntax.parser import parse_effect
from rondel.language.vocabulary import Function, Purity, Vocabulary
from rondel.rules.model import Effect
from rondel.rules.scripts import ScriptContext, Scripts
from rondel.source.diagnostics import Report
from rondel.source.nodes import Scalar

_TOKEN = re.compile(r""""[^"\n]*"|'[^'\n]*'|#[^\n]*|\w+|\S""")
_Span = tuple[int, int]


@dataclass(frozen=True, eq=False)
class Part:
    """One test, or else an `and` or `or` of `parts`. Its scripts take what the effect's condition takes."""

    text: str
    parts: tuple[Part, ...] = ()
    holds: Function | None = None
    operands: tuple[tuple[str, Function], ...] = ()  # as written, and how to read each without rolling

    def tests(self) -> Iterator[Part]:
        if self.holds:
            yield self
        for part in self.parts:
            yield from part.tests()


def condition_parts(effect: Effect, script: Scalar, vocabulary: Vocabulary) -> Part | None:
    """For an effect that was built from this script without a fault."""
    condition = parse_effect(script.text).condition
    if condition is None:
        return None
    splitter = _Splitter(effect, script, vocabulary)
    start = next(token.end() for token in splitter.tokens if token[0] == "when")
    end = next(token.start() for token in splitter.tokens if token[0] in ("do", "to"))
    return splitter.part(condition, (start, end))


class _Splitter:
    def __init__(self, effect: Effect, script: Scalar, vocabulary: Vocabulary) -> None:
        self.script, self.vocabulary = script, vocabulary
        self.tokens = [token for token in _TOKEN.finditer(script.text) if not token[0].startswith("#")]
        extras = [("holder", Value(t.THING, c.Attribute(0, c.Local("self"), "holder")))]
        if effect.status:
            extras.append(("status", Value(t.STATUS, c.Constant(effect.status))))
        owner = ScriptContext(extras=tuple(extras)).given(self=t.THING)
        setting = owner._replace(parameters=(*owner.parameters, *effect.hook.parameters))
        self.setting = setting.given(value=effect.hook.returns) if effect.verb == "modify" else setting

    def part(self, node: s.Expression, span: _Span) -> Part:
        if isinstance(node, s.Binary) and node.operator in ("and", "or"):
            left, right = (span[0], node.at), (node.at + len(node.operator), span[1])
            return Part(node.operator, (self.part(node.left, left), self.part(node.right, right)))
        rolling = self.setting.allowing(Purity.ROLLS)
        holds = Scripts(self.vocabulary, Report()).checked(self.script, s.Formula([], node), rolling, t.FLAG)
        return Part(self._text(span), holds=holds, operands=tuple(self._readers(node)))

    def _readers(self, node: s.Expression) -> Iterator[tuple[str, Function]]:
        """An operand that rolls is left out, and so is one that is the same every time."""
        for operand in _operands(node):
            report = Report()
            scripts = Scripts(self.vocabulary, report)
            steps = scripts.checker(self.script, self.setting).formula(s.Formula([], operand), None)[1]
            fixed = isinstance(operand, s.Literal) or (
                isinstance(operand, s.Name) and operand.name not in self._names()
            )
            if not (report.failed or fixed):
                yield self._text(self._span(operand)), scripts.compile(self.script, steps, self.setting.parameters)

    def _names(self) -> list[str]:
        return ["holder", *(parameter.name for parameter in self.setting.parameters)]

    def _span(self, node: s.Expression) -> _Span:
        """From its first token to its last, and on until its brackets pair up."""
        offsets = list(_offsets(node))
        first, last = (sum(token.start() <= at for token in self.tokens) - 1 for at in (min(offsets), max(offsets)))
        last += self.tokens[last + 1][0] == "("  # a call with no arguments
        unopened, unclosed = _unpaired(self.tokens[first : last + 1])
        while unclosed:
            last += 1
            unopened, unclosed = _unpaired(self.tokens[first : last + 1])
        return self.tokens[first - unopened].start(), self.tokens[last].end()

    def _text(self, span: _Span) -> str:
        """On one line, without comments or the brackets of a group that it only begins or ends."""
        tokens = [token for token in self.tokens if span[0] <= token.start() < span[1]]
        unopened, unclosed = _unpaired(tokens)
        tokens = tokens[unclosed : len(tokens) - unopened]
        ends = {token.end() for token in tokens}
        return "".join(token[0] if token.start() in ends else f" {token[0]}" for token in tokens).strip()


def _operands(node: s.Expression) -> list[s.Expression]:
    """What a test surely reads. The last argument of `supposing` and its like means something else on its own."""
    match node:
        case s.Unary(operand=operand):
            return _operands(operand)
        case s.Binary(operator=operator, left=left, right=right) if operator not in ("and", "or"):
            return [left, right]
        case s.Call(name=name, arguments=arguments) if name not in ("supposing", "up_to"):
            return arguments
    return []


def _offsets(node: object) -> Iterator[int]:
    if isinstance(node, list):
        for item in node:
            yield from _offsets(item)
    elif isinstance(node, s.Expression):
        yield node.at
        for field in fields(node):
            yield from _offsets(getattr(node, field.name))


def _unpaired(tokens: list[re.Match[str]]) -> tuple[int, int]:
    """How many brackets close without having opened, and how many stay open."""
    unopened = depth = 0
    for token in tokens:
        if token[0] in ("(", "["):
            depth += 1
        elif token[0] in (")", "]"):
            unopened, depth = unopened + (depth == 0), max(0, depth - 1)
    return unopened, depth
