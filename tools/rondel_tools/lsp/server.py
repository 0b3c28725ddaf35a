"""The server's state, and the notifications that keep it and the editor's diagnostics up to date."""

from __future__ import annotations

import asyncio
import logging
from pathlib import Path

from lsprotocol import types as lsp
from pygls.lsp.server import LanguageServer
from pygls.uris import from_fs_path, to_fs_path

from rondel import __version__
from rondel.garbage import collector_paused
from rondel.source.diagnostics import Diagnostic
from rondel.source.spans import Place
from rondel.source.text import printable
from rondel_tools.lsp.ide.buffers import path_of, real
from rondel_tools.lsp.ide.edits import Edit
from rondel_tools.lsp.ide.host import Host
from rondel_tools.lsp.positions import Texts

_PAUSE = 0.02  # seconds before a check, in which the request that came with a keystroke is answered
_SEVERITIES = {
    "error": lsp.DiagnosticSeverity.Error,
    "warning": lsp.DiagnosticSeverity.Warning,
    "note": lsp.DiagnosticSeverity.Information,
}


class Server(LanguageServer):
    def __init__(self) -> None:
        # Whole texts, because pygls lays a partial change on the wrong line after a form feed or a U+2028.
        super().__init__("rondel", __version__, lsp.TextDocumentSyncKind.Full)
        self.host = Host()
        self.shows_images = False
        self._uris: dict[Path, str] = {}  # of open files, as the editor spells them
        self._shown: set[str] = set()  # the files that have diagnostics
        self._edited: set[Path] = set()
        self._timer: asyncio.TimerHandle | None = None

    def texts(self) -> Texts:
        return Texts(self.host.buffers, self.workspace.position_codec)

    def uri_of(self, path: Path) -> str:
        """An editor knows a file by the way that it opened it, which may lead through a link."""
        opened = (Path(to_fs_path(each) or "") for each in self.workspace.folders)
        inside = (each / path.relative_to(real(each)) for each in opened if path.is_relative_to(real(each)))
        return self._uris.get(path) or from_fs_path(str(next(inside, path))) or ""

    def location(self, place: Place, texts: Texts) -> lsp.Location | None:
        """None for a file in a zip."""
        path = path_of(place.source)
        return lsp.Location(self.uri_of(path), texts.range(place)) if path in self._uris or path.is_file() else None

    def workspace_edit(self, edits: list[Edit]) -> lsp.WorkspaceEdit:
        texts, changes = self.texts(), dict[str, list[lsp.TextEdit]]()
        for edit in edits:
            changes.setdefault(self.uri_of(path_of(edit.source)), []).append(texts.of(edit.source).edit(edit))
        return lsp.WorkspaceEdit(changes=changes)

    def diagnostic(self, found: Diagnostic, texts: Texts) -> lsp.Diagnostic:
        related = ((note, self.location(place, texts)) for note, place in found.related)
        return lsp.Diagnostic(
            range=texts.range(found.place),
            message="\n".join(printable(each) for each in (found.message, found.hint) if each),
            severity=_SEVERITIES[found.severity],
            code=found.code,
            source="rondel",
            related_information=[lsp.DiagnosticRelatedInformation(at, printable(note)) for note, at in related if at],
        )

    def say(self, message: str, type_: lsp.MessageType = lsp.MessageType.Info) -> None:
        self.window_show_message(lsp.ShowMessageParams(type_, "\n".join(map(printable, message.split("\n")))))

    def edit(self, uri: str) -> None:
        if path := path_in(uri):
            self._uris[path] = uri
            self._edited.add(path)
            self.host.edit(path, self.workspace.get_text_document(uri).source)
            self.check_soon()

    def close(self, uri: str) -> None:
        if path := path_in(uri):
            self._uris.pop(path, None)
            self.host.close(path)
            self.check_soon()

    def reread_files(self) -> None:
        roots = [*self.workspace.folders, self.workspace.root_uri or ""]
        self.host.folders = set(filter(None, map(path_in, roots)))
        self.host.files_changed()
        self.check_soon()

    def check_soon(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(_PAUSE, self._check)

    async def settled(self) -> None:
        """Waits for the check that an edit has set off. Meanwhile keystrokes and cancellations are read."""
        while self._timer:
            await asyncio.sleep(_PAUSE)

    def _check(self) -> None:
        self._timer = None
        self._forget_notifications()
        try:
            self._publish()
        except Exception as error:  # pygls guards its handlers, but not a timer
            logging.getLogger(__name__).exception("The check failed.")
            self.say(f"Rondel could not check these files, which is a bug of its own: {error!r}", lsp.MessageType.Error)

    def _forget_notifications(self) -> None:
        """pygls 3.0 keeps a finished future for each keystroke, for good. A later version may have no such table."""
        futures = getattr(self.protocol, "_request_futures", {})
        for key in [key for key, future in futures.items() if future.done()]:
            del futures[key]

    @collector_paused()  # the garbage of a check can wait until its answer is sent
    def _publish(self) -> None:
        """A file that was edited always gets an answer, so that an editor can tell that it is up to date."""
        found, texts = {self.uri_of(path): each for path, each in self.host.diagnostics().items()}, self.texts()
        edited = {self.uri_of(path) for path in self._edited if self.host.project_of(path)}
        for uri in sorted({*found, *self._shown, *edited}):
            diagnostics = [self.diagnostic(each, texts) for each in found.get(uri, ())]
            version = self.workspace.get_text_document(uri).version
            self.text_document_publish_diagnostics(lsp.PublishDiagnosticsParams(uri, diagnostics, version))
        self._shown, self._edited = set(found), set()


def path_in(uri: str) -> Path | None:
    return real(path) if (path := to_fs_path(uri)) else None


def initialize(ls: Server, params: lsp.InitializeParams) -> None:
    options = params.initialization_options
    ls.shows_images = isinstance(options, dict) and bool(options.get("images"))


def initialized(ls: Server, _: lsp.InitializedParams) -> None:
    workspace = ls.client_capabilities.workspace
    if workspace and workspace.did_change_watched_files and workspace.did_change_watched_files.dynamic_registration:
        options = lsp.DidChangeWatchedFilesRegistrationOptions([lsp.FileSystemWatcher("**/*")])
        watch = lsp.Registration("files", lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
        ls.client_register_capability(lsp.RegistrationParams([watch]))
    ls.reread_files()


def did_edit(ls: Server, params: lsp.DidOpenTextDocumentParams | lsp.DidChangeTextDocumentParams) -> None:
    ls.edit(params.text_document.uri)


def did_close(ls: Server, params: lsp.DidCloseTextDocumentParams) -> None:
    ls.close(params.text_document.uri)


def did_change_disk(ls: Server, _: object) -> None:
    ls.reread_files()


def did_change_files(ls: Server, params: lsp.DidChangeWatchedFilesParams) -> None:
    if any(ls.host.concerns(path) for each in params.changes if (path := path_in(each.uri))):
        ls.reread_files()
