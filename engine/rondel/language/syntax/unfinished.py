"""Finishes a script that stops at an editor's cursor, so that the checker can say what belongs there."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from lark import Token, UnexpectedCharacters, UnexpectedToken

from rondel import limits
from rondel.language.syntax.lark_parser import parser
from rondel.language.syntax.nodes import ScriptSyntaxError
from rondel.language.syntax.parser import keywords, parse_formula, parse_template

# The first of these that the grammar accepts is always a step towards the end.
_ENDINGS = {
    "RPAR": ")",
    "RSQB": "]",
    "_LINE_END": "\nend",
    "THEN": " then",
    "DO": " do",
    "TO": " to",
    "FROM": " from",
    "STOP": " stop",
    "NUMBER": " 0",
    "ELSE": " else",
    "_NL": "\n",
    "LPAR": "(",
    "ASSIGN": " =",
    "IN": " in",
    "NAME": " it",
}
_MOST_LINES_SKIPPED = 5
_MOST_ENDINGS = 4 * limits.SCRIPT_DEPTH
_OPEN_PLACEHOLDER = re.compile(r"(?<!\{)(?:\{\{)*\{([^{}|]*)$")


class Finished(NamedTuple):
    text: str | None  # None if it cannot be made to parse
    keywords: frozenset[str] = frozenset()  # those that could stand in place of the last word


def finish(text: str, parse: Callable[[str], object]) -> Finished:
    """Makes `text` fit one of the parsers. A last name that cannot stand there and faulty lines are left out."""
    if parse is parse_template:
        return _finish_template(text)
    start = parse.__name__.removeprefix("parse_")
    for _ in range(_MOST_LINES_SKIPPED):
        try:
            return _finish_code(text, start)
        except UnexpectedCharacters as error:
            at = error.pos_in_stream or 0
            if text[at] in "\"'" and "\n" not in text[at:]:
                inner = _finish_template(text[at + 1 :])
                return inner._replace(text=inner.text and finish(text[: at + 1] + inner.text + text[at], parse).text)
        except UnexpectedToken as error:
            at = error.token.start_pos or 0
        except ScriptSyntaxError as error:
            at = error.at
        first, end = text.rfind("\n", 0, at) + 1, text.find("\n", at)
        if end < 0:
            break
        text = text[:first] + " " * (end - first) + text[end:]
    return Finished(None)


def _finish_template(text: str) -> Finished:
    if not (placeholder := _OPEN_PLACEHOLDER.search(text)):
        return Finished(text)
    inner = finish(placeholder[1], parse_formula)
    return inner._replace(text=inner.text and f"{text[: placeholder.start(1)]}{inner.text}}}")


def _finish_code(text: str, start: str) -> Finished:
    state: Any = parser().parse_interactive(text, start)  # Lark gives its methods no types
    accepted: set[str] = set()
    tokens = list(state.lexer_thread.lex(state.parser_state))
    last = tokens.pop() if tokens and tokens[-1].type == "NAME" and tokens[-1].end_pos == len(text) else None
    for token in tokens:
        if token.type == "_NL" and token is tokens[-1]:  # `else` and `end` take the place of the line break
            accepted = {each.removeprefix("_LINE_") for each in state.accepts() if each.startswith("_LINE_")}
            if "_NL" not in state.accepts():
                return Finished(None, frozenset(map(str.lower, accepted)))
        state.feed_token(token)
    if last:
        accepted |= state.accepts()
        if "NAME" in accepted:
            state.feed_token(last)
        else:
            text = text[: last.start_pos]
    words = {each.lstrip("_").lower() for each in accepted} & {*keywords(), "with"} if last else ()
    ending = _ending(state)
    return Finished(None if ending is None else text + ending, frozenset(words))


def _ending(state: Any) -> str | None:
    ending = ""
    for _ in range(_MOST_ENDINGS):
        accepted = state.accepts()
        if "$END" in accepted:
            return ending
        if (kind := next((each for each in _ENDINGS if each in accepted), None)) is None:
            break
        state.feed_token(Token(kind, _ENDINGS[kind].strip(), 0, end_pos=0))
        ending += _ENDINGS[kind]
    return None
