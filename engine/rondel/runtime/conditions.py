"""Takes an effect's `when` apart at its `and` and `or`, so that a trace can say which part was false."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from rondel.language import ir
from rondel.language.signatures import Purity
from rondel.rules.model import Effect, Function
from rondel.runtime.codegen.compiler import script_of
from rondel.runtime.linker import Linker

_TEXT_OR_GAP = re.compile(r"""("[^"\n]*"|'[^'\n]*')|(?:\s|#[^\n]*)+""")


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


def condition_parts(effect: Effect, linker: Linker) -> Part | None:
    if effect.condition is None:
        return None
    script = script_of(effect.condition)

    def on_its_own(node: ir.Expression) -> tuple[str, Any]:
        written = script.source.text[node.span.start : node.span.end]
        return _TEXT_OR_GAP.sub(lambda match: match[1] or " ", written), linker.link(replace(script, result=node))

    def part(node: ir.Expression) -> Part:
        if isinstance(node, ir.Operation) and node.operator in ("and", "or"):
            return Part(node.operator, tuple(map(part, node.operands)))
        text, holds = on_its_own(node)
        return Part(
            text, holds=holds, operands=tuple(map(on_its_own, filter(_is_worth_showing, _operands(node, linker))))
        )

    return part(script.result) if script.result else None


def _operands(node: ir.Expression, linker: Linker) -> list[ir.Expression]:
    """Returns the operands that a test always evaluates. Empty for a call with a deferred argument."""
    match node:
        case ir.Operation(operands=[operand]):
            return _operands(operand, linker)
        case ir.Operation(operator=operator, operands=found) if operator not in ("and", "or"):
            pass
        case ir.Call(callee=callee, arguments=found):
            if callee.namespace == "built-in" and any(
                each.deferred for each in linker.resolve(callee).signature.parameters
            ):
                return []
        case _:
            return []
    return [each.value if isinstance(each, ir.Convert) else each for each in found]


def _is_worth_showing(node: ir.Expression) -> bool:
    """Whether a trace should show this operand: not if it is constant or rolls dice."""
    is_fixed = isinstance(node, ir.Literal | ir.Global) or (
        isinstance(node, ir.Symbol) and node.ref.namespace not in ("tuning value", "setting")
    )
    return not is_fixed and all(each.purity == Purity.READS for each in ir.walk(node) if isinstance(each, ir.Call))
