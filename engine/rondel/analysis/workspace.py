"""The one way from packs to their analysis. It keeps its results, so the next load costs only what has changed."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence

from rondel.analysis.analysis import Analysis
from rondel.analysis.symbol_index import SymbolIndex
from rondel.garbage import collector_paused
from rondel.language.signatures import Signature
from rondel.language.syntax.cache import parses_kept
from rondel.packs.content import Content
from rondel.packs.pack import Pack
from rondel.packs.translation_entries import read_translations
from rondel.packs.translations import languages_of, translated
from rondel.rules.predefined import predefined_symbols
from rondel.source.memo import Memo
from rondel.source.nodes import Node
from rondel.source.report import Report
from rondel.source.spans import outside_packs


class Workspace:
    def __init__(self, builtins: Iterable[Signature]) -> None:
        self.memo = Memo()
        self._predefined = SymbolIndex(predefined_symbols(builtins))
        self._latest: dict[Hashable, Analysis] = {}  # by packs, mode and language
        self._earlier: dict[Hashable, Analysis] = {}

    def next_revision(self) -> None:
        """Call this before loading again. What neither of the last two revisions has used is forgotten."""
        self.memo.next_revision()
        self._earlier, self._latest = self._latest, {}

    @collector_paused()
    def open(self, packs: Sequence[Pack], report: Report | None = None) -> Project:
        """`report` has what was found while the packs were looked for. Raises ContentError at a limit."""
        own = Report(report) if report else Report()
        return Project(self, Content(packs, own, self.memo), own)

    @collector_paused()
    @parses_kept()
    def analyse(self, project: Project, mode: str | None, patches: Sequence[Node], language: str | None) -> Analysis:
        report = Report(project.report)
        tree = project.content.tree(mode, patches, report)
        words = read_translations(tree, language, report)
        if words.texts or words.ids:
            tree = translated(tree, words)
        if language and language not in (known := languages_of(tree)):
            hint = "" if known else "Load the mod that translates the game as well."
            report.unknown("language", language, outside_packs("--language"), known, hint)
        ids, games = tuple(pack.id for pack in tree.packs), tuple(pack.id for pack in tree.packs if pack.is_game)
        modes = (tree.mode, next(iter(project.content.modes), None))
        # Where these very packs have not been analysed, the same game with other mods will do.
        keys = [(packs, games, tree.names.state, each, language) for each in modes for packs in (ids, None)]
        kept = {known[key]: None for known in (self._latest, self._earlier) for key in keys if key in known}
        candidates = [each for each in kept if _require_the_same(each.tree.packs, tree.packs)]
        nearest = min(candidates, key=lambda each: len(tree.positions.keys() - each.entries), default=None)
        analysis = Analysis(tree, report, nearest or self._predefined)
        for key in keys[:2]:
            self._latest.setdefault(key, analysis)
        return analysis


def _require_the_same(old: Sequence[Pack], new: Sequence[Pack]) -> bool:
    """Results hold only if so, since what a file may use depends on what its pack requires."""
    before = {pack.id: pack.requirements for pack in old}
    return all(before.get(pack.id, pack.requirements) == pack.requirements for pack in new)


class Project:
    """Some packs as they were at one moment. Each mode and set of patches has its own analysis."""

    def __init__(self, workspace: Workspace, content: Content, report: Report) -> None:
        self.workspace, self.content, self.report = workspace, content, report
        self._analyses: dict[Hashable, Analysis] = {}

    def analysis(self, mode: str | None = None, patches: Sequence[Node] = (), language: str | None = None) -> Analysis:
        key = (mode or next(iter(self.content.modes), None), *patches, language)
        if key not in self._analyses:
            self._analyses[key] = self.workspace.analyse(self, mode, patches, language)
        return self._analyses[key]
