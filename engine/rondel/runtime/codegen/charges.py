"""The steps that generated code pays. Those that are surely paid together are added up, and paid in one line."""

from __future__ import annotations

import ast

_EXITS = (ast.Return, ast.Break, ast.Continue)


class Charge(ast.stmt):
    """Stands for the payment of `steps`, and of `steps_each` for each of `items`, until the function is complete."""

    def __init__(
        self, steps: int, items: ast.Name | None = None, steps_each: int = 1, *, is_list: bool = False
    ) -> None:
        self.steps, self.items, self.steps_each = steps, items, steps_each
        self.is_list = is_list  # as opposed to perhaps `none`, on which paying must fail


def taken_out(body: list[ast.stmt]) -> int:
    """Removes the fixed steps that every pass of a loop pays, and returns them, to be paid before the loop."""
    if any(map(_may_leave, body)):
        return 0
    charges = [line for line in body if isinstance(line, Charge)]
    steps = sum(charge.steps for charge in charges)
    for charge in charges:
        charge.steps = 0
    return steps


def merged(lines: list[ast.stmt]) -> list[ast.stmt]:
    """A block in which each fixed charge has joined another, unless the block may be left between the two."""
    kept: list[ast.stmt] = []
    last: Charge | None = None
    for line in lines:
        if not isinstance(line, Charge):
            last = None if last and _may_leave(line) else last
        elif last and line.items and not last.items:
            line.steps, last.steps, last = line.steps + last.steps, 0, line
        elif last and not line.items:
            last.steps += line.steps
            continue
        else:
            last = line
        kept.append(line)
    return [line for line in kept if not isinstance(line, Charge) or line.steps or line.items]


def _may_leave(line: ast.stmt, exits: tuple[type, ...] = _EXITS) -> bool:
    if isinstance(line, ast.For | ast.While):
        return any(_may_leave(each, (ast.Return,)) for each in line.body)
    if isinstance(line, ast.If | ast.Try):
        return any(_may_leave(each, exits) for each in (*line.body, *line.orelse))
    return isinstance(line, exits)
