"""Reads the read-only columns that packs declare for the workbook."""

from __future__ import annotations

from typing import NamedTuple

from rondel.language import types as t
from rondel.language.checker.scope import ScriptContext
from rondel.language.signatures import Purity
from rondel.packs.sections import namespace_of, sections
from rondel.rules.model import Function
from rondel.rules.reader import Reader
from rondel.source.spelling import suggestion

_ROW_TYPES = {"kind": t.KIND, "action": t.ACTION, "status": t.STATUS}


class ComputedColumn(NamedTuple):
    sheets: tuple[str, ...]
    when: Function | None
    value: Function


def read_column(reader: Reader) -> ComputedColumn | None:
    node = reader.entry.node
    sheets = node.scalars("sheet")
    first = namespace_of(sheets[0].text) if sheets else ""
    allowed = [name for name in sections() if namespace_of(name) in ([first] if first in _ROW_TYPES else _ROW_TYPES)]
    wrong = [sheet for sheet in sheets if sheet.text not in allowed]
    for sheet in wrong:
        message = f"'{sheet.text}' is not a sheet that can have this column."
        reader.report.error("bad-value", sheet.place, message, suggestion(sheet.text, allowed))
    if wrong or not sheets:
        return None
    # Each cell has a game of its own, so its formula may make things.
    context = ScriptContext().given(self=_ROW_TYPES[first])
    when = reader.formula(node.scalar("when"), t.FLAG, context)
    value = reader.formula(node.scalar("value"), None, context.allowing(Purity.WRITES))
    return ComputedColumn(tuple(sheet.text for sheet in sheets), when, value)
