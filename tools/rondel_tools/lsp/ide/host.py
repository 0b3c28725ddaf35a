"""The editor's open files, and the projects that they belong to."""

from __future__ import annotations

from pathlib import Path

from rondel.packs.files import MANIFESTS
from rondel.source.diagnostics import Diagnostic
from rondel_tools.lsp.ide.buffers import is_pack, pack_folder, path_of
from rondel_tools.lsp.ide.occurrences import FileIndex
from rondel_tools.lsp.ide.project import Project
from rondel_tools.lsp.ide.snapshot import Snapshot


class Host:
    def __init__(self) -> None:
        self.buffers: dict[Path, str] = {}
        self.projects: dict[Path, Project] = {}
        self.folders: set[Path] = set()  # those that the editor has opened

    def edit(self, path: Path, text: str) -> None:
        is_new, self.buffers[path] = path not in self.buffers, text
        if is_new:
            self._find_projects()
        for project in self.projects.values():
            project.is_stale |= project.reads(path)

    def close(self, path: Path) -> None:
        self.buffers.pop(path, None)
        self.files_changed()

    def files_changed(self) -> None:
        self._find_projects()
        for project in self.projects.values():
            project.files_changed()

    def _find_projects(self) -> None:
        folders = [*filter(is_pack, self.folders), *filter(None, map(pack_folder, self.buffers))]
        self.projects = {folder: self.projects.get(folder) or Project(folder) for folder in folders}

    def concerns(self, path: Path) -> bool:
        """Whether a change to this file on disk may change an answer."""
        inside = (
            path.relative_to(each)
            for project in self.projects.values()
            for each in project.folders
            if path.is_relative_to(each)
        )
        is_read = any(not any(part.startswith(".") for part in each.parts) for each in inside)
        return path.name in MANIFESTS or (is_read and path not in self.buffers)

    def project_of(self, path: Path) -> Project | None:
        folder = pack_folder(path)
        return self.projects.get(folder) if folder else None

    def file(self, path: Path) -> tuple[Snapshot, FileIndex] | None:
        project = self.project_of(path)
        snapshot = project.readable(self.buffers) if project else None
        return (snapshot, index) if snapshot and (index := snapshot.file(path)) else None

    def snapshots(self, path: Path | None = None) -> list[Snapshot]:
        """Those of every project, or of each that loads this file."""
        found = (each.readable(self.buffers) for each in self.projects.values())
        return [each for each in found if each and (path is None or path in each.sources)]

    def diagnostics(self) -> dict[Path, list[Diagnostic]]:
        """Checks what has changed. A fault that lies in no file is shown on the pack's manifest."""
        found: dict[Path, dict[object, Diagnostic]] = {}
        for project in self.projects.values():
            if project.is_stale:
                project.check(self.buffers)
            manifest = next(filter(Path.is_file, (project.folder / name for name in MANIFESTS)), project.folder)
            for each in project.diagnostics:
                path = path_of(each.place.source)
                found.setdefault(path if path in self.buffers or path.is_file() else manifest, {})[each.key] = each
        return {path: list(each.values()) for path, each in found.items()}
