"""Reads the codex's tabs: lists of kinds or statuses that the player discovers."""

from __future__ import annotations

from typing import Any, NamedTuple

from rondel.language import types as t
from rondel.language.checker.scope import ScriptContext
from rondel.rules.model import Function
from rondel.rules.reader import Reader

_IN_CODEX = ScriptContext(role="A codex tab")


class CodexTab(NamedTuple):
    name: str
    of: Function
    known: Function | None  # this and `hint` take one of the list as `it`
    hint: Function | None
    hides_names: bool
    shows_loot: bool


def read_codex_tab(reader: Reader) -> CodexTab | None:
    node = reader.entry.node
    if (written := node.scalar("of")) is None:
        return None
    listing: Any
    item, listing = reader.listing(written, _IN_CODEX)
    if item not in (t.KIND, t.STATUS, t.FAULTY):
        message = f"A codex tab lists kinds or statuses, and this is {t.list_of(item).with_article}."
        reader.report.error("wrong-type", written.place, message, "Write kinds(TAG) or statuses(TAG).")
        item = t.FAULTY
    context = _IN_CODEX.given(it=item)
    known, hint = reader.formula(node.scalar("known"), t.FLAG, context), reader.template(node.scalar("hint"), context)
    return CodexTab(
        reader.entry.name, listing, known, hint, node.value("hide_name", True), node.value("show_loot", True)
    )
