"""The call that the cursor is in."""

from __future__ import annotations

from typing import NamedTuple

from rondel.language.signatures import Ref
from rondel_tools.lsp.ide.cursor import Cursor
from rondel_tools.lsp.ide.describing import about, call_form
from rondel_tools.lsp.ide.probing import probe

_CALLED = ("function", "value", "built-in", "action", "event", "procedure")


class CallHelp(NamedTuple):
    form: str
    parameters: list[tuple[int, int]]  # where each stands in the form
    active: int
    text: str  # Markdown


def call_help(cursor: Cursor) -> CallHelp | None:
    found = probe(cursor)
    if not (found and found.call and cursor.snapshot):
        return None
    (signature, argument), analysis = found.call, cursor.snapshot.analysis
    symbols = filter(None, (analysis.find(Ref(namespace, signature.name)) for namespace in _CALLED))
    text = next((about(analysis, each).text for each in symbols if analysis.signature(each) is signature), "")
    start, parameters = len(signature.name) + 1, []
    for written in str(signature)[start:-1].split(", ") if signature.parameters else ():
        parameters.append((start, start + len(written)))
        start += len(written) + 2
    return CallHelp(call_form(signature), parameters, argument, text)
