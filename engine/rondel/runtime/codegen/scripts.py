"""Writes scripts, as functions of their own or inside the engine's."""

from __future__ import annotations

import ast

from rondel.language import ir
from rondel.rules.model import Function
from rondel.runtime.codegen.lowering import Lowering
from rondel.runtime.codegen.translating import TranslatingLowering
from rondel.runtime.codegen.writer import Writer


def write_script(writer: Writer, script: ir.Script) -> None:
    writer.may_recall = script.result is not None
    names = [writer.parameter(parameter.name) for parameter in script.parameters]
    result = _lowering(writer)(writer, script, names).write()
    writer.lines.append(ast.Return(result))


def run(writer: Writer, function: Function, *arguments: ast.expr) -> ast.expr:
    """Writes a use of a script. Its result must go into the next line that is written."""
    return _lowering(writer).run(writer, function, arguments)


def _lowering(writer: Writer) -> type[Lowering]:
    return TranslatingLowering if writer.words else Lowering
