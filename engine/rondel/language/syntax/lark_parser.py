"""Makes and runs Lark's parser. Lark's own cache is a pickle, which can run code, so the tables go as JSON."""

from __future__ import annotations

from functools import cache
from typing import Any

import lark
from lark.grammar import Rule
from lark.lexer import TerminalDef

from rondel.cache import cached
from rondel.language.syntax.builder import Builder
from rondel.language.syntax.errors import bad_character, bad_token
from rondel.language.syntax.line_breaks import LineBreaks
from rondel.language.syntax.nodes import GRAMMAR

_OPTIONS: dict[str, Any] = {"start": ["effect", "script", "formula"], "parser": "lalr", "lexer": "basic"}


def run_lark(text: str, start: str) -> Any:
    try:
        return _the_parser().parse(text, start)
    except lark.UnexpectedToken as error:
        raise bad_token(error, text, start) from None
    except lark.UnexpectedCharacters as error:
        raise bad_character(error.pos_in_stream or 0, text) from None


@cache
def _the_parser() -> lark.Lark:
    return make_parser()


def make_parser() -> lark.Lark:
    grammar = GRAMMAR.read_text(encoding="utf-8")
    inputs = repr((lark.__version__, grammar, _OPTIONS, LineBreaks.always_accept))
    tables = _with_number_keys(cached("parser-tables", inputs, lambda: _tables(grammar)))
    tables["data"]["options"] |= {"postlex": LineBreaks(), "transformer": Builder()}
    return lark.Lark.load(tables)


def _tables(grammar: str) -> dict[str, Any]:
    data, memo = lark.Lark(grammar, postlex=LineBreaks(), **_OPTIONS).memo_serialize([TerminalDef, Rule])
    return {"data": {**data, "options": {**data["options"], "postlex": None}}, "memo": memo}


def _with_number_keys(value: Any) -> Any:
    """JSON has made text of the numbers of states, tokens and rules."""
    if not isinstance(value, dict):
        return value
    return {int(key) if key.isdigit() else key: _with_number_keys(item) for key, item in value.items()}
