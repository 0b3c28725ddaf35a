"""Which function serves each method of the protocol."""

from __future__ import annotations

import logging
from collections.abc import Callable
from typing import Any

from lsprotocol import types as lsp

from rondel_tools.lsp import lenses, rename, requests, server
from rondel_tools.lsp.kinds import TOKEN_TYPES
from rondel_tools.lsp.server import Server


def _code_actions(ls: Server, params: lsp.CodeActionParams) -> list[lsp.CodeAction | lsp.Command]:
    """A scenario's commands are here too, for editors that show no lenses."""
    here = (each for each in lenses.code_lenses(ls, params) if each.range.start.line == params.range.start.line)
    return [*requests.quick_fix_actions(ls, params), *(each.command for each in here if each.command)]


def _in_a_pause(handler: Callable[[Server, Any], Any]) -> Callable[..., Any]:
    """For what an editor asks by itself after each keystroke, which must not hold up a completion."""

    async def later(ls: Server, params: Any) -> Any:
        await ls.settled()
        return handler(ls, params)

    return later


_HANDLERS: dict[str, Callable[..., Any]] = {
    lsp.INITIALIZE: server.initialize,
    lsp.INITIALIZED: server.initialized,
    lsp.TEXT_DOCUMENT_DID_OPEN: server.did_edit,
    lsp.TEXT_DOCUMENT_DID_CHANGE: server.did_edit,
    lsp.TEXT_DOCUMENT_DID_CLOSE: server.did_close,
    lsp.TEXT_DOCUMENT_DID_SAVE: server.did_change_disk,
    lsp.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS: server.did_change_disk,
    lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES: server.did_change_files,
    lsp.TEXT_DOCUMENT_COMPLETION: requests.completion,
    lsp.TEXT_DOCUMENT_SIGNATURE_HELP: requests.signature_help,
    lsp.TEXT_DOCUMENT_HOVER: requests.hover,
    lsp.TEXT_DOCUMENT_DEFINITION: requests.definition,
    lsp.TEXT_DOCUMENT_REFERENCES: requests.references,
    lsp.TEXT_DOCUMENT_DOCUMENT_SYMBOL: requests.document_symbols,
    lsp.WORKSPACE_SYMBOL: requests.workspace_symbols,
    lsp.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL: _in_a_pause(requests.semantic_tokens),
    lsp.TEXT_DOCUMENT_CODE_ACTION: _code_actions,
    lsp.TEXT_DOCUMENT_CODE_LENS: _in_a_pause(lenses.code_lenses),
    lsp.TEXT_DOCUMENT_PREPARE_RENAME: rename.prepare_rename,
    lsp.TEXT_DOCUMENT_RENAME: rename.rename,
}
_OPTIONS = {
    lsp.TEXT_DOCUMENT_COMPLETION: lsp.CompletionOptions(trigger_characters=[".", "{", "[", "(", "#"]),
    lsp.TEXT_DOCUMENT_SIGNATURE_HELP: lsp.SignatureHelpOptions(trigger_characters=["(", ","]),
    lsp.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL: lsp.SemanticTokensLegend(TOKEN_TYPES, []),
}


def new_server() -> Server:
    logging.getLogger("pygls").setLevel(logging.ERROR)  # it warns of each cancellation that comes after the answer
    made = Server()
    for method, handler in _HANDLERS.items():
        made.feature(method, _OPTIONS.get(method))(handler)
    made.command(lenses.RUN)(lenses.run)
    made.command(lenses.PLAY)(lenses.play)
    return made
