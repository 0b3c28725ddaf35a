"""Writes the calls whose results a thinking bot remembers. A remembered result costs the same steps again."""

from __future__ import annotations

import ast
from collections.abc import Sequence

from rondel.runtime.codegen.writer import Writer


def recalled(writer: Writer, function: ast.expr, arguments: Sequence[ast.expr]) -> ast.expr:
    """A call of a function that only reads, with arguments that are compared by identity."""
    recall = writer.shared(f"recall_{len(arguments)}", _write_recall, len(arguments))
    template = "f(runtime, *given) if runtime.memo is None else recall(runtime, f, *given)"
    return writer.expression(template, f=function, recall=recall, given=[*map(writer.kept, arguments)])


def _write_recall(writer: Writer, count: int) -> None:
    """A result holds unless it could meet a modifier that is running, has less depth to spare, or asked who is acting.

    A call that reaches any running modifier also reaches the innermost, which that one has called.
    """
    writer.takes("function")
    writer.add(
        """
        if runtime.running and runtime.ruleset.reentries[function, runtime.running[-1][2].hook]:
            return function(runtime, *given)
        key = function, *given
        known = runtime.memo.get(key)
        if known is not None:
            result, steps, acting, depth = known
            if runtime.depth <= depth and (acting is None or acting == runtime.acting):
                if acting is not None: runtime.times_asked_who_acts += 1
                runtime.fuel -= steps
                if runtime.fuel < 0: runtime.spend(0)
                return result
        fuel, asked = runtime.fuel, runtime.times_asked_who_acts
        result = function(runtime, *given)
        acting = None if asked == runtime.times_asked_who_acts else runtime.acting.copy()
        runtime.memo[key] = result, fuel - runtime.fuel, acting, runtime.depth
        return result
        """,
        given=[writer.parameter("argument") for _ in range(count)],
    )
