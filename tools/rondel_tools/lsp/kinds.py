"""How each of Rondel's sorts of name is shown in an editor: its colour, and its icons in lists."""

from __future__ import annotations

from typing import NamedTuple

from lsprotocol.types import CompletionItemKind as Item
from lsprotocol.types import SymbolKind as Outline


class Look(NamedTuple):
    token: str
    item: Item
    outline: Outline


_ID = Look("enumMember", Item.Reference, Outline.Object)
_LOOKS = {
    kind: look
    for kinds, look in {
        "kind": Look("class", Item.Class, Outline.Class),
        "tag|type": Look("type", Item.Interface, Outline.Interface),
        "status": Look("struct", Item.Struct, Outline.Struct),
        "stat|member|key": Look("property", Item.Property, Outline.Property),
        "event": Look("event", Item.Event, Outline.Event),
        "function|built-in|value|procedure": Look("function", Item.Function, Outline.Function),
        "action": Look("method", Item.Method, Outline.Method),
        "tuning value|setting": Look("variable", Item.Constant, Outline.Constant),
        "local|variable|name": Look("variable", Item.Variable, Outline.Variable),
        "parameter|given": Look("parameter", Item.Variable, Outline.Variable),
        "option|direction|choice": Look("enumMember", Item.EnumMember, Outline.EnumMember),
        "section|pack": Look("namespace", Item.Module, Outline.Namespace),
        "file": Look("string", Item.File, Outline.File),
        **{
            each: Look(each, Item.Keyword, Outline.Key)
            for each in ("keyword", "comment", "string", "number", "operator")
        },
    }.items()
    for kind in kinds.split("|")
}
TOKEN_TYPES = sorted({look.token for look in _LOOKS.values()})


def look_of(kind: str) -> Look:
    return _LOOKS.get(kind.partition(" of ")[0], _ID)
