"""Works out, in memory, the files that give without a mod what the rules give with it."""

from __future__ import annotations

import difflib
import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import rondel
from rondel import ContentError, RondelError, Rules
from rondel.loader import open_rules
from rondel.packs.content import Content
from rondel.packs.files import PackFiles
from rondel.packs.pack import Pack
from rondel.packs.tree import Tree
from rondel.source.diagnostics import Diagnostic
from rondel.source.nodes import Node, descend
from rondel.source.report import Report
from rondel_tools.apply.differences import differences, reordered
from rondel_tools.apply.editor import Editor, Keys
from rondel_tools.apply.files import write_together
from rondel_tools.apply.homes import Document, Homes
from rondel_tools.apply.spans import LINE_BREAK

_NO_MODE = "-"  # not an id, so no mode's patch is laid on
_MOST_TRIES = 3  # for one value: one edit may uncover another write, or reach it through an anchor
_INSTALLED = Path(rondel.__file__).resolve().parent


@dataclass
class Rewrite:
    pack: Pack
    name: str
    before: bytes
    editor: Editor

    @property
    def path(self) -> Path:
        return self.pack.files.location / self.name

    @property
    def diff(self) -> str:
        shown = self.pack.files.shown(self.name)
        old, new = (LINE_BREAK.split(text.rstrip("\r\n")) for text in (Editor(self.before).text, self.editor.text))
        return "\n".join(difflib.unified_diff(old, new, shown, shown, lineterm="", n=2))


class Plan:
    """The file edits that fold a mod, the last pack of `rules`, into the packs below it."""

    def __init__(self, rules: Rules) -> None:
        *self.below, self.mod = rules.packs
        self._memo = rules.project.workspace.memo
        self._rewrites: dict[tuple[str, str], Rewrite] = {}
        self._goals = {mode: rules.content.tree(mode, (), Report()).root for mode in rules.content.modes or [_NO_MODE]}
        self._check(self._fold(rules.content))

    @property
    def rewrites(self) -> list[Rewrite]:
        return [rewrite for _, rewrite in sorted(self._rewrites.items()) if rewrite.editor.data != rewrite.before]

    @property
    def edited_packs(self) -> list[Pack]:
        return [self._edited(pack) for pack in self.below]

    def write(self) -> None:
        for rewrite in self.rewrites:
            if not rewrite.path.is_file() or rewrite.path.read_bytes() != rewrite.before:
                raise RondelError(f"{rewrite.path} has changed since the diff was made. Nothing was written.")
            if not os.access(rewrite.path, os.W_OK):
                raise RondelError(f"{rewrite.path} is read-only. Nothing was written.")
        write_together({rewrite.path: rewrite.editor.data for rewrite in self.rewrites})

    def _fold(self, with_mod: Content) -> Content:
        """Edits until the rules match. Parents go first, so that a child that only inherits a change is not edited."""
        goal = _plain_tree(with_mod)
        tries: dict[Keys, int] = {}
        lineage = {(entry.section, entry.id): entry.ancestors for each in goal.entries.values() for entry in each}
        while True:
            content = self._edited_content()
            tree = _plain_tree(content)
            wanted = list(differences(tree.root, goal.root)) or list(self._to_hold(content, goal).items())
            if not wanted:
                return content
            homes, pending = Homes(tree), {path[:2] for path, _ in wanted}
            reparented = {path[:2] for path, _ in wanted if path[2:] == ("extends",)}
            for path, node in wanted:
                waits = any((path[0], parent) in pending for parent in lineage.get((path[0], path[1]), ()))
                if path[2:] != ("extends",) and (waits or path[:2] in reparented):
                    continue
                tries[path] = tries.get(path, 0) + 1
                if tries[path] > _MOST_TRIES:
                    raise self._refusal(f"no edit of the files gives {'.'.join(path)} the mod's value.")
                edit = homes.edit(path, _own_part(path, node, tree, with_mod))
                if edit.document.rank < homes.lowest_rank:
                    raise self._refusal("the expansion has no file to hold the changes. Give it one.")
                self._editor(edit.document, path).put(edit.keys, edit.node)

    def _to_hold(self, content: Content, goal: Tree) -> dict[Keys, Node | None]:
        """Returns the values to write explicitly because they would otherwise differ in some mode."""
        return {
            path: descend(goal.root, path)
            for mode, wanted in self._goals.items()
            for path, _ in differences(content.tree(mode, (), Report()).root, wanted)
        }

    def _editor(self, document: Document, path: Keys) -> Editor:
        pack, location = document.pack, document.pack.files.location
        if not location.is_dir():
            raise self._refusal(f"{'.'.join(path)} is written in the zip {location}. Unpack it, and name the folder.")
        if location.resolve().is_relative_to(_INSTALLED):
            raise self._refusal(
                f"{'.'.join(path)} is written in '{pack.id}', which is installed with Rondel, so an update would undo"
                f" the change. Keep the mod, or name a copy of the pack with --{'game' if pack.is_game else 'mod'}."
            )
        if (pack.id, document.name) not in self._rewrites:
            data = pack.files.read(document.name)
            self._rewrites[pack.id, document.name] = Rewrite(pack, document.name, data, Editor(data))
        return self._rewrites[pack.id, document.name].editor

    def _edited(self, pack: Pack) -> Pack:
        edited = {each.name: partial(bytes, each.editor.data) for each in self.rewrites if each.pack.id == pack.id}
        return replace(pack, files=PackFiles(pack.files.location, {**pack.files.readers, **edited}))

    def _edited_content(self) -> Content:
        report = Report()
        content = Content(self.edited_packs, report, self._memo)
        if report.failed:
            raise self._refusal("the edited files would have faults.", report.diagnostics)
        return content

    def _check(self, folded: Content) -> None:
        """Checks that the edits keep the default mode and key order, and that each edited pack still loads alone."""
        if next(iter(folded.modes), _NO_MODE) != next(iter(self._goals)):
            raise self._refusal("another mode would become the default.")
        for mode, wanted in self._goals.items():
            for path in reordered(folded.tree(mode, (), Report()).root, wanted):
                raise self._refusal(f"it changes the order of {'.'.join(path)}, which must be edited by hand.")
        for name in dict.fromkeys(rewrite.pack.id for rewrite in self.rewrites):
            packs = [pack for pack in folded.packs if pack.id in folded.needed_by(name)]
            if faults := _faults(packs):
                known = {
                    (fault.code, fault.file, fault.facts)
                    for fault in _faults([pack for pack in self.below if pack.id in folded.needed_by(name)])
                }
                if new := [fault for fault in faults if (fault.code, fault.file, fault.facts) not in known]:
                    raise self._refusal(f"'{name}' would no longer load on its own.", new)

    def _refusal(self, reason: str, faults: Sequence[Diagnostic] = ()) -> RondelError:
        message = f"'{self.mod.id}' cannot be applied: {reason} Nothing was written."
        return RondelError(f"{ContentError(faults)}\n\n{message}" if faults else message)


def _plain_tree(content: Content) -> Tree:
    return content.tree(_NO_MODE, (), Report())


def _own_part(path: Keys, node: Node | None, tree: Tree, with_mod: Content) -> Node | None:
    """A new entry as the mod wrote it, without what it inherits."""
    if node and len(path) == 2 and not descend(tree.root, path):
        return with_mod.definitions.sections[path[0]][path[1]].node
    return node


def _faults(packs: Sequence[Pack]) -> list[Diagnostic]:
    return [found for found in open_rules(packs).analysis().faults.diagnostics if found.severity == "error"]
