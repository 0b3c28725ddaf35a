"""Notices when a pack's files have been saved."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from pathlib import Path


class Watcher:
    def __init__(self, locations: Sequence[Path]) -> None:
        self.locations = locations
        self._seen = self._look()

    def has_changed(self) -> bool:
        """Whether any file has changed since the last call."""
        before, self._seen = self._seen, self._look()
        return before != self._seen

    def _look(self) -> set[tuple[str, int, int]]:
        return {stamp for location in self.locations for stamp in _stamps(location)}


def _stamps(location: Path) -> Iterator[tuple[str, int, int]]:
    paths = [location] if location.is_file() else []
    for folder, subfolders, names in os.walk(location):
        subfolders[:] = [name for name in subfolders if not name.startswith(".")]
        paths += [Path(folder, name) for name in names if not name.startswith(".") and not name.endswith("~")]
    for path in paths:
        try:
            status = path.stat()
        except OSError:  # an editor is replacing it
            continue
        yield str(path), status.st_mtime_ns, status.st_size
