"""Spells a checked script as the `ast` of a Python function.

Calls are what Python is slowest at, so selectors become plain loops and small built-ins are written out in place.
An expression may therefore add lines before the statement that it is part of.
"""

from __future__ import annotations

import ast
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from typing import Any, TypeVar

from rondel.language import checked as c
from rondel.language import operations
from rondel.runtime.codegen.inlining import template_of

_NODES_PER_STEP = 8
_LOAD, _STORE = ast.Load(), ast.Store()
_ARITHMETIC: dict[str, ast.operator] = {"+": ast.Add(), "-": ast.Sub(), "/": ast.Div(), "mod": ast.Mod()}
_COMPARISONS: dict[str, ast.cmpop] = {
    "==": ast.Eq(),
    "!=": ast.NotEq(),
    "<": ast.Lt(),
    "<=": ast.LtE(),
    ">": ast.Gt(),
    ">=": ast.GtE(),
    "in": ast.In(),
}
N = TypeVar("N", bound=ast.expr | ast.stmt)


def lower(steps: list[c.Step], parameters: Sequence[str], metered: bool) -> tuple[ast.stmt, dict[str, object]]:
    """The function, and the globals that it needs."""
    writer = _Writer()
    body = writer.block(steps)
    if metered:
        writer.pay(0, ast.Constant(writer.cost_since(0)))
    return _function("script", ["game", *map(_local, parameters)], writer.lines + body), writer.constants


def _local(name: str) -> str:
    return f"local_{name}"


def _read(name: str) -> ast.Name:
    return ast.Name(name, _LOAD)


def _assign(name: str, value: ast.expr) -> ast.stmt:
    return ast.Assign([ast.Name(name, _STORE)], value)


def _of_game(name: str) -> ast.Attribute:
    return ast.Attribute(_read("game"), name, _LOAD)


def _call(function: ast.expr, *arguments: ast.expr) -> ast.expr:
    return ast.Call(function, list(arguments), [])


def _function(name: str, parameters: list[str], body: list[ast.stmt]) -> ast.stmt:
    names = [ast.arg(parameter) for parameter in parameters]
    arguments = ast.arguments(posonlyargs=[], args=names, kwonlyargs=[], kw_defaults=[], defaults=[])
    fields: dict[str, Any] = {"decorator_list": [], "type_params": []}
    return ast.FunctionDef(name=name, args=arguments, body=body, **fields)


def _located(node: N, at: int) -> N:
    node.lineno = node.end_lineno = at + 1
    node.col_offset = node.end_col_offset = 0
    return node


def _operation(operator: str, operands: list[ast.expr]) -> ast.expr:
    if len(operands) == 1:
        return ast.UnaryOp(ast.Not() if operator == "not" else ast.USub(), operands[0])
    if operator in _ARITHMETIC:
        return ast.BinOp(operands[0], _ARITHMETIC[operator], operands[1])
    return ast.Compare(operands[0], [_COMPARISONS[operator]], [operands[1]])


class _Writer:
    def __init__(self) -> None:
        self.constants: dict[str, object] = {}
        self.lines: list[ast.stmt] = []  # of the block being written
        self._nodes = 0
        self._numbers = count()
        self._it = _local("it")  # each selector has its own

    def new_name(self) -> str:
        return f"value_{next(self._numbers)}"

    def constant(self, value: object) -> ast.expr:
        if value is None or isinstance(value, int | float | str):
            return ast.Constant(value)
        name = f"constant_{len(self.constants)}"
        self.constants[name] = value
        return _read(name)

    def kept(self, value: ast.expr) -> ast.expr:
        """Works a value out now, so that it can be read later or twice."""
        return value if isinstance(value, ast.Constant) else self.named(value)

    def named(self, value: ast.expr) -> ast.expr:
        if isinstance(value, ast.Name):
            return value
        name = self.new_name()
        self.lines.append(_assign(name, value))
        return _read(name)

    @contextmanager
    def apart(self) -> Iterator[list[ast.stmt]]:
        """Collects the lines written meanwhile, for the caller to place."""
        outer, self.lines = self.lines, []
        yield self.lines
        self.lines = outer

    def cost_since(self, nodes: int) -> int:
        return 1 + (self._nodes - nodes) // _NODES_PER_STEP

    def pay(self, at: int, steps: ast.expr) -> None:
        """Does the work of `game.spend`, which is called only to fail."""
        spent = ast.AugAssign(ast.Attribute(_read("game"), "fuel", _STORE), ast.Sub(), steps)
        overdrawn = ast.Compare(_of_game("fuel"), [ast.Lt()], [ast.Constant(0)])
        fail = ast.Expr(_call(_of_game("spend"), ast.Constant(0)))
        self.lines += [_located(spent, at), _located(ast.If(overdrawn, [fail], []), at)]

    def pay_for_each(self, at: int, items: ast.expr, steps_each: int) -> ast.expr:
        """Pays for a whole loop before it starts."""
        items = self.kept(items)
        length = _call(self.constant(len), items)
        self.pay(at, length if steps_each == 1 else ast.BinOp(length, ast.Mult(), ast.Constant(steps_each)))
        return items

    def block(self, steps: list[c.Step]) -> list[ast.stmt]:
        with self.apart() as lines:
            for step in steps:
                lines.append(self.step(step))
        return lines or [ast.Pass()]

    def step(self, step: c.Step) -> ast.stmt:
        match step:
            case c.Bind(name, value):
                return _assign(_local(name), self.code(value))
            case c.Do(code):
                return ast.Expr(self.code(code))
            case c.If(condition, then, otherwise):
                return ast.If(self.code(condition), self.block(then), self.block(otherwise))
            case c.For(at, name, source, body):
                items, before = self.code(source), self._nodes
                lines = self.block(body)
                items = self.pay_for_each(at, items, self.cost_since(before))
                return _located(ast.For(ast.Name(_local(name), _STORE), items, lines, []), at)
        assert isinstance(step, c.Return)
        return ast.Return(self.code(step.value))

    def code(self, code: c.Code) -> ast.expr:
        self._nodes += 1
        match code:
            case c.Constant(value):
                return self.constant(value)
            case c.Local(name):
                return _read(self._it if name == "it" else _local(name))
            case c.TheGame():
                return _read("game")
            case c.Attribute(at, owner, name):
                return _located(ast.Attribute(self.code(owner), name, _LOAD), at)
            case c.Slot(at, owner, index):
                slots = ast.Attribute(self.code(owner), "slots", _LOAD)
                return _located(ast.Subscript(slots, ast.Constant(index), _LOAD), at)
            case c.Invoke(_, c.Constant(operations.is_tagged), [c.Local() as subject, c.Constant(str() as tag)]):
                present = ast.Compare(self.code(subject), [ast.IsNot()], [ast.Constant(None)])
                tagged = ast.Compare(ast.Constant(tag), [ast.In()], [ast.Attribute(self.code(subject), "tags", _LOAD)])
                return ast.BoolOp(ast.And(), [present, tagged])
            case c.Invoke():
                return self.invoke(code)
            case c.Operate(_, "and" | "or" as operator, [left, right]):
                return self.logic(operator, left, right)
            case c.Operate(at, operator, operands):
                return _located(_operation(operator, self.in_order(operands)), at)
            case c.Items(items):
                return ast.Tuple(self.in_order(items), _LOAD)
            case c.Select():
                return self.select(code)
            case c.Choice():
                return self.choice(code)
        assert isinstance(code, c.Deferred)
        name = self.new_name()
        with self.apart() as lines:
            lines.append(ast.Return(self.code(code.body)))
        self.lines.append(_function(name, [], lines))
        return _read(name)

    def in_order(self, codes: Sequence[c.Code]) -> list[ast.expr]:
        """Left to right: the lines that one needs must not overtake those before it, which may roll or write."""
        values: list[ast.expr] = []
        for code in codes:
            with self.apart() as lines:
                value = self.code(code)
            if lines:
                values = [self.kept(earlier) for earlier in values]
                self.lines += lines
            values.append(value)
        return values

    def invoke(self, code: c.Invoke) -> ast.expr:
        at, function, arguments = code.at, self.code(code.function), self.in_order(code.arguments)
        match code.function:
            case c.Attribute(_, c.TheGame(), "walk"):
                return self.pay_for_each(at, arguments[0], 1)
            case c.Constant(callee) if template := template_of(callee):
                lines, result = template.expand([self.named(each) for each in arguments], self.new_name, self.constant)
                self.lines += [_located(line, at) for line in lines]
                return _located(result, at)
        if code.repeatable:
            arguments = [self.kept(each) for each in arguments]
            forgetful = ast.Compare(_of_game("memo"), [ast.Is()], [ast.Constant(None)])
            recalled = _call(_of_game("recall"), function, ast.Tuple(arguments, _LOAD))
            return _located(ast.IfExp(forgetful, _call(function, *arguments), recalled), at)
        return _located(_call(function, *arguments), at)

    def logic(self, operator: str, left: c.Code, right: c.Code) -> ast.expr:
        first = self.code(left)
        with self.apart() as lines:
            second = self.code(right)
        if not lines:
            return ast.BoolOp(ast.And() if operator == "and" else ast.Or(), [first, second])
        name = self.new_name()
        undecided = _read(name) if operator == "and" else ast.UnaryOp(ast.Not(), _read(name))
        self.lines += [_assign(name, first), ast.If(undecided, [*lines, _assign(name, second)], [])]
        return _read(name)

    def choice(self, code: c.Choice) -> ast.expr:
        condition, name = self.code(code.condition), self.new_name()
        with self.apart() as then:
            then.append(_assign(name, self.code(code.then)))
        with self.apart() as otherwise:
            otherwise.append(_assign(name, self.code(code.otherwise)))
        self.lines.append(ast.If(condition, then, otherwise))
        return _read(name)

    def select(self, code: c.Select) -> ast.expr:
        items, before = self.code(code.source), self._nodes
        outer, it, results = self._it, self.new_name(), self.new_name()
        self._it = it
        with self.apart() as lines:
            body, append = self.code(code.body), ast.Attribute(_read(results), "append", _LOAD)
            if code.operator == "where":
                lines.append(ast.If(body, [ast.Expr(_call(append, _read(it)))], []))
            else:
                lines.append(ast.Expr(_call(append, body)))
        self._it = outer
        items = self.pay_for_each(code.at, items, self.cost_since(before))
        loop = _located(ast.For(ast.Name(it, _STORE), items, lines, []), code.at)
        self.lines += [_assign(results, ast.List([], _LOAD)), loop]
        if code.operator == "by":
            return _located(_call(self.constant(operations.ordered), items, _read(results)), code.at)
        return _read(results)
