"""Text to syntax. Raises ScriptSyntaxError, in plain words."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from rondel import limits
from rondel.language.syntax import nodes as s
from rondel.language.syntax.nodes import ScriptSyntaxError
from rondel.source.wording import PLACEHOLDER, forms_in


@cache
def keywords() -> frozenset[str]:
    return frozenset(re.findall(r'(?<!\w)"([a-z]+)"', s.GRAMMAR.read_text(encoding="utf-8")))


def parse_effect(text: str) -> s.Effect:
    effect: s.Effect = _parse(text, "effect")
    return effect


def parse_script(text: str) -> s.Script:
    script: s.Script = _parse(text, "script")
    return script


def parse_formula(text: str) -> s.Formula:
    formula: s.Formula = _parse(text, "formula")
    return formula


def parse_template(text: str) -> s.Formula:
    """Text for players, in which each {formula} is filled in."""
    return s.Formula([], s.Text(s.Span(0, len(text), 0, len(text)), list(_text_parts(text.rstrip(), 0))))


def _parse(text: str, start: str) -> Any:
    if len(text) > limits.SCRIPT_LENGTH:
        raise ScriptSyntaxError(
            0, f"This script is longer than {limits.SCRIPT_LENGTH:,} characters.", "Split it into functions."
        )
    # Slow to import, and a pack that was read before has no need of it.
    from rondel.language.syntax.lark_parser import run_lark

    parsed = run_lark(text, start)
    _finish(parsed, 0)
    return parsed


def _finish(node: Any, depth: int) -> None:
    """Refuses nesting that later passes could not recurse through, and parses the placeholders in texts."""
    if isinstance(node, list):
        for item in node:
            _finish(item, depth)
    elif depth > limits.SCRIPT_DEPTH and isinstance(node, s.Node):
        raise ScriptSyntaxError(
            node.span.at, f"This is nested more than {limits.SCRIPT_DEPTH} deep.", "Name its parts with let."
        )
    elif isinstance(node, s.Text):
        node.parts = list(_text_parts(str(node.parts[0]), node.span.at + 1))
    else:
        for field in getattr(node, "__struct_fields__", ()):
            if not isinstance(child := getattr(node, field), (int, str, s.Span)):
                _finish(child, depth + (not isinstance(child, s.Script | s.Formula)))


def _text_parts(text: str, start: int) -> Iterator[str | s.Expression | s.Plural]:
    done = 0
    for match in PLACEHOLDER.finditer(text):
        yield text[done : match.start()]
        done = match.end()
        if match["formula"] is not None:
            yield _formula_in(match, "formula", start)
        elif forms := forms_in(match):
            at, to = start + match.start(), start + match.end()
            if len(forms) != 2 or not match["count"].strip():
                message = "A plural has a number and two forms, for one and for any other number."
                raise ScriptSyntaxError(at, message, "Write it as {amount|card|cards}.")
            yield s.Plural(s.Span(at, to, at + 1, to), _formula_in(match, "count", start), forms)
        elif len(match[0]) == 2:
            yield match[0][0]
        else:
            raise ScriptSyntaxError(start + match.start(), "This brace has no partner.", "Double it to show a brace.")
    yield text[done:]


def _formula_in(placeholder: re.Match[str], group: str, start: int) -> s.Expression:
    # Padding keeps offsets true to the whole script.
    return parse_formula(" " * (start + placeholder.start(group)) + placeholder[group].replace("\n", " ")).result
