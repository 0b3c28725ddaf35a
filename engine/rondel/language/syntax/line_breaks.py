"""Decides which line breaks end a statement, so that long lines can be wrapped freely."""

from __future__ import annotations

from collections.abc import Iterator

from lark import Token
from lark.lark import PostLex

_JOINS_BOTH_SIDES = {"and", "or", "where", "by", "giving", "when", "to", "at", "+", "*", "/"}
_CANNOT_END_A_LINE = _JOINS_BOTH_SIDES | {"-", "=", "+=", "-=", "==", "!=", "<", "<=", ">", ">=", "in", "not"}
_CANNOT_START_A_LINE = _JOINS_BOTH_SIDES | {"do", "then", "-"}
_ENDS_A_VALUE = {"NAME", "NUMBER", "TEXT", "RPAR", "RSQB", "TRUE", "FALSE", "NONE"}


class LineBreaks(PostLex):
    always_accept = ("_NL", "_END")

    def process(self, stream: Iterator[Token]) -> Iterator[Token]:
        depth = 0
        previous: Token | None = None
        pending: Token | None = None
        for token in stream:
            if token.type == "_NL":
                if previous and not depth and (previous.type == "NAME" or previous not in _CANNOT_END_A_LINE):
                    pending = pending or token
                continue
            if previous == "." and token.isidentifier():
                token = token.update(type="NAME")
            elif token == "with" and not pending and previous and previous.type in _ENDS_A_VALUE:
                token = token.update(type="_WITH")  # no name can stand here, so `with` stays free as an id
            elif pending and token in ("else", "end"):
                token = token.update(type=f"_LINE_{token.upper()}")
            elif token.type == "_END":
                continue  # a one-line body needs no `end`, and one written there does no harm
            elif pending and token not in _CANNOT_START_A_LINE:
                yield pending
            depth += (token in ("(", "[")) - (token in (")", "]"))
            previous, pending = token, None
            yield token
