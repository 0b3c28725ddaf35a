"""Gives each word of a script, and each id in YAML, the role that an editor colours it by."""

from __future__ import annotations

import re
from collections.abc import Iterator

from rondel.language.syntax.parser import keywords
from rondel.source.spans import Place
from rondel.source.wording import PLACEHOLDER
from rondel_tools.lsp.ide.describing import FORMS
from rondel_tools.lsp.ide.occurrences import FileIndex

_TOKEN = re.compile(
    r"""(?P<comment>\#[^\n]*) | (?P<string>"[^"\n]*"|'[^'\n]*')
    | (?P<name>[A-Za-z_]\w*) | (?P<number>\d+(?:\.\d+)?(?:[eE]\d+)?%?) | (?P<operator>[-+*/=<>!.,()\[\]]+)""",
    re.VERBOSE,
)
_Token = tuple[int, int, str]  # offsets into a script, and a role


def highlights(index: FileIndex) -> list[tuple[Place, str]]:
    """In order, each on one line. A role is a namespace, or comment, string, keyword, name, number or operator."""
    found: dict[tuple[int, int], tuple[Place, str]] = {}
    for node, is_text in index.scripts:
        places = index.letter_places(node)
        for start, end, role in _of_text(node.text, 0, "") if is_text else _of_code(node.text, 0):
            by_line: dict[int, Place] = {}
            for place in filter(None, map(places.get, range(start, end))):
                by_line[place.line] = by_line.get(place.line, place).to(place)
            found |= {place.start: (place, role) for place in by_line.values()}
    found |= {each.place.start: (each.place, each.ref.namespace) for each in index.all}
    in_order: list[tuple[Place, str]] = []
    for _, (place, role) in sorted(found.items()):
        if not in_order or in_order[-1][0].end <= place.start:
            in_order.append((place, role))
    return in_order


def _of_code(code: str, offset: int) -> Iterator[_Token]:
    for match in _TOKEN.finditer(code):
        role, is_member = (
            match.lastgroup or "",
            code.endswith(".", 0, match.start()) and not code.endswith("..", 0, match.start()),
        )
        if role == "string":
            yield from _of_text(match[0], offset + match.start(), role)
        else:
            is_keyword = (match[0] in keywords() or match[0] in FORMS or match[0] == "with") and not is_member
            yield offset + match.start(), offset + match.end(), "keyword" if is_keyword else role


def _of_text(text: str, offset: int, role: str) -> Iterator[_Token]:
    """`role` is that of what lies outside the braces, or "" to leave that to the editor."""
    done = 0
    for match in PLACEHOLDER.finditer(text):
        if group := next((each for each in ("formula", "count") if match[each] is not None), None):
            yield from [(offset + done, offset + match.start(group), role)] * bool(role)
            yield from _of_code(match[group], offset + match.start(group))
            done = match.end(group)
    yield from [(offset + done, offset + len(text), role)] * bool(role)
