"""Reads the checks that packs declare over kinds of thing."""

from __future__ import annotations

from typing import NamedTuple

from rondel.language import types as t
from rondel.language.checker.scope import ScriptContext
from rondel.packs.sections import sections
from rondel.rules.model import Function
from rondel.rules.reader import Reader

_CONTEXT = ScriptContext(role="A check").given(self=t.KIND, reachable=t.FLAG)


class Check(NamedTuple):
    when: Function | None
    that: Function
    warning: Function
    hint: Function | None


def read_check(reader: Reader) -> Check:
    node, of_sections = reader.entry.node, {schema.get("x-tag") for schema in sections().values()}
    reader.uses("tag", (tag for tag in node.scalars("of") if tag.text not in of_sections))  # a section may be empty
    reader.uses("stat", node.scalars("stats"))
    when, that = (reader.formula(node.scalar(key), t.FLAG, _CONTEXT) for key in ("when", "that"))
    return Check(when, that, *(reader.template(node.scalar(key), _CONTEXT) for key in ("warning", "hint")))
