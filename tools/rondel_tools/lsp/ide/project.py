"""A pack that an editor works on. It keeps one workspace, so each edit costs only what it touches."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from rondel.errors import ContentError
from rondel.garbage import collector_paused
from rondel.language.syntax.cache import parses_forgotten, parses_kept
from rondel.loader import new_workspace
from rondel.source.diagnostics import Diagnostic
from rondel.validation import Validation, validate_rules
from rondel_tools.lsp.ide.buffers import Buffers, Disk
from rondel_tools.lsp.ide.mending import readable
from rondel_tools.lsp.ide.snapshot import Snapshot


class Project:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.folders = {folder}  # those of all the packs that it last loaded
        self.diagnostics: list[Diagnostic] = []
        self.is_stale = True  # its diagnostics are older than an edit
        self.recent: list[Snapshot] = []  # the latest first
        self._disk, self._workspace = Disk(), new_workspace()
        self._is_new, self._was_validated = True, False

    def files_changed(self) -> None:
        """Call this when the disk may differ from what was last read."""
        self.is_stale, self.recent, self._disk = True, [], Disk()

    def snapshot(self, buffers: Buffers) -> Snapshot:
        """Raises ContentError."""
        if known := next((each for each in self.recent if each.buffers == buffers), None):
            return known
        if self._was_validated:  # and not for every snapshot, or what only the lints use would be forgotten
            self._workspace.next_revision()
            self._was_validated = False
        with parses_kept() if self._is_new else parses_forgotten():
            snapshot = Snapshot(self.folder, buffers, self._disk, self._workspace)
        self.folders = {pack.files.location for pack in snapshot.rules.packs}
        self.recent = [snapshot, *self.recent[:1]]
        return snapshot

    def readable(self, buffers: Buffers) -> Snapshot | None:
        """Leaves out the lines that are no valid YAML yet, so that the rest of their files still counts."""
        with suppress(ContentError):
            snapshot = self.snapshot(buffers)
            unread = (path for path in buffers if path not in snapshot.sources and self.reads(path))
            return self.snapshot({**buffers, **{path: readable(buffers[path]) for path in unread}})
        return None

    def reads(self, path: Path) -> bool:
        return not self.folders.isdisjoint(path.parents)

    @collector_paused()
    def validate(self, buffers: Buffers) -> Validation:
        """What `rondel validate` would say if the buffers were saved."""
        try:
            with parses_kept() if self._is_new else parses_forgotten():
                snapshot = self.snapshot(buffers)
                return validate_rules(snapshot.rules, {snapshot.pack.id})
        except ContentError as error:
            return Validation(error.diagnostics, [])
        finally:
            self._is_new, self._was_validated = False, True

    def check(self, buffers: Buffers) -> None:
        self.is_stale = False
        self.diagnostics = self.validate(buffers).diagnostics
