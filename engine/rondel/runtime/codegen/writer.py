"""Builds the `ast` of one Python function, from templates that read like the code that they make.

Only the engine's own templates are ever parsed. What a pack wrote gets in as nodes, and never as source text.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from textwrap import dedent, indent
from typing import Any, TypeVar

from rondel.language.signatures import Ref
from rondel.rules.model import Function, Hook, Named, Procedure, Stat
from rondel.runtime.codegen.charges import Charge, merged
from rondel.source.nodes import Scalar
from rondel.source.wording import Words

Resolve = Callable[[Ref], Any]
Origin = tuple[tuple[Scalar, int], ...]  # a script and an offset in it, then the same for each caller written around it
N = TypeVar("N", bound=ast.AST)
LOAD, STORE = ast.Load(), ast.Store()
_WITH_LINES = (ast.expr, ast.stmt, ast.arguments, ast.arg)


class Writer:
    """A template's own variables are in lower case, `fresh` ones end in a number, and constants are in capitals."""

    def __init__(self, resolve: Resolve, words: Words | None, shared: Callable[..., Function]) -> None:
        self.resolve, self.words, self.shared = resolve, words, shared
        self.parameters = ["runtime"]
        self.lines: list[ast.stmt] = []  # of the block being written
        self.constants: dict[str, object] = {}
        self.origins: list[Origin] = [()]  # by line number, from 1, which stands for the engine's own lines
        self.nesting = 0  # of loops and `try`, which Python limits
        self.inlined = 0  # the size of the scripts written out so far
        self.may_recall = False  # whether a bot may be thinking, and so its memo may hold a result
        self._taken: set[str] = set()
        self._constant_names: dict[int, str] = {}

    def takes(self, *names: str) -> None:
        """Adds parameters that templates use by name."""
        self.parameters += names

    def parameter(self, hint: str) -> ast.Name:
        name = self.fresh(hint)
        self.parameters.append(name.id)
        return name

    def fresh(self, hint: str = "value") -> ast.Name:
        name = f"{hint}_{len(self._taken)}"
        self._taken.add(name := name + "_" * (name in self._taken))
        return ast.Name(name, LOAD)

    def constant(self, value: object, hint: str = "") -> ast.expr:
        if value is None or isinstance(value, int | float) or type(value) is str:
            return ast.Constant(value)
        if id(value) not in self._constant_names:
            name = re.sub(r"\W", "_", hint or _name_for(value)).strip("_").upper()
            while name in self._taken:
                name += "_"
            self._taken.add(name)
            self._constant_names[id(value)], self.constants[name] = name, value
        return ast.Name(self._constant_names[id(value)], LOAD)

    def located(self, node: N, origin: Origin) -> N:
        """Line numbers stand for origins, so finding the place of a failure costs nothing until one happens."""
        self.origins.append(origin)
        vars(node)["lineno"] = len(self.origins)
        return node

    def expression(self, template: str, /, **parts: Any) -> ast.expr:
        filled: ast.expr = self._filled(_parsed(template)[0].value, parts)
        return filled

    def add(self, template: str, /, **parts: Any) -> list[ast.stmt]:
        """Writes statements. Each name in `parts` stands for a node, a list of nodes after `*`, or any constant."""
        statements: list[ast.stmt] = self._filled(_parsed(template), parts)
        self.lines += statements
        return statements

    @contextmanager
    def block(self, header: str, /, **parts: Any) -> Iterator[Any]:
        """Writes an `if`, `for`, `while` or `def`, whose body is what is written meanwhile."""
        statement: Any = self.add(f"{header} pass", **parts)[0]
        is_loop = not isinstance(statement, ast.If)
        self.nesting += is_loop
        with self.apart() as body:
            yield statement
        self.nesting -= is_loop
        statement.body = body or statement.body

    @contextmanager
    def apart(self) -> Iterator[list[ast.stmt]]:
        """Collects the lines written meanwhile, for the caller to place."""
        outer, self.lines = self.lines, []
        yield self.lines
        self.lines = outer

    def assign(self, name: ast.Name, value: ast.expr) -> None:
        self.lines.append(ast.Assign([ast.Name(name.id, STORE)], value))

    def named(self, value: ast.expr, hint: str = "value") -> ast.Name:
        """Evaluates a value into a variable now, so that it can be read later or twice."""
        if isinstance(value, ast.Name):
            return value
        self.assign(name := self.fresh(hint), value)
        return name

    def kept(self, value: ast.expr) -> ast.expr:
        return value if isinstance(value, ast.Constant) else self.named(value)

    def definition(self, name: str) -> ast.Module:
        function = _parsed.__wrapped__("def f(): pass")[0]
        function.name, function.body = name, self._with_payments(self.lines) or function.body
        function.args.args = [ast.arg(parameter) for parameter in self.parameters]
        _number_lines(function, 1)
        return ast.Module([function], [])

    def _with_payments(self, lines: list[ast.stmt]) -> list[ast.stmt]:
        done: list[ast.stmt] = []
        for line in merged(lines):
            if isinstance(line, ast.If | ast.For | ast.While | ast.Try | ast.FunctionDef):
                line.body = self._with_payments(line.body) or [ast.Pass()]
            if isinstance(line, ast.If):
                line.orelse = self._with_payments(line.orelse)
            done += self._payment(line) if isinstance(line, Charge) else [line]
        return done

    def _payment(self, charge: Charge) -> list[ast.stmt]:
        """Writes `Runtime.spend` out. The real method is called only to raise when the budget runs out."""
        terms = ["len(items)" + " * each" * (charge.steps_each > 1)] * bool(charge.items) + ["steps"] * bool(
            charge.steps
        )
        template = f"runtime.fuel -= {' + '.join(terms)}\nif runtime.fuel < 0: runtime.spend(0)"
        if charge.is_list and not charge.steps:  # most lists are empty
            template = f"if items:\n{indent(template, ' ')}"
        parts = {"items": charge.items, "each": charge.steps_each, "steps": charge.steps}
        lines: list[ast.stmt] = self._filled(_parsed(template), parts)
        for line in lines if hasattr(charge, "lineno") else ():
            line.lineno = charge.lineno
        return lines

    def _filled(self, node: Any, parts: dict[str, Any]) -> Any:
        class_ = type(node)
        if class_ is ast.Name:
            if node.id not in parts:
                return ast.Name(node.id, node.ctx)
            part = parts[node.id]
            if isinstance(part, ast.Name):
                return ast.Name(part.id, node.ctx)
            return part if isinstance(part, ast.AST) else self.constant(part)
        if class_ is list:
            items: list[Any] = []
            for item in node:
                if type(item) is ast.Starred and type(spliced := parts.get(getattr(item.value, "id", ""))) is list:
                    items += [ast.Name(name.id, item.ctx) if type(name) is ast.Name else name for name in spliced]
                else:
                    items.append(self._filled(item, parts))
            return items
        if not getattr(class_, "_fields", None):
            return node
        return class_(*[self._filled(getattr(node, field), parts) for field in class_._fields])


def call(function: ast.expr, *arguments: ast.expr) -> ast.expr:
    return ast.Call(function, list(arguments), [])


@cache
def _parsed(template: str) -> Any:
    return ast.parse(dedent(template)).body


def _name_for(value: object) -> str:
    if isinstance(value, Named | Procedure):
        return f"{type(value).__name__}_{value.id}"
    if isinstance(value, Stat | Hook):
        return f"{type(value).__name__}_{value.name}"
    return getattr(value, "__name__", type(value).__name__)


def _number_lines(node: ast.AST, line: int) -> None:
    """Gives each node that has no line its parent's, like `ast.fix_missing_locations`, which is much slower."""
    fields = vars(node)
    line = fields.get("lineno", line)
    for value in fields.values():
        for child in value if type(value) is list else (value,):
            if isinstance(child, _WITH_LINES):
                _number_lines(child, line)
    fields.update(lineno=line, end_lineno=line, col_offset=0, end_col_offset=0)
