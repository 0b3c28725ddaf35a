"""A pack and all that it requires, at one moment."""

from __future__ import annotations

from collections import Counter
from functools import cached_property
from pathlib import Path

from rondel.analysis.workspace import Workspace
from rondel.language.signatures import Ref
from rondel.loader import open_rules
from rondel.packs.names import unqualified
from rondel.source.report import Report
from rondel.source.spans import Source
from rondel_tools.hook_uses import HookUses, hook_uses
from rondel_tools.lsp.ide.buffers import Buffers, Disk, packs_for, path_of
from rondel_tools.lsp.ide.occurrences import FileIndex, Occurrence
from rondel_tools.lsp.ide.usage import uses_in


class Snapshot:
    def __init__(self, folder: Path, buffers: Buffers, disk: Disk, workspace: Workspace) -> None:
        """Raises ContentError if a pack is missing or a limit is passed."""
        self.folder, self.buffers, self.workspace, report = folder, dict(buffers), workspace, Report()
        self.pack, packs = packs_for(folder, buffers, disk, report)
        self.rules = open_rules(packs, report, workspace=workspace)
        self.analysis = self.rules.analysis()
        self._indexes: dict[Source, FileIndex] = {}

    @cached_property
    def sources(self) -> dict[Path, Source]:
        """The files that could be read, apart from the manifests."""
        return {path_of(source): source for source in self.rules.content.only_with}

    def index(self, source: Source) -> FileIndex:
        if source not in self._indexes:
            self._indexes[source] = FileIndex(self.analysis, source)
        return self._indexes[source]

    def file(self, path: Path) -> FileIndex | None:
        return self.index(self.sources[path]) if path in self.sources else None

    def references(self, to: Occurrence) -> list[Occurrence]:
        """Every mention of the same thing, its definition among them."""
        name, is_local = unqualified(to.ref.id), to.ref.namespace in ("local", "given", "member")
        sources = [to.place.source] if is_local else [each for each in self.sources.values() if name in each.text]
        found = [each for source in sources for each in self.index(source).named(name)]
        # A script may make sense only in an heir, which gives it its parameters.
        results = (each for entry in self.analysis.tree.positions for each in self.analysis.results_of(entry))
        for reference in (each for result in results for each in result.references if name in each.node.text):
            if reference.node.place.source in sources:
                found += self.index(reference.node.place.source).of_reference(reference)
        same = {each.place[:3]: each for each in found if to.means_the_same_as(each)}
        return sorted(same.values(), key=lambda each: (each.place.source.file, each.place.start))

    @cached_property
    def uses(self) -> Counter[tuple[str, str]]:
        return uses_in(self.analysis)

    @cached_property
    def hook_uses(self) -> dict[Ref, HookUses]:
        return hook_uses(self.analysis)
