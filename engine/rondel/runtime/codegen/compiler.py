"""Turns a checked script into a Python function of the game and the script's parameters.

The code is built as an `ast`, never as source, and runs with no builtins. Its line numbers are offsets into the
script's text, so finding the place of a failure costs nothing until one happens.
"""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator, Sequence
from types import CodeType, FunctionType, TracebackType
from typing import Any

from rondel.language import checked as c
from rondel.language.vocabulary import Function
from rondel.runtime.codegen.lowering import lower
from rondel.source.diagnostics import Place

_FILENAME = "<rondel script>"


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
    definition, constants = lower(steps, parameters, metered)
    module = compile(ast.fix_missing_locations(ast.Module([definition], [])), _FILENAME, "exec")
    return next(constant for constant in module.co_consts if isinstance(constant, CodeType)), constants


def script_places(traceback: TracebackType | None) -> Iterator[Place]:
    """Where each script stood when an exception passed through it, outermost first."""
    while traceback:
        if traceback.tb_frame.f_code.co_filename == _FILENAME:
            yield traceback.tb_frame.f_globals["locate"](traceback.tb_lineno - 1)
        traceback = traceback.tb_next
