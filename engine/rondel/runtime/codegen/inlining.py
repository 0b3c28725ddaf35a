"""Copies small Python functions into compiled scripts, where calling them would cost more than their work."""

from __future__ import annotations

import ast
import builtins
import inspect
import linecache
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from rondel.language.vocabulary import F, Function


def inlined(function: F) -> F:
    """Marks a function that ends in its only `return`, or in a call that gives nothing.

    It may not assign to a parameter, or have a default, a comprehension or an inner function.
    """
    # Read now, since the file may be replaced while the program runs. Without its source, it is simply called.
    if lines := linecache.getlines(function.__code__.co_filename):
        vars(function)["template"] = Template(function, lines)
    return function


def template_of(function: object) -> Template | None:
    return getattr(function, "template", None)


class Template:
    def __init__(self, function: Function, lines: list[str]) -> None:
        self._function, self._lines = function, lines

    @cached_property
    def _body(self) -> list[ast.stmt]:
        source = "".join(inspect.getblock(self._lines[self._function.__code__.co_firstlineno - 1 :]))
        (definition,) = ast.parse(source).body
        assert isinstance(definition, ast.FunctionDef)
        return definition.body[1:] if ast.get_docstring(definition) else definition.body

    def expand(
        self, arguments: Sequence[ast.expr], new_name: Callable[[], str], constant: Callable[[object], ast.expr]
    ) -> tuple[list[ast.stmt], ast.expr]:
        """The lines to run, and then the result. Each argument must be a name, since it may be read twice."""
        code, outer = self._function.__code__, self._function.__globals__
        given = dict(zip(code.co_varnames[: code.co_argcount], arguments, strict=True))
        own = {name: new_name() for name in code.co_varnames[code.co_argcount :]}

        def copy(node: Any) -> Any:
            match node:
                case ast.Name(name) if name in given:
                    return given[name]
                case ast.Name(name, context) if name in own:
                    return ast.Name(own[name], context)
                case ast.Name(name):
                    return constant(outer[name] if name in outer else getattr(builtins, name))
                case ast.AST():  # without its place, which becomes that of the call
                    return type(node)(**{field: copy(value) for field, value in ast.iter_fields(node)})
                case list():
                    return [copy(item) for item in node]
            return node

        *lines, last = copy(self._body)
        return lines, last.value
