"""Runs Lark's parser. Lark's own cache is a pickle, which can run code, so the tables are built when first needed."""

from __future__ import annotations

from functools import cache
from typing import Any

import lark

from rondel.language.syntax.builder import Builder
from rondel.language.syntax.errors import bad_character, bad_token
from rondel.language.syntax.line_breaks import LineBreaks
from rondel.language.syntax.nodes import GRAMMAR


def run_lark(text: str, start: str) -> Any:
    try:
        return parser().parse(text, start)
    except lark.UnexpectedToken as error:
        raise bad_token(error, text, start) from None
    except lark.UnexpectedCharacters as error:
        raise bad_character(error.pos_in_stream or 0, text) from None


@cache
def parser() -> lark.Lark:
    grammar, starts = GRAMMAR.read_text(encoding="utf-8"), ["effect", "script", "formula"]
    return lark.Lark(grammar, start=starts, parser="lalr", lexer="basic", postlex=LineBreaks(), transformer=Builder())
