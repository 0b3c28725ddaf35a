"""Compiles scripts for a translated game, so that the language changes what is shown and nothing that happens.

Every text is worked out as in the original, at the same cost in steps, and carries its translation along.
"""

from __future__ import annotations

import ast
from collections.abc import Sequence
from typing import Any, NamedTuple

from rondel import limits
from rondel.language import ir, operations
from rondel.language import types as t
from rondel.language.signatures import Ref
from rondel.runtime.codegen.lowering import Lowering
from rondel.runtime.codegen.writer import Origin, Writer
from rondel.source.wording import Translated, TranslatedScalar, Wording, Words

_TEXTS = (t.TEXT, t.list_of(t.TEXT))
_DISTINCT = Ref("built-in", "distinct")


class TranslatingLowering(Lowering):
    def __init__(self, writer: Writer, script: ir.Script, arguments: Sequence[ast.Name], callers: Origin = ()) -> None:
        super().__init__(writer, script, arguments, callers)
        self._source = script.source
        self._ruled: set[int] = set()  # the expressions whose value a rule compares or keeps, by identity

    def statement(self, node: ir.Statement) -> None:
        if isinstance(node, ir.Store):
            self._ruled.add(id(node.value))
        elif isinstance(node, ir.Apply | ir.Queue):
            self._ruled.update(map(id, node.values if isinstance(node, ir.Apply) else node.arguments))
        super().statement(node)

    def code(self, node: ir.Expression) -> ast.expr:
        operands = _compared_by(node)
        self._ruled.update(map(id, operands))
        value, at = self._worded(node), node.span.at
        if node.type not in _TEXTS:
            return value
        if id(node) in self._ruled:
            return self.call(at, _original, value)
        if operands or isinstance(node, ir.ReadStat | ir.ReadApplied):  # these give originals
            return self.call(at, _looked_up, self.writer.constant(self.writer.words), value)
        return value

    def _worded(self, node: ir.Expression) -> ast.expr:
        if isinstance(node, ir.Literal) and isinstance(node.value, str) and (wording := self._wording(node)):
            self._nodes += 1
            return self.writer.constant(Translated.of(wording.fill(()), node.value))
        if not isinstance(node, ir.Text):
            return super().code(node)
        self._nodes += 1
        # The words between the placeholders have the span of the whole text.
        places = tuple(index for index, part in enumerate(node.parts) if part.span.head != node.span.head)

        def part(index: int) -> ast.expr:
            each = node.parts[index]
            if isinstance(each, ir.Plural):
                self._nodes += 1
                return self.call(each.span.at, _Counted, self.code(each.count), *map(ast.Constant, each.forms))
            return self.text_part(each) if index in places else Lowering.code(self, each)

        parts = self.in_order(node.parts, part)
        return self.call(
            node.span.at, _fill, self.writer.constant(self._wording(node)), self.writer.constant(places), *parts
        )

    def _wording(self, node: ir.Expression) -> Wording | None:
        if not isinstance(self._source, TranslatedScalar):
            return None
        return self._source.wordings.get(self._source.original.text[node.span.at : node.span.to])


class _Counted(NamedTuple):
    number: float | None
    one: str
    other: str


def _compared_by(node: ir.Expression) -> Sequence[ir.Expression]:
    if isinstance(node, ir.Operation) and node.operator != "+":
        return node.operands
    return node.arguments if isinstance(node, ir.Call) and node.callee == _DISTINCT else ()


def _original(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return type(value)(map(_original, value))
    return value.original if isinstance(value, Translated) else value


def _looked_up(words: Words, value: Any) -> Any:
    if isinstance(value, list | tuple):
        return type(value)(_looked_up(words, item) for item in value)
    translation = words.of(value) if type(value) is str else None
    return Translated.of(translation.text, value) if translation else value


def _shown_untranslated(value: Any) -> Any:
    if isinstance(value, _Counted):
        return operations.plural(*value)
    if isinstance(value, list | tuple):
        return [_shown_untranslated(item) for item in value[: limits.TEXT_LENGTH]]
    return _original(operations.show(value))


def _fill(wording: Wording | None, places: Sequence[int], *parts: Any) -> str:
    original = operations.fill(*map(_shown_untranslated, parts))
    if wording:
        values = (parts[index] for index in places)
        shown = wording.fill([operations.show(each.number if isinstance(each, _Counted) else each) for each in values])
    else:
        words = (operations.plural(*each) if isinstance(each, _Counted) else operations.show(each) for each in parts)
        shown = "".join(words)[: limits.TEXT_LENGTH]
    return Translated.of(shown, original)
