"""Makes the Python functions that a game runs. Each takes the runtime first, and is compiled at its first call."""

from __future__ import annotations

import ast
from collections.abc import Callable
from types import CodeType, FunctionType, TracebackType
from typing import Any, NamedTuple

from rondel.language import ir
from rondel.rules.model import Function
from rondel.runtime.codegen.writer import Origin, Resolve, Writer
from rondel.source.spans import Place
from rondel.source.wording import Words

_FILENAME = "<rondel>"
_BUILTINS = {each.__name__: each for each in (len, sorted, float, int, round, list, reversed)}


class Compiler:
    def __init__(self, resolve: Resolve, words: Words | None) -> None:
        self._resolve, self._words = resolve, words
        self._shared: dict[tuple[object, ...], Function] = {}

    def function(self, name: str, write: Callable[..., None], *subject: Any) -> Function:
        """The function whose body is given by `write(writer, *subject)`.

        Most never run, so it is written only when called. It then swaps its own code, which leaves no wrapper.
        """
        namespace: dict[str, Any] = {"__builtins__": _BUILTINS, "subject": subject}
        function = FunctionType(_first_call.__code__, namespace, name)
        namespace["body"] = body = _Body(self, function, write)
        function.__kwdefaults__ = {"body": body}
        return function

    def writer(self) -> Writer:
        return Writer(self._resolve, self._words, self.shared)

    def shared(self, name: str, write: Callable[..., None], *subject: Any) -> Function:
        """As `function`, but made once for the same subject."""
        key = (write, *subject)
        if key not in self._shared:
            self._shared[key] = self.function(name, write, *subject)
        return self._shared[key]


class _Body(NamedTuple):
    """How to write a function. Linking makes thousands of these, and closures would be three times the garbage."""

    compiler: Compiler
    function: Any  # mypy would take a FunctionType here for a method
    write: Callable[..., None]

    def written(self) -> tuple[ast.Module, Writer]:
        self.write(writer := self.compiler.writer(), *self.function.__globals__["subject"])
        return writer.definition(self.function.__name__), writer

    def finished(self) -> Function:
        function: FunctionType = self.function
        definition, writer = self.written()
        module = compile(definition, _FILENAME, "exec")
        function.__globals__.update(writer.constants, origins=writer.origins)
        function.__code__ = next(constant for constant in module.co_consts if isinstance(constant, CodeType))
        function.__kwdefaults__ = None
        return function


def _first_call(*arguments: Any, body: _Body) -> Any:
    return body.finished()(*arguments)


def is_first_call(traceback: TracebackType) -> bool:
    """Whether a frame only compiled a function, and passed its arguments on."""
    return traceback.tb_frame.f_code is _first_call.__code__


def is_script(function: Function) -> bool:
    """False for a table, and for what the engine supplies."""
    return isinstance(getattr(function, "__globals__", {}).get("subject", [None])[0], ir.Script)


def script_of(function: Function) -> ir.Script:
    script: ir.Script = subject_of(function)
    return script


def subject_of(function: Function) -> Any:
    """What a function was generated for, such as a script, a hook or a stat."""
    return function.__globals__["subject"][0]


def source_of(function: Function) -> str:
    """A generated function as Python, for people to read."""
    return ast.unparse(function.__globals__["body"].written()[0])


def script_places(traceback: TracebackType) -> list[Place]:
    """Where a traceback's frame was in the scripts written out in it, innermost first. Empty in the engine's code."""
    if traceback.tb_frame.f_code.co_filename != _FILENAME:
        return []
    origin: Origin = traceback.tb_frame.f_globals["origins"][traceback.tb_lineno - 1]
    return [source.place_at(offset) for source, offset in origin]
