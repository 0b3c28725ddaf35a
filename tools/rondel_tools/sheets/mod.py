"""Writes changes as the files of a mod, tries them on the rules, and traces each fault back to its cell."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from packaging.version import Version

from rondel import Rules
from rondel.maps.imports.reading import located
from rondel.packs.files import PackFiles
from rondel.packs.pack import Pack
from rondel.packs.tree import Tree
from rondel.rules.lookups import TABLES
from rondel.source.nodes import Map, Node, Scalar, Seq, descend, words_in
from rondel.source.report import Report
from rondel.source.spans import Place, outside_packs
from rondel.validation import lint
from rondel_tools.apply.spelling import Speller, word
from rondel_tools.sheets.changes import Change, Changes, Keys
from rondel_tools.sheets.model import Findings, Value
from rondel_tools.sheets.stamps import origin_of
from rondel_tools.sheets.values import same, shown

MANIFEST, CHANGES = "pack.yaml", "changes.yaml"
_VERSION = "1.0.0"
_NOWHERE = outside_packs(CHANGES)


class Mod:
    def __init__(self, name: str, changes: Changes, rules: Rules) -> None:
        self.name, self.changes, self.rules = name, changes, rules
        self.tree = rules.ruleset().tree
        self.in_mode: set[Keys] = set()  # the mode's patch comes after every mod, so these go into that patch

    def checked_files(self, findings: Findings) -> dict[str, bytes]:
        tree, report = self._tried()
        if overridden := {change.path for change in self._missed(tree) if self._mode_writes(change.path)}:
            self.in_mode = overridden
            tree, report = self._tried()
        cells, known = [where for _, where in self._lines()], set(map(str, self.rules.warnings))
        for found in report.diagnostics:
            places = (found.place, *(place for _, place in found.related))
            where = next((cells[place.line - 1] for place in places if self._is_ours(place)), "")
            if where or (found.severity == "error" and str(found) not in known):
                say = {"error": findings.error, "warning": findings.warning, "note": findings.note}[found.severity]
                say(where or str(found.place), f"{found.message} {found.hint}")
        for change in [] if report.failed else self._missed(tree):
            findings.error(change.where, f"--set or the mode overrides {'.'.join(change.path)}, so no mod can set it.")
        return self._files()

    def _is_ours(self, place: Place) -> bool:
        return place.source.pack == self.name

    def loaded(self) -> Rules:
        """The rules with this mod, not yet checked."""
        return self.rules.of_packs([*self.rules.packs, self._pack()], self.rules.mode, self.rules.settings)

    def _pack(self) -> Pack:
        readers = {name: partial(bytes, data) for name, data in self._files().items()}
        return Pack(self.name, Version(_VERSION), self._manifest(), PackFiles(Path(self.name), dict(readers)))

    def _tried(self) -> tuple[Tree, Report]:
        rules = self.rules.of_packs([*self.rules.packs, self._pack()], self.rules.mode)
        modes = [rules.analysis(mode) for mode in (None, *rules.content.modes)]
        report = Report(*(analysis.faults for analysis in modes))
        lint(rules, modes, report)
        return rules.content.tree(rules.mode, self.rules.patches, Report()), report

    def _missed(self, tree: Tree) -> Iterator[Change]:
        for change in self.changes.values:
            node = descend(tree.root, change.path)
            if not same(node.plain() if node else None, change.new):
                yield change

    def _mode_writes(self, path: Keys) -> bool:
        lines = self.tree.root.map("modes").map(self.rules.mode or "").map("patch").entries
        return any(line.split(".")[0] == path[0] for line in lines)

    def _files(self) -> dict[str, bytes]:
        texts = {
            MANIFEST: [line for key, node in self._manifest().entries.items() for line in Speller().block(key, node)],
            CHANGES: [line for line, _ in self._lines()] or ["# No cell has changed."],
        }
        return {name: "".join(f"{line}\n" for line in lines).encode() for name, lines in texts.items()}

    def _manifest(self) -> Map:
        needed = self._needed_packs()
        written: dict[str, Any] = {"id": self.name, "version": _VERSION, "description": "Edits made in a spreadsheet."}
        written["requires"] = {pack.id: f">={pack.version.public}" for pack in self.rules.packs if pack.id in needed}
        if others := [name for name in origin_of(self.rules).packs if name not in needed]:
            written["optional"] = dict.fromkeys(others, "*")  # so that it loads after them
        manifest = located(written, _NOWHERE)
        assert isinstance(manifest, Map)
        return manifest

    def _needed_packs(self) -> set[str]:
        """The game, and each pack that defines a name in the changes or wrote a value that they replace."""
        changes = self.changes.values
        words = {name for change in changes for name in (*change.path[1:], *words_in(_node(change.new, False)))}
        words |= {self.rules.mode or ""} if self.in_mode else set()
        places = [
            place for _, section in self.tree.root.maps() for name, place in section.key_places.items() if name in words
        ]
        places += [node.place for change in changes if (node := descend(self.tree.root, change.path))]
        keys = {key for change in changes if change.path[0] == TABLES for key in change.path[3:]}
        places += [symbol.place for key in keys for symbol in self.rules.analysis().symbols_of(key).values()]
        return {place.source.pack for place in places} | {pack.id for pack in self.rules.packs if pack.is_game}

    def _lines(self) -> list[tuple[str, str]]:
        """Each line of the file, with its cell. Every value has a line of its own."""
        root: dict[str, Any] = {}
        for section, name in self.changes.new_entries:
            root.setdefault(section, {})[name] = {}
        for change in self.changes.values:
            *above, last = self._keys(change)
            branch = root
            for key in above:
                branch = branch.setdefault(key, {})
            branch[last] = change
        return list(self._spelt(root, ()))

    def _keys(self, change: Change) -> Keys:
        """Returns the keys to write a change under. A new key goes in a mapping, so it is not taken for a typo."""
        path = change.path
        joins = len(path) > 3 and descend(self.tree.root, path) is None
        line = (".".join(path[:3]), *path[3:]) if joins else (".".join(path),)
        if path in self.in_mode:
            return "patch", f"modes.{self.rules.mode}", "patch", *line
        return path if path[:2] in self.changes.new_entries else ("patch", *line)

    def _spelt(self, branch: dict[str, Any], above: Keys) -> Iterator[tuple[str, str]]:
        for key, child in branch.items():
            head = f"{'  ' * len(above)}{word(key)}:"
            if isinstance(child, Change):
                value = "{remove: true}" if child.new is None else Speller().inline(_node(child.new, child.percent))
                was = f"  # was {shown(child.old, child.percent)}" if _is_brief(child.old) else ""
                yield f"{head} {value}{'  # as it was' if same(child.old, child.new) else was}", child.where
            else:
                inner = list(self._spelt(child, (*above, key)))
                yield head if inner else f"{head} {{}}", self.changes.new_entries.get((*above, key)) or inner[0][1]
                yield from inner


def _is_brief(value: Value) -> bool:
    return 0 < len(shown(value)) <= 40 and shown(value).isprintable()


def _node(value: Value, percent: bool) -> Node:
    if isinstance(value, list):
        return Seq(_NOWHERE, [_node(item, percent) for item in value])
    return Scalar(_NOWHERE, value, shown(value, percent))
