"""Turns a checked script into a Python function of the runtime and the script's parameters.

The code is built as an `ast`, never as source, and runs with no builtins. Its line numbers are offsets into the
script's text, so finding the place of a failure costs nothing until one happens.
"""

from __future__ import annotations

import ast
from collections.abc import Callable
from types import CodeType, FunctionType, TracebackType
from typing import Any

from rondel.language import ir
from rondel.rules.model import Function
from rondel.runtime.codegen.lowering import Resolve, Writer, lower
from rondel.runtime.codegen.translating import TranslatingWriter
from rondel.source.spans import Place
from rondel.source.wording import Words

_FILENAME = "<rondel script>"


def compile_script(script: ir.Script, resolve: Resolve, words: Words | None = None) -> Function:
    """Most scripts never run, so the function compiles itself at its first call.

    It swaps its own code, which leaves no wrapper for later calls to pay for.
    """
    namespace: dict[str, object] = {"__builtins__": {}, "script": script}
    function = FunctionType(_first_call.__code__, namespace)

    def finished() -> Function:
        writer = TranslatingWriter(resolve, script.source, words) if words else Writer(resolve)
        definition, constants = lower(script, writer)
        module = compile(ast.fix_missing_locations(ast.Module([definition], [])), _FILENAME, "exec")
        function.__code__ = next(constant for constant in module.co_consts if isinstance(constant, CodeType))
        function.__kwdefaults__ = None
        namespace.update(constants)
        return function

    function.__kwdefaults__ = {"finished": finished}
    return function


def _first_call(*arguments: Any, finished: Callable[[], Function]) -> Any:
    return finished()(*arguments)


def script_of(function: Function) -> ir.Script:
    script: ir.Script = function.__globals__["script"]
    return script


def script_place(traceback: TracebackType) -> Place | None:
    """Returns the place in a script that a traceback frame was running, or None if it is not a script's."""
    if traceback.tb_frame.f_code.co_filename != _FILENAME:
        return None
    script: ir.Script = traceback.tb_frame.f_globals["script"]
    return script.source.place_at(traceback.tb_lineno - 1)
