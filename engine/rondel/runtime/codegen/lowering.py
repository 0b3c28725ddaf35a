"""Spells a script's intermediate form as Python.

Calls are what Python is slowest at, so selectors become plain loops, and small functions and built-ins are written
out in place. An expression may therefore add lines before the statement that it is part of.
"""

from __future__ import annotations

import ast
from collections.abc import Callable, Sequence
from typing import Any

from rondel import limits
from rondel.language import ir, operations
from rondel.language import types as t
from rondel.language.signatures import Purity, Ref
from rondel.rules.model import Function, Hook, Stat
from rondel.runtime.codegen.charges import Charge, taken_out
from rondel.runtime.codegen.compiler import is_script, script_of
from rondel.runtime.codegen.inline import HELPERS, SURELY_BOUNDED, is_inspected, template_of
from rondel.runtime.codegen.memo import recalled
from rondel.runtime.codegen.writer import LOAD, STORE, N, Origin, Writer, call

_NODES_PER_STEP = 6
_ARITHMETIC: dict[str, ast.operator] = {"+": ast.Add(), "-": ast.Sub(), "/": ast.Div(), "mod": ast.Mod()}
_ORDERINGS: dict[str, tuple[ast.cmpop, float]] = {  # numbers that differ only by binary noise count as equal
    "<": (ast.Lt(), -operations.NOISE),
    ">=": (ast.GtE(), -operations.NOISE),
    ">": (ast.Gt(), operations.NOISE),
    "<=": (ast.LtE(), operations.NOISE),
}
_KEEPS_SLACK = 1_000_000  # above this, adding NOISE is lost to floating-point rounding
_CONVERSIONS = {t.THING: "cell", t.CONTAINER: "things", t.KIND: "id", t.STATUS: "id", t.ACTION: "id"}
_GIVE_A_LIST = {Ref("built-in", name) for name in ("every", "path", "neighbours", "around", "actions_of")}
_MEMO_KEYS = (t.THING, t.CELL, t.KIND, t.ACTION, t.STATUS)  # the arguments by which a result can be remembered
# Writing a script out saves one call and costs compiling it again, so only small ones are.
_MOST_INLINED, _MOST_INLINED_IN_ALL = 30, 500  # nodes
_MOST_CALLERS = 4
_MOST_NESTING = 5  # Python allows 20 blocks inside each other, and the script may bring `limits.LOOP_DEPTH`


def _runtime() -> ast.expr:
    return ast.Name("runtime", LOAD)


def _of_runtime(name: str) -> ast.expr:
    return ast.Attribute(_runtime(), name, LOAD)


def _compare(left: ast.expr, operator: ast.cmpop, right: ast.expr) -> ast.expr:
    return ast.Compare(left, [operator], [right])


def _slot(owner: ast.expr, stat: Stat) -> ast.expr:
    return ast.Subscript(ast.Attribute(owner, "slots", LOAD), ast.Constant(stat.index), LOAD)


def _is_modified(stat: Stat | None) -> bool:
    return bool(stat and stat.hook and stat.hook.scopes)


def is_free(node: ir.Node) -> bool:
    """Whether it can neither fail nor cost a step, so that nobody can tell if it is left out."""
    if isinstance(node, ir.Operation):
        return node.operator in ("is", "==", "!=", "and", "or", "not") and all(map(is_free, node.operands))
    return isinstance(node, ir.Literal | ir.Local | ir.Global | ir.Symbol)


def _is_surely_a_list(node: ir.Expression) -> bool:
    """As opposed to `none`, which the `first` of no lists is."""
    if isinstance(node, ir.Call):
        return node.callee in _GIVE_A_LIST
    return isinstance(node, ir.ReadStat | ir.Member | ir.Convert | ir.Select | ir.Operation | ir.Items)


def _may_be_none(number: ir.Expression) -> bool:
    is_counted = isinstance(number, ir.Call) and number.callee == ("built-in", "count")
    return not (is_counted or isinstance(number, ir.Operation))


def _small_integer(node: ast.expr) -> int | None:
    value = node.value if isinstance(node, ast.Constant) else None
    return value if type(value) is int and abs(value) < SURELY_BOUNDED else None


def _is_dear(node: ir.Node) -> bool:
    if isinstance(node, ir.Select):  # but for a plain look at the few things in one cell
        return not (isinstance(node.source, ir.Member) and is_free(node.body))
    return isinstance(node, ir.UpTo) or (isinstance(node, ir.Call) and node.callee.namespace == "value")


class Lowering:
    """Writes one script, on its own or as a part of another function."""

    def __init__(self, writer: Writer, script: ir.Script, arguments: Sequence[ast.Name], callers: Origin = ()) -> None:
        self.writer, self.script = writer, script
        self._callers = callers
        self._locals = {parameter.name: name for parameter, name in zip(script.parameters, arguments, strict=True)}
        self._nodes = 0

    @classmethod
    def run(
        cls, writer: Writer, function: Function, arguments: Sequence[ast.expr], callers: Origin = (), name: str = ""
    ) -> ast.expr:
        """Writes a small script out in place, and calls any other. Returns its result, which is yet to be used."""
        if is_script(function) and cls._fits(writer, script := script_of(function), callers):
            writer.inlined += len(script.nodes)
            names = [writer.named(value, each.name) for each, value in zip(script.parameters, arguments, strict=True)]
            return cls(writer, script, names, callers).write()
        called = call(writer.constant(function, name and f"function_{name}"), _runtime(), *arguments)
        return writer.located(called, callers) if callers else called

    @staticmethod
    def _fits(writer: Writer, script: ir.Script, callers: Origin) -> bool:
        return (
            len(script.nodes) <= min(_MOST_INLINED, _MOST_INLINED_IN_ALL - writer.inlined)
            and len(callers) <= _MOST_CALLERS
            and writer.nesting <= _MOST_NESTING
            and not any(isinstance(node, ir.Stop) for node in script.nodes)
        )

    def write(self) -> ast.expr:
        writer, script = self.writer, self.script
        action = writer.resolve(script.action) if script.action else None
        is_tracked = bool(action and action.is_tracked)
        writer.nesting += is_tracked
        with writer.apart() as body:
            for statement in script.statements:
                self.statement(statement)
            result = self.code(script.result) if script.result else ast.Constant(None)
            if script.result and script.needs_result and _may_be_none(script.result):
                result = self.call(script.result.span.at, operations.required, result)
            result = writer.kept(result) if is_tracked else result
        writer.nesting -= is_tracked
        with writer.apart() as lines:
            if script.is_metered:
                lines.append(Charge(self.cost_since(0)))
            if is_tracked and body:
                writer.add("runtime.acting.append((actor, action))", actor=self._locals["actor"], action=action)
                body = [ast.Try(body, [], [], [ast.Expr(writer.expression("runtime.acting.pop()"))])]
            lines += body
        writer.lines += [line if hasattr(line, "lineno") else self.at(0, line) for line in lines]
        return result if hasattr(result, "lineno") else self.at(0, result)

    def at(self, offset: int, node: N) -> N:
        return self.writer.located(node, self._origin(offset))

    def _origin(self, offset: int) -> Origin:
        return ((self.script.source, offset), *self._callers)

    def cost_since(self, nodes: int) -> int:
        return 1 + (self._nodes - nodes) // _NODES_PER_STEP

    def pay_for_each(self, at: int, items: ast.expr, steps_each: int, *, is_list: bool = False) -> ast.expr:
        """Pays for a whole loop before it starts."""
        items = self.writer.named(items, "items")
        self.writer.lines.append(self.at(at, Charge(0, items, steps_each, is_list=is_list)))
        return items

    def call(self, at: int, function: Any, *arguments: ast.expr, builtin: str = "") -> ast.expr:
        if template := template_of(builtin or function, len(arguments)):
            # Python warns of `1 is None` and the like, so there even a constant needs a name.
            names = {
                letter: self.writer.named(each) if is_inspected(template, letter) else self.writer.kept(each)
                for letter, each in zip("abc", arguments, strict=False)
            }
            return self.at(at, self.writer.expression(template, call=function, **HELPERS, **names))
        return self.at(at, call(self.writer.constant(function, builtin), *arguments))

    def method(self, at: int, name: str, *arguments: ast.expr) -> ast.expr:
        return self.at(at, call(_of_runtime(name), *arguments))

    def linked(self, ref: Ref) -> ast.expr:
        return self.writer.constant(self.writer.resolve(ref))

    def block(self, statements: list[ir.Statement]) -> list[ast.stmt]:
        outer = self._locals.copy()
        with self.writer.apart() as lines:
            for statement in statements:
                self.statement(statement)
        self._locals = outer
        return lines

    def statement(self, node: ir.Statement) -> None:
        writer, at = self.writer, node.span.at
        match node:
            case ir.Assign():
                value = self.code(node.value)
                if isinstance(node.value, ir.Operation) and node.value.type == t.NUMBER:  # it can grow in a loop
                    value = self.call(at, operations.bounded, value)
                writer.assign(self._locals[node.name], value)
            case ir.Let():
                value, self._locals[node.name] = self.code(node.value), writer.fresh(node.name)
                writer.assign(self._locals[node.name], value)
            case ir.Store():
                self._locals[ir.OWNER] = owner = writer.named(self.code(node.owner), "owner")
                evaluate(
                    writer, self.call(at, writer.resolve(node.stat).store, _runtime(), owner, self.code(node.value))
                )
            case ir.Evaluate():
                evaluate(writer, self.code(node.expression))
            case ir.If():
                condition = self.code(node.condition)
                writer.lines.append(
                    ast.If(condition, self.block(node.then) or [ast.Pass()], self.block(node.otherwise))
                )
            case ir.For():
                self.loop(at, node.name, node.source, lambda _: writer.lines.extend(self.block(node.body)))
            case ir.Emit():
                self.emit(at, writer.resolve(node.event), self.in_order(node.arguments))
            case ir.Queue():
                arguments = ast.Tuple(self.in_order(node.arguments), LOAD)
                evaluate(writer, self.method(at, "enqueue", self.linked(node.procedure), arguments))
            case ir.Apply() | ir.Remove():
                evaluate(writer, self.status(node))
            case ir.Say():  # a line is built only when someone listens
                with writer.block("if runtime.listening:"):
                    evaluate(writer, self.method(at, "begin_saying"))
                    evaluate(writer, self.method(at, "say", self.code(node.text)))
            case _:
                writer.add("return True")

    def emit(self, at: int, hook: Hook, arguments: list[ast.expr]) -> None:
        """An event with no script or cue of its own costs only its step, until something hears it."""
        writer = self.writer
        if hook.default or hook.cues:
            evaluate(writer, self.call(at, hook.run, _runtime(), *arguments))
            return
        parts = {"hook": hook, "deepest": limits.EVENT_DEPTH, "given": [*map(writer.kept, arguments)]}
        lines = writer.add(
            """
            if hook in runtime.heard or runtime.depth >= deepest: emit(runtime, *given)
            else: runtime.fuel -= 1
            """,
            emit=hook.run,
            **parts,
        )
        self.at(at, lines[0])

    def loop(
        self,
        at: int,
        name: str,
        source: ir.Expression,
        write_body: Callable[[ast.Name], object],
        start: str = "",
        **parts: Any,
    ) -> ast.expr:
        """Writes `start` and then a loop, and returns what it goes through."""
        writer, items, before, outer = self.writer, self.code(source), self._nodes, self._locals.copy()
        self._locals[name] = item = writer.fresh(name)
        writer.nesting += 1
        with writer.apart() as lines:
            write_body(item)
        writer.nesting -= 1
        self._locals = outer
        steps_each = self.cost_since(before) + taken_out(lines)
        items = self.pay_for_each(at, items, steps_each, is_list=_is_surely_a_list(source))
        writer.add(start, **parts)
        writer.lines.append(self.at(at, ast.For(ast.Name(item.id, STORE), items, lines or [ast.Pass()], [])))
        return items

    def status(self, node: ir.Apply | ir.Remove) -> ast.expr:
        at, parts = node.span.at, [node.status, node.bearers]
        parts += [*filter(None, [node.duration]), *node.values] if isinstance(node, ir.Apply) else []
        status, bearers, *rest = map(self.writer.kept, self.in_order(parts))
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
            case ir.Local():
                return ast.Name(self._locals[node.name].id, LOAD)
            case ir.Literal():
                return ast.Constant(node.value)
            case ir.Global():
                return self.at(at, _of_runtime(node.name))
            case ir.Symbol():
                return self.linked(node.ref)
            case ir.ReadStat():
                return self.read_stat(node)
            case ir.Call():
                return self.invoke(node)
            case ir.Operation(operator="and" | "or"):
                return self.logic(node.operator, *node.operands)
            case ir.Operation():
                return self.at(at, self.operation(node))
            case ir.Member(name="name") if node.owner.type == t.THING:
                return self.method(at, "name_of", self.code(node.owner))
            case ir.Member():
                return self.at(at, ast.Attribute(self.code(node.owner), node.name, LOAD))
            case ir.ReadApplied():
                return self.read_applied(node)
            case ir.Convert(value=value) if value.type in _CONVERSIONS:
                return self.at(node.span.start, ast.Attribute(self.code(value), _CONVERSIONS[value.type], LOAD))
            case ir.Convert(value=value):
                return self.call(at, operations.just, self.code(value)) if node.type == t.RANGE else self.code(value)
            case ir.UpTo():
                arguments = [*self.in_order(node.arguments), ast.Constant(node.stage)]
                return self.call(at, self.writer.resolve(node.hook).up_to, _runtime(), *arguments)
            case ir.Text():
                parts = self.in_order(node.parts, lambda index: self.text_part(node.parts[index]))
                return self.call(at, operations.fill, *parts)
            case ir.Plural():
                return self.call(at, operations.plural, self.code(node.count), *map(ast.Constant, node.forms))
            case ir.Items():
                return ast.Tuple(self.in_order(node.items), LOAD)
            case ir.Select():
                return self.select(node)
        assert isinstance(node, ir.Conditional)
        return self.conditional(node)

    def conditional(self, node: ir.Conditional) -> ast.expr:
        writer, condition = self.writer, self.code(node.condition)
        name = writer.fresh()
        with writer.apart() as then:
            writer.assign(name, self.code(node.then))
        with writer.apart() as otherwise:
            writer.assign(name, self.code(node.otherwise))
        writer.lines.append(ast.If(condition, then, otherwise))
        return name

    def text_part(self, node: ir.Expression) -> ast.expr:
        """A thing's name may be a formula, which needs the runtime."""
        item, value = node.type, self.code(node)
        while item.item:
            item = item.item
        return self.method(node.span.at, "names_of", value) if item == t.THING else value

    def read_stat(self, node: ir.ReadStat) -> ast.expr:
        """A stat that no effect modifies is read straight from its slot."""
        stat, owner, at = self.writer.resolve(node.stat), self.code(node.owner), node.span.at
        if node.owner.type == t.THING and _is_modified(stat):
            return self.read(at, stat.hook.run, owner)
        if node.owner.type == t.ACTION and stat.is_of_actors:
            return self.call(at, stat.of_action, _runtime(), owner)
        if node.owner.type == t.THING and _is_modified(stat.maximum):  # the maximum may have fallen below it
            owner = self.writer.named(owner)
            capped = self.read(at, stat.capped, owner)
            return ast.IfExp(_of_runtime("maxima_moved"), capped, self.at(at, _slot(owner, stat)))
        return self.at(at, _slot(owner, stat))

    def read_applied(self, node: ir.ReadApplied) -> ast.expr:
        stat = self.writer.resolve(node.stat)
        bearer, status = map(self.writer.named, self.in_order([node.bearer, node.status]))
        own = self.method(node.span.at, "as_applied", bearer, status, self.writer.constant(stat))
        return self.at(node.span.at, ast.IfExp(_of_runtime("has_status_values"), own, _slot(status, stat)))

    def in_order(
        self, nodes: Sequence[ir.Expression], write: Callable[[int], ast.expr] | None = None
    ) -> list[ast.expr]:
        """Lowers expressions, keeping left-to-right evaluation even if a later one emits statements of its own."""
        values: list[ast.expr] = []
        for index, node in enumerate(nodes):
            with self.writer.apart() as lines:
                value = write(index) if write else self.code(node)
            if lines:
                values = [self.writer.kept(earlier) for earlier in values]
                self.writer.lines += lines
            values.append(value)
        return values

    def invoke(self, node: ir.Call) -> ast.expr:
        at, callee = node.span.at, self.writer.resolve(node.callee)
        match node:
            case ir.Call(
                callee=("built-in", "count" | "any" as name), arguments=[ir.Select(operator="where") as items]
            ):
                return self.count_where(items, name == "any")
            case ir.Call(callee=("built-in", "any"), arguments=[items]) if _is_surely_a_list(items):
                return ast.UnaryOp(ast.Not(), ast.UnaryOp(ast.Not(), self.code(items)))
            case ir.Call(callee=("built-in", "first"), arguments=[ir.Call(callee=("built-in", "path"), arguments=[])]):
                self._nodes += 1
                return self.at(at, self.writer.expression("(runtime.only_grid or runtime.grid).start"))
            case ir.Call(callee=("built-in", "first"), arguments=[ir.Select(operator="where") as items]) if is_free(
                items.body
            ):
                return self.first_where(items)
            case ir.Call(callee=("built-in", "sum"), arguments=[ir.Select(operator="giving") as items]):
                return self.sum_of(at, items)
            case ir.Call(callee=("built-in", name)):
                arguments = self.in_order(node.arguments, lambda index: self.argument(node, index))
                given = [*[_runtime()] * callee.takes_runtime, *[ast.Constant(node.roll)] * bool(node.roll)]
                return self.call(at, callee.run, *given, *arguments, builtin=name)
            case ir.Call(callee=("value", _)):
                by_identity = all(each.type in _MEMO_KEYS for each in node.arguments)
                return self.read(at, callee.run, *self.in_order(node.arguments), by_identity=by_identity)
            case ir.Call(callee=("action", _)):
                return self.call(at, callee.intent, *self.in_order(node.arguments))
        writer, arguments = self.writer, self.in_order(node.arguments)
        if not self._recalls(node, callee):
            return self.run(writer, callee, arguments, self._origin(at), node.callee.id)
        return self.at(at, recalled(writer, writer.constant(callee, f"function_{node.callee.id}"), arguments))

    def read(self, at: int, function: Function, *arguments: ast.expr, by_identity: bool = True) -> ast.expr:
        """Calls one of the engine's functions that go through modifiers."""
        if self.writer.may_recall and by_identity:
            return self.at(at, recalled(self.writer, self.writer.constant(function), arguments))
        return self.call(at, function, _runtime(), *arguments)

    def _recalls(self, node: ir.Call, function: Function) -> bool:
        """Whether a thinking bot should remember the call's result: it can, and looking it up is quicker."""
        if not (self.writer.may_recall and node.purity == Purity.READS and is_script(function)):
            return False
        script = script_of(function)
        is_dear = len(script.nodes) > _MOST_INLINED or any(map(_is_dear, script.nodes))
        return is_dear and all(each.type in _MEMO_KEYS for each in node.arguments)

    def argument(self, node: ir.Call, index: int) -> ast.expr:
        builtin, argument = self.writer.resolve(node.callee), node.arguments[index]
        parameter = builtin.signature.parameters[index]
        if parameter.deferred:
            name, callers, self._callers = self.writer.fresh("later"), self._callers, ()  # it has a frame of its own
            with self.writer.block("def later():") as function:
                function.name = name.id
                self.writer.lines.append(self.at(0, ast.Return(self.code(argument))))
            self._callers = callers
            return name
        value = self.code(argument)
        return self.pay_for_each(node.span.at, value, 1) if builtin.scans and parameter.type.item else value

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
            case ".." if (low := _small_integer(left)) is not None and (high := _small_integer(right)) is not None:
                return self.writer.constant(operations.span(low, high))
            case "*" | "..":
                return self.call(at, operations.multiply if operator == "*" else operations.span, left, right)
            case "in" if types[1].item == t.NUMBER:
                return self.call(at, operations.among, left, right)
            case "in":
                return _compare(left, ast.In(), right)
            case "is" if isinstance(right, ast.Constant):
                return self.writer.expression("a is not None and tag in a.tags", a=self.writer.named(left), tag=right)
            case "is":
                return self.call(at, operations.is_tagged, left, right)
            case "==" | "!=" if types == [t.NUMBER] * 2:
                is_zero = isinstance(right, ast.Constant) and right.value == 0
                same = (
                    self.call(at, operations.is_zero, left)
                    if is_zero
                    else self.call(at, operations.same_number, left, right)
                )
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
        writer, first = self.writer, self.code(left)
        with writer.apart() as lines:
            second = self.code(right)
        if not lines:
            return ast.BoolOp(ast.And() if operator == "and" else ast.Or(), [first, second])
        writer.assign(name := writer.fresh("holds"), first)
        with writer.block("if holds:" if operator == "and" else "if not holds:", holds=name):
            writer.lines += lines
            writer.assign(name, second)
        return name

    def select(self, node: ir.Select) -> ast.expr:
        at, found = node.span.at, self.writer.fresh("found")
        each = "if body: found.append(it)" if node.operator == "where" else "found.append(body)"

        def write_body(item: ast.Name) -> None:
            self.writer.add(each, body=self.code(node.body), found=found, it=item)

        items = self.loop(at, "it", node.source, write_body, "found = []", found=found)
        return self.call(at, operations.ordered, items, found) if node.operator == "by" else found

    def count_where(self, node: ir.Select, is_any: bool) -> ast.expr:
        """`count` or `any` of a `where`, without making the list."""
        self._nodes += 1
        found = self.writer.fresh("found")
        each = "found += 1" if not is_any else "found = True; break" if is_free(node.body) else "found = True"

        def write_body(_: ast.Name) -> None:
            self.writer.add(f"if body: {each}", body=self.code(node.body), found=found)

        self.loop(node.span.at, "it", node.source, write_body, "found = False" if is_any else "found = 0", found=found)
        return found

    def first_where(self, node: ir.Select) -> ast.expr:
        self._nodes += 1
        found = self.writer.fresh("found")

        def write_body(item: ast.Name) -> None:
            self.writer.add("if body: found = it; break", body=self.code(node.body), found=found, it=item)

        self.loop(node.span.at, "it", node.source, write_body, "found = None", found=found)
        return found

    def sum_of(self, at: int, node: ir.Select) -> ast.expr:
        """`sum` of a `giving`, without making the list."""
        self._nodes += 1
        total = self.writer.fresh("total")

        def write_body(_: ast.Name) -> None:
            self.at(at, self.writer.add("total += body", body=self.code(node.body), total=total)[0])
            self.writer.lines.append(Charge(1))

        self.loop(node.span.at, "it", node.source, write_body, "total = 0", total=total)
        return self.call(at, operations.bounded, total)


def evaluate(writer: Writer, value: ast.expr) -> None:
    """Writes an expression whose value is not needed."""
    if not isinstance(value, ast.Constant | ast.Name):
        writer.lines.append(ast.Expr(value))
