"""Answers a rename, says what else it changes, and offers the entry of `renamed` that saves need."""

from __future__ import annotations

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException

from rondel import RondelError
from rondel.packs.names import unqualified
from rondel.source.text import printable
from rondel_tools.lsp.ide import renaming
from rondel_tools.lsp.ide.buffers import path_of
from rondel_tools.lsp.ide.mending import source_of
from rondel_tools.lsp.requests import name_at
from rondel_tools.lsp.server import Server

_ADD, _SKIP = lsp.MessageActionItem("Add it"), lsp.MessageActionItem("No")


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except RondelError as error:
        raise JsonRpcException(printable(str(error)), lsp.LSPErrorCodes.RequestFailed) from None


def prepare_rename(ls: Server, params: lsp.PrepareRenameParams) -> lsp.Range | None:
    if (found := name_at(ls, params.text_document, params.position)) is None:
        return None
    with _refusals():
        renaming.check_renamable(*found)
    return ls.texts().range(found[1].place)


def rename(ls: Server, params: lsp.RenameParams) -> lsp.WorkspaceEdit | None:
    if (found := name_at(ls, params.text_document, params.position)) is None:
        return None
    (snapshot, name), new = found, params.new_name.strip()
    with _refusals():
        edits, notes, is_in_saves = renaming.rename(
            ls.host.projects[snapshot.folder], ls.host.buffers, snapshot, name, new
        )
    old, window = unqualified(name.ref.id), ls.client_capabilities.window
    if is_in_saves and window and window.show_message:
        question = " ".join([*notes, f"Old saves know it as '{old}'. Add '{old}: {new}' to the section 'renamed'?"])
        ask = lsp.ShowMessageRequestParams(
            lsp.MessageType.Warning if notes else lsp.MessageType.Info, question, [_ADD, _SKIP]
        )
        answered = partial(_add_entry, ls, path_of(name.place.source), old, new)
        asyncio.get_running_loop().call_soon(ls.window_show_message_request, ask, answered)  # once the edit is sent
        return ls.workspace_edit(edits)
    if is_in_saves and (entry := renaming.renamed_entry(name.place.source, old, new)):
        edits.append(entry)
        notes.append(f"'{old}: {new}' is added to the section 'renamed', for old saves.")
    if notes:
        ls.say(" ".join(notes), lsp.MessageType.Warning)
    return ls.workspace_edit(edits)


def _add_entry(ls: Server, path: Path, old: str, new: str, answer: lsp.MessageActionItem | None) -> None:
    if answer != _ADD:
        return
    if entry := renaming.renamed_entry(source_of(ls.host.buffers.get(path, ""), file=str(path)), old, new):
        ls.workspace_apply_edit(lsp.ApplyWorkspaceEditParams(ls.workspace_edit([entry]), "Keep old saves"))
    else:
        ls.say(
            f"{path.name} is closed or has an error, so add this yourself: renamed: {{{old}: {new}}}",
            lsp.MessageType.Warning,
        )
