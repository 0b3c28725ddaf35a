"""Spells the intermediate form as the `ast` of a Python function.

Calls are what Python is slowest at, so selectors become plain loops and small built-ins are written out in place.
An expression may therefore add lines before the statement that it is part of.
"""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from typing import Any, TypeVar

from rondel.language import ir, operations
from rondel.language import types as t
from rondel.language.signatures import Purity, Ref
from rondel.rules.model import Stat
from rondel.runtime.codegen.inline import expand, template_of

Resolve = Callable[[Ref], Any]
N = TypeVar("N", bound=ast.expr | ast.stmt)
_NODES_PER_STEP = 6
_LOAD, _STORE = ast.Load(), ast.Store()
_ARITHMETIC: dict[str, ast.operator] = {"+": ast.Add(), "-": ast.Sub(), "/": ast.Div(), "mod": ast.Mod()}
_ORDERINGS: dict[str, tuple[ast.cmpop, float]] = {  # numbers that differ only by binary noise count as equal
    "<": (ast.Lt(), -operations.NOISE),
    ">=": (ast.GtE(), -operations.NOISE),
    ">": (ast.Gt(), operations.NOISE),
    "<=": (ast.LtE(), operations.NOISE),
}
_KEEPS_SLACK = 1_000_000  # above this, adding NOISE is lost to floating-point rounding
_CONVERSIONS = {t.THING: "cell", t.CONTAINER: "things", t.KIND: "id", t.STATUS: "id", t.ACTION: "id"}
_MEMO_KEYS = (t.THING, t.CELL, t.KIND)  # the arguments by which a result can be remembered


def lower(script: ir.Script, writer: Writer) -> tuple[ast.stmt, dict[str, object]]:
    """The function, and the globals that it needs."""
    with writer.apart() as body:
        body += writer.block(script.statements)
        if script.result:
            result, at = writer.code(script.result), script.result.span.at
            body.append(ast.Return(writer.call(at, operations.required, result) if script.needs_result else result))
    if script.action and (action := writer.resolve(script.action)).is_tracked:
        body = _while_acting(writer.constant(action), body)
    if script.is_metered:
        writer.pay(0, ast.Constant(writer.cost_since(0)))
    parameters = ["runtime", *(_local(parameter.name) for parameter in script.parameters)]
    return _function("script", parameters, writer.lines + body), writer.constants


def _while_acting(action: ast.expr, body: list[ast.stmt]) -> list[ast.stmt]:
    acting = _of_runtime("acting")
    begin = _call(ast.Attribute(acting, "append", _LOAD), ast.Tuple([_read(_local("actor")), action], _LOAD))
    return [ast.Expr(begin), ast.Try(body, [], [], [ast.Expr(_call(ast.Attribute(acting, "pop", _LOAD)))])]


def _local(name: str) -> str:
    return f"local_{name}"


def _read(name: str) -> ast.Name:
    return ast.Name(name, _LOAD)


def _assign(name: str, value: ast.expr) -> ast.stmt:
    return ast.Assign([ast.Name(name, _STORE)], value)


def _of_runtime(name: str) -> ast.Attribute:
    return ast.Attribute(_read("runtime"), name, _LOAD)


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


def _compare(left: ast.expr, operator: ast.cmpop, right: ast.expr) -> ast.expr:
    return ast.Compare(left, [operator], [right])


def _is_modified(stat: Stat | None) -> bool:
    return bool(stat and stat.hook and stat.hook.scopes)


class Writer:
    def __init__(self, resolve: Resolve) -> None:
        self.resolve = resolve
        self.constants: dict[str, object] = {}
        self.lines: list[ast.stmt] = []  # of the block being written
        self._nodes = 0
        self._numbers = count()
        self._it = _local("it")  # each selector has its own

    def new_name(self) -> str:
        return f"value_{next(self._numbers)}"

    def constant(self, value: object) -> ast.expr:
        if value is None or isinstance(value, int | float) or type(value) is str:
            return ast.Constant(value)
        name = f"constant_{len(self.constants)}"
        self.constants[name] = value
        return _read(name)

    def kept(self, value: ast.expr) -> ast.expr:
        """Evaluates a value into a temporary now, so that it can be read later or twice."""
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
        """Emits an inlined `Runtime.spend`. The real method is called only to raise when the budget runs out."""
        spent = ast.AugAssign(ast.Attribute(_read("runtime"), "fuel", _STORE), ast.Sub(), steps)
        overdrawn = ast.Compare(_of_runtime("fuel"), [ast.Lt()], [ast.Constant(0)])
        fail = ast.Expr(_call(_of_runtime("spend"), ast.Constant(0)))
        self.lines += [_located(spent, at), _located(ast.If(overdrawn, [fail], []), at)]

    def pay_for_each(self, at: int, items: ast.expr, steps_each: int) -> ast.expr:
        """Pays for a whole loop before it starts."""
        items = self.kept(items)
        length = _call(self.constant(len), items)
        self.pay(at, length if steps_each == 1 else ast.BinOp(length, ast.Mult(), ast.Constant(steps_each)))
        return items

    def call(self, at: int, function: object, *arguments: ast.expr, builtin: str = "") -> ast.expr:
        if template := template_of(builtin or function):
            return _located(expand(template, [self.named(each) for each in arguments], function, self.constant), at)
        return _located(_call(self.constant(function), *arguments), at)

    def method(self, at: int, name: str, *arguments: ast.expr) -> ast.expr:
        return _located(_call(_of_runtime(name), *arguments), at)

    def linked(self, ref: Ref) -> ast.expr:
        return self.constant(self.resolve(ref))

    def block(self, statements: list[ir.Statement]) -> list[ast.stmt]:
        with self.apart() as lines:
            for statement in statements:
                lines.append(self.statement(statement))
        return lines or [ast.Pass()]

    def statement(self, node: ir.Statement) -> ast.stmt:
        at = node.span.at
        match node:
            case ir.Assign(value=ir.Operation(type=t.NUMBER) as value):  # it can grow by adding, in a loop
                return _assign(_local(node.name), self.call(at, operations.bounded, self.code(value)))
            case ir.Let():
                return _assign(_local(node.name), self.code(node.value))
            case ir.Store():
                owner = self.code(node.owner)
                self.lines.append(_assign(_local(ir.OWNER), owner))
                value_ = self.code(node.value)
                return ast.Expr(self.method(at, "store", _read(_local(ir.OWNER)), self.linked(node.stat), value_))
            case ir.Evaluate():
                return ast.Expr(self.code(node.expression))
            case ir.If():
                return ast.If(self.code(node.condition), self.block(node.then), self.block(node.otherwise))
            case ir.For():
                items, before = self.code(node.source), self._nodes
                lines = self.block(node.body)
                items = self.pay_for_each(at, items, self.cost_since(before))
                return _located(ast.For(ast.Name(_local(node.name), _STORE), items, lines, []), at)
            case ir.Emit():
                arguments = ast.Tuple(self.in_order(node.arguments), _LOAD)
                return ast.Expr(self.method(at, "emit", self.linked(node.event), arguments))
            case ir.Queue():
                arguments = ast.Tuple(self.in_order(node.arguments), _LOAD)
                return ast.Expr(self.method(at, "enqueue", self.linked(node.procedure), arguments))
            case ir.Apply() | ir.Remove():
                return ast.Expr(self.status(node))
            case ir.Say():  # a line is built only when someone listens
                with self.apart() as lines:
                    lines.append(ast.Expr(self.method(at, "begin_saying")))
                    lines.append(ast.Expr(self.method(at, "say", self.code(node.text))))
                return ast.If(_of_runtime("listening"), lines, [])
        return ast.Return(ast.Constant(True))

    def status(self, node: ir.Apply | ir.Remove) -> ast.expr:
        at, parts = node.span.at, [node.status, node.bearers]
        parts += [*filter(None, [node.duration]), *node.values] if isinstance(node, ir.Apply) else []
        status, bearers, *rest = map(self.kept, self.in_order(parts))
        bearers = bearers if node.bearers.type.item else self.call(at, operations.listed, bearers)
        if isinstance(node, ir.Remove):
            return self.method(at, "remove_status", status, bearers)
        duration = rest.pop(0) if node.duration else ast.Constant(None)
        values = [ast.Dict([self.linked(stat) for stat in node.stats], rest)] if rest else []
        return self.method(at, "apply_status", status, bearers, duration, *values)

    def code(self, node: ir.Expression) -> ast.expr:
        self._nodes += 1
        at = node.span.at
        match node:
            case ir.Literal():
                return ast.Constant(node.value)
            case ir.Local():
                return _read(self._it if node.name == "it" else _local(node.name))
            case ir.Global():
                return _located(_of_runtime(node.name), at)
            case ir.Symbol():
                return self.linked(node.ref)
            case ir.Member(name="name") if node.owner.type == t.THING:
                return self.method(at, "name_of", self.code(node.owner))
            case ir.Member():
                return _located(ast.Attribute(self.code(node.owner), node.name, _LOAD), at)
            case ir.ReadStat():
                return self.read_stat(node)
            case ir.ReadApplied():
                return self.read_applied(node)
            case ir.Convert(value=value) if value.type in _CONVERSIONS:
                return _located(ast.Attribute(self.code(value), _CONVERSIONS[value.type], _LOAD), node.span.start)
            case ir.Convert(value=value):
                return self.call(at, operations.just, self.code(value)) if node.type == t.RANGE else self.code(value)
            case ir.Call():
                return self.invoke(node)
            case ir.UpTo():
                arguments = ast.Tuple(self.in_order(node.arguments), _LOAD)
                return self.method(at, "value_up_to", self.linked(node.hook), arguments, ast.Constant(node.stage))
            case ir.Operation(operator="and" | "or"):
                return self.logic(node.operator, *node.operands)
            case ir.Operation():
                return _located(self.operation(node), at)
            case ir.Text():
                parts = self.in_order(node.parts, lambda index: self.text_part(node.parts[index]))
                return self.call(at, operations.fill, *parts)
            case ir.Plural():
                return self.call(at, operations.plural, self.code(node.count), *map(ast.Constant, node.forms))
            case ir.Items():
                return ast.Tuple(self.in_order(node.items), _LOAD)
            case ir.Select():
                return self.select(node)
        assert isinstance(node, ir.Conditional)
        condition, name = self.code(node.condition), self.new_name()
        with self.apart() as then:
            then.append(_assign(name, self.code(node.then)))
        with self.apart() as otherwise:
            otherwise.append(_assign(name, self.code(node.otherwise)))
        self.lines.append(ast.If(condition, then, otherwise))
        return _read(name)

    def text_part(self, node: ir.Expression) -> ast.expr:
        """A thing's name may be a formula, which needs the runtime."""
        item, value = node.type, self.code(node)
        while item.item:
            item = item.item
        return self.method(node.span.at, "names_of", value) if item == t.THING else value

    def read_stat(self, node: ir.ReadStat) -> ast.expr:
        """A stat that no effect modifies is read straight from its slot."""
        stat, owner, at = self.resolve(node.stat), self.code(node.owner), node.span.at
        if node.owner.type == t.THING and _is_modified(stat):
            return self.method(at, "derived", self.constant(stat.hook), owner, ast.Constant(stat.index))
        if node.owner.type == t.ACTION and stat.is_of_actors:
            return self.method(at, "of_action", owner, self.constant(stat))
        may_have_fallen = node.owner.type == t.THING and _is_modified(stat.maximum)
        owner = self.named(owner) if may_have_fallen else owner
        slot = _located(ast.Subscript(ast.Attribute(owner, "slots", _LOAD), ast.Constant(stat.index), _LOAD), at)
        if may_have_fallen:
            return ast.IfExp(_of_runtime("maxima_moved"), self.method(at, "capped", owner, self.constant(stat)), slot)
        return slot

    def read_applied(self, node: ir.ReadApplied) -> ast.expr:
        stat, (bearer, status) = self.resolve(node.stat), map(self.named, self.in_order([node.bearer, node.status]))
        slot = ast.Subscript(ast.Attribute(status, "slots", _LOAD), ast.Constant(stat.index), _LOAD)
        own = self.method(node.span.at, "as_applied", bearer, status, self.constant(stat))
        return _located(ast.IfExp(_of_runtime("has_status_values"), own, slot), node.span.at)

    def in_order(
        self, nodes: Sequence[ir.Expression], write: Callable[[int], ast.expr] | None = None
    ) -> list[ast.expr]:
        """Lowers expressions, keeping left-to-right evaluation even if a later one emits statements of its own."""
        values: list[ast.expr] = []
        for index, node in enumerate(nodes):
            with self.apart() as lines:
                value = write(index) if write else self.code(node)
            if lines:
                values = [self.kept(earlier) for earlier in values]
                self.lines += lines
            values.append(value)
        return values

    def invoke(self, node: ir.Call) -> ast.expr:
        at, callee = node.span.at, self.resolve(node.callee)
        if node.callee.namespace == "built-in":
            arguments = self.in_order(node.arguments, lambda index: self.argument(node, index))
            given = [*[_read("runtime")] * callee.takes_runtime, *[ast.Constant(node.roll)] * bool(node.roll)]
            return self.call(at, callee.run, *given, *arguments, builtin=node.callee.id)
        arguments = self.in_order(node.arguments)
        if node.callee.namespace == "value":
            return self.method(at, "value", self.constant(callee), ast.Tuple(arguments, _LOAD))
        if node.callee.namespace == "action":
            return self.call(at, callee.intent, *arguments)
        if node.purity > Purity.READS or any(each.type not in _MEMO_KEYS for each in node.arguments):
            return self.call(at, callee, _read("runtime"), *arguments)
        arguments = [_read("runtime"), *map(self.kept, arguments)]
        recalled = self.method(at, "recall", self.constant(callee), ast.Tuple(arguments, _LOAD))
        is_forgetful = _compare(_of_runtime("memo"), ast.Is(), ast.Constant(None))
        return ast.IfExp(is_forgetful, self.call(at, callee, *arguments), recalled)

    def argument(self, call: ir.Call, index: int) -> ast.expr:
        builtin, node = self.resolve(call.callee), call.arguments[index]
        parameter = builtin.signature.parameters[index]
        if parameter.deferred:
            name = self.new_name()
            with self.apart() as lines:
                lines.append(ast.Return(self.code(node)))
            self.lines.append(_function(name, [], lines))
            return _read(name)
        return (
            self.pay_for_each(call.span.at, self.code(node), 1)
            if builtin.scans and parameter.type.item
            else self.code(node)
        )

    def operation(self, node: ir.Operation) -> ast.expr:
        at, operator, types = node.span.at, node.operator, [operand.type for operand in node.operands]

        def operand(index: int) -> ast.expr:
            value = self.code(node.operands[index])
            if node.type.item and not types[index].item:  # one item is joined to a list, or left out of it
                value = self.call(at, operations.listed, value)
            is_scanned = node.type.item or (operator == "in" and index)
            return self.pay_for_each(at, value, 1) if is_scanned else value

        left, *rest = self.in_order(node.operands, operand)
        if not rest:
            return ast.UnaryOp(ast.Not() if operator == "not" else ast.USub(), left)
        right = rest[0]
        match operator:
            case "+" | "-" if node.type.item:
                return self.call(at, operations.join if operator == "+" else operations.leave_out, left, right)
            case "*" | "..":
                return self.call(at, operations.multiply if operator == "*" else operations.span, left, right)
            case "in":
                return (
                    self.call(at, operations.among, left, right)
                    if types[1].item == t.NUMBER
                    else _compare(left, ast.In(), right)
                )
            case "is" if isinstance(right, ast.Constant):
                left = self.named(left)
                is_tagged = _compare(right, ast.In(), ast.Attribute(left, "tags", _LOAD))
                return ast.BoolOp(ast.And(), [_compare(left, ast.IsNot(), ast.Constant(None)), is_tagged])
            case "is":
                return self.call(at, operations.is_tagged, left, right)
            case "==" | "!=" if types == [t.NUMBER] * 2:
                same = self.call(at, operations.same_number, left, right)
                return same if operator == "==" else ast.UnaryOp(ast.Not(), same)
            case "==" | "!=":
                return _compare(left, ast.Eq() if operator == "==" else ast.NotEq(), right)
        if operator in _ARITHMETIC:
            return ast.BinOp(left, _ARITHMETIC[operator], right)
        comparison, slack = _ORDERINGS[operator]
        if isinstance(right, ast.Constant) and isinstance(right.value, int | float) and abs(right.value) < _KEEPS_SLACK:
            return _compare(left, comparison, ast.Constant(right.value + slack))
        return _compare(ast.BinOp(left, ast.Sub(), right), comparison, ast.Constant(slack))

    def logic(self, operator: str, left: ir.Expression, right: ir.Expression) -> ast.expr:
        first = self.code(left)
        with self.apart() as lines:
            second = self.code(right)
        if not lines:
            return ast.BoolOp(ast.And() if operator == "and" else ast.Or(), [first, second])
        name = self.new_name()
        undecided = _read(name) if operator == "and" else ast.UnaryOp(ast.Not(), _read(name))
        self.lines += [_assign(name, first), ast.If(undecided, [*lines, _assign(name, second)], [])]
        return _read(name)

    def select(self, node: ir.Select) -> ast.expr:
        items, before = self.code(node.source), self._nodes
        outer, it, results = self._it, self.new_name(), self.new_name()
        self._it = it
        with self.apart() as lines:
            body, append = self.code(node.body), ast.Attribute(_read(results), "append", _LOAD)
            if node.operator == "where":
                lines.append(ast.If(body, [ast.Expr(_call(append, _read(it)))], []))
            else:
                lines.append(ast.Expr(_call(append, body)))
        self._it = outer
        items = self.pay_for_each(node.span.at, items, self.cost_since(before))
        loop = _located(ast.For(ast.Name(it, _STORE), items, lines, []), node.span.at)
        self.lines += [_assign(results, ast.List([], _LOAD)), loop]
        if node.operator == "by":
            return self.call(node.span.at, operations.ordered, items, _read(results))
        return _read(results)
