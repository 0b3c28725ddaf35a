"""Turns a checked script into a Python function of the game and the script's parameters.

The code is built as an `ast`, never as source, and runs with no builtins. Its line numbers are offsets into the
script's text, so finding the place of a failure costs nothing until one happens.
"""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator, Sequence
from types import CodeType, FunctionType, TracebackType
from typing import Any, TypeVar

from rondel.diagnostics import Place
from rondel.language import checked as c
from rondel.language import operations
from rondel.language.vocabulary import Function

_FILENAME = "<rondel script>"
_NODES_PER_STEP = 8
_LOAD = ast.Load()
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
N = TypeVar("N", ast.expr, ast.stmt)


def compile_script(
    steps: list[c.Step], parameters: Sequence[str], locate: Callable[[int], Place], *, metered: bool = False
) -> Function:
    """`metered` charges each call to the game's budget; events and values are charged by the game itself.

    Most scripts that are checked never run, so the function compiles itself at its first call. It swaps its own code,
    which leaves no wrapper for later calls to pay for.
    """
    namespace: dict[str, object] = {"__builtins__": {}, "locate": locate}
    function = FunctionType(_first_call.__code__, namespace)

    def finished() -> Function:
        function.__code__, constants = _code_of(steps, parameters, metered)
        function.__kwdefaults__ = None
        namespace.update(constants)
        return function

    function.__kwdefaults__ = {"finished": finished}
    return function


def _first_call(*arguments: Any, finished: Callable[[], Function]) -> Any:
    return finished()(*arguments)


def _code_of(steps: list[c.Step], parameters: Sequence[str], metered: bool) -> tuple[CodeType, dict[str, object]]:
    compiler = _Compiler()
    body = compiler.block(steps)
    if metered:
        body.insert(0, ast.Expr(_on_game("spend", ast.Constant(1 + compiler.nodes // _NODES_PER_STEP))))
    fields: dict[str, Any] = {"decorator_list": [], "type_params": []}
    definition = ast.FunctionDef(name="script", args=_arguments("game", *map(_local, parameters)), body=body, **fields)
    module = compile(ast.fix_missing_locations(ast.Module([definition], [])), _FILENAME, "exec")
    return next(constant for constant in module.co_consts if isinstance(constant, CodeType)), compiler.constants


def script_places(traceback: TracebackType | None) -> Iterator[Place]:
    """Where each script stood when an exception passed through it, outermost first."""
    while traceback:
        if traceback.tb_frame.f_code.co_filename == _FILENAME:
            yield traceback.tb_frame.f_globals["locate"](traceback.tb_lineno - 1)
        traceback = traceback.tb_next


def _local(name: str) -> str:
    return f"local_{name}"


def _arguments(*names: str) -> ast.arguments:
    return ast.arguments(
        posonlyargs=[], args=[ast.arg(name) for name in names], kwonlyargs=[], kw_defaults=[], defaults=[]
    )


def _on_game(method: str, *arguments: ast.expr) -> ast.expr:
    return ast.Call(ast.Attribute(ast.Name("game", _LOAD), method, _LOAD), list(arguments), [])


def _located(node: N, at: int) -> N:
    node.lineno = node.end_lineno = at + 1
    node.col_offset = node.end_col_offset = 0
    return node


def _sort(items: Sequence[Any], key: Function) -> list[Any]:
    return sorted(items, key=key)


class _Compiler:
    def __init__(self) -> None:
        self.constants: dict[str, object] = {}
        self.nodes = 0

    def block(self, steps: list[c.Step]) -> list[ast.stmt]:
        return [self.step(step) for step in steps] or [ast.Pass()]

    def step(self, step: c.Step) -> ast.stmt:
        match step:
            case c.Bind(name, value):
                return ast.Assign([ast.Name(_local(name), ast.Store())], self.code(value))
            case c.Do(code):
                return ast.Expr(self.code(code))
            case c.If(condition, then, otherwise):
                return ast.If(self.code(condition), self.block(then), self.block(otherwise))
            case c.For(at, name, source, body):
                items, before = self.code(source), self.nodes
                lines = self.block(body)
                return _located(ast.For(ast.Name(_local(name), ast.Store()), self.walk(items, before), lines, []), at)
        assert isinstance(step, c.Return)
        return ast.Return(self.code(step.value))

    def walk(self, items: ast.expr, nodes_before_body: int) -> ast.expr:
        """Pays for a whole loop before it starts."""
        return _on_game("walk", items, ast.Constant(1 + (self.nodes - nodes_before_body) // _NODES_PER_STEP))

    def code(self, code: c.Code) -> ast.expr:
        self.nodes += 1
        match code:
            case c.Constant(value):
                return self.constant(value)
            case c.Local(name):
                return ast.Name(_local(name), _LOAD)
            case c.TheGame():
                return ast.Name("game", _LOAD)
            case c.Attribute(at, owner, name):
                return _located(ast.Attribute(self.code(owner), name, _LOAD), at)
            case c.Slot(at, owner, index):
                return _located(
                    ast.Subscript(ast.Attribute(self.code(owner), "slots", _LOAD), ast.Constant(index), _LOAD), at
                )
            case c.Invoke(at, c.Constant(operations.is_tagged), [c.Local() as subject, c.Constant(str() as tag)]):
                present = ast.Compare(self.code(subject), [ast.IsNot()], [ast.Constant(None)])
                tagged = ast.Compare(ast.Constant(tag), [ast.In()], [ast.Attribute(self.code(subject), "tags", _LOAD)])
                return ast.BoolOp(ast.And(), [present, tagged])
            case c.Invoke(at, function, arguments):
                return _located(ast.Call(self.code(function), [self.code(argument) for argument in arguments], []), at)
            case c.Operate(at, operator, operands):
                return _located(self.operate(operator, [self.code(operand) for operand in operands]), at)
            case c.Items(items):
                return ast.Tuple([self.code(item) for item in items], _LOAD)
            case c.Select():
                return _located(self.select(code), code.at)
            case c.Choice(condition, then, otherwise):
                return ast.IfExp(self.code(condition), self.code(then), self.code(otherwise))
        assert isinstance(code, c.Deferred)
        return ast.Lambda(_arguments(), self.code(code.body))

    def constant(self, value: object) -> ast.expr:
        if value is None or isinstance(value, int | float | str):
            return ast.Constant(value)
        name = f"constant_{len(self.constants)}"
        self.constants[name] = value
        return ast.Name(name, _LOAD)

    def operate(self, operator: str, operands: list[ast.expr]) -> ast.expr:
        if len(operands) == 1:
            return ast.UnaryOp(ast.Not() if operator == "not" else ast.USub(), operands[0])
        if operator in ("and", "or"):
            return ast.BoolOp(ast.And() if operator == "and" else ast.Or(), operands)
        if operator in _ARITHMETIC:
            return ast.BinOp(operands[0], _ARITHMETIC[operator], operands[1])
        return ast.Compare(operands[0], [_COMPARISONS[operator]], [operands[1]])

    def select(self, code: c.Select) -> ast.expr:
        items, before = self.code(code.source), self.nodes
        body, it = self.code(code.body), _local("it")
        items = self.walk(items, before)
        if code.operator == "by":
            return ast.Call(self.constant(_sort), [items, ast.Lambda(_arguments(it), body)], [])
        result, conditions = (ast.Name(it, _LOAD), [body]) if code.operator == "where" else (body, [])
        return ast.ListComp(result, [ast.comprehension(ast.Name(it, ast.Store()), items, conditions, 0)])
