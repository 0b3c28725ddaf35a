"""Writes scripts, as functions of their own or inside the engine's."""

from __future__ import annotations

import ast
from dataclasses import replace

from rondel.language import ir
from rondel.rules.model import Function
from rondel.runtime.codegen.compiler import script_of
from rondel.runtime.codegen.lowering import Lowering, is_free
from rondel.runtime.codegen.translating import TranslatingLowering
from rondel.runtime.codegen.writer import Writer


def write_script(writer: Writer, script: ir.Script) -> None:
    writer.may_recall = script.result is not None
    names = [writer.parameter(parameter.name) for parameter in script.parameters]
    result = write_in_place(writer, script, *names)
    writer.lines.append(ast.Return(result))


def run(writer: Writer, function: Function, *arguments: ast.expr) -> ast.expr:
    """Writes a use of a script. Its result must go into the next line that is written."""
    return _lowering(writer).run(writer, function, arguments)


def write_in_place(writer: Writer, script: ir.Script, *arguments: ast.Name) -> ast.expr:
    return _lowering(writer)(writer, script, arguments).write()


def guard_of(condition: Function) -> ir.Script | None:
    """A condition's first test, if it can neither fail nor cost a step, and so may be tried twice."""
    script = script_of(condition)
    test = script.result
    while isinstance(test, ir.Operation) and test.operator == "and":
        test = test.operands[0]
    return replace(script, result=test) if test and is_free(test) and not script.statements else None


def _lowering(writer: Writer) -> type[Lowering]:
    return TranslatingLowering if writer.words else Lowering
