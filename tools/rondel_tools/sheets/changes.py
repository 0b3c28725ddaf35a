"""Sets the edited cells against the rules as they are now, and says what each one changes there."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rondel.packs.tree import Tree
from rondel.rules.tables import curve_of
from rondel.source.nodes import Map, descend
from rondel.source.scalars import is_number
from rondel.source.spelling import suggestion
from rondel_tools.sheets.edits import Edit, EditedRow
from rondel_tools.sheets.levels import points_to_hold
from rondel_tools.sheets.model import CURVES, DROPS, EXTENDS, LEVELS, THING_SECTIONS, Cell, Findings, Value
from rondel_tools.sheets.values import same, shown

Keys = tuple[str, ...]


class Change(NamedTuple):
    where: str
    path: Keys
    old: Value
    new: Value  # None takes the value out
    percent: bool = False

    def __str__(self) -> str:
        if self.old is None:
            return f"{'.'.join(self.path)}: {brief(self.new, self.percent)}"
        if same(self.old, self.new):
            return f"{'.'.join(self.path)}: stays {brief(self.new, self.percent)}"
        return f"{'.'.join(self.path)}: {brief(self.old, self.percent)} -> {brief(self.new, self.percent)}"


class Changes:
    """`prefer` settles a cell that changed on both sides: "sheet", "rules", or None to report it."""

    def __init__(self, rows: Sequence[EditedRow], tree: Tree, prefer: str | None, findings: Findings) -> None:
        self.tree, self.prefer, self.findings = tree, prefer, findings
        self.values: list[Change] = []
        self.new_entries: dict[Keys, str] = {}  # where each stands
        self.parents: dict[Keys, str] = {}  # of the new entries
        for row in rows:
            if row.table.section and row.id not in row.table.rows and not row.was_exported:
                self.new_entries[row.table.section, row.id] = row.where
                links = (str(edit.new) for edit in row.edits if edit.column.below == (EXTENDS,))
                self.parents[row.table.section, row.id] = next(links, "")
        self.sections = {entry.id: entry.section for entry in tree.of("kind")}
        self.sections |= {name: key for key, name in self.new_entries if key in THING_SECTIONS}
        touched = {(row.table.key, row.id, edit.column.key): edit.new for row in rows for edit in row.edits}
        for row in rows:
            if self._exists(row):
                self.values += self._without_empty_mappings(row, list(self._of_row(row, touched)))
        self.values += list(self._held_levels())

    def _exists(self, row: EditedRow) -> bool:
        key = row.table.key
        if row.id in (self.sections if key == DROPS else row.table.rows):
            return True
        if key == LEVELS or row.table.rows_path or (row.table.section, row.id) in self.new_entries:
            return True
        if not row.was_exported:
            self.findings.error(row.where, f"Unknown thing '{row.id}'. {suggestion(row.id, self.sections)}")
        elif self.prefer != "rules":
            self.findings.error(row.where, f"'{row.id}' has left the rules since the export. Delete its row.")
        return False

    def _of_row(self, row: EditedRow, touched: dict[tuple[str, str, str], Value]) -> Iterator[Change]:
        for edit in sorted(row.edits, key=lambda edit: edit.column.key != EXTENDS):
            key, path = edit.column.key, self._path(row, edit)
            now = row.table.cell(row.id, key)
            if (parent := self.parents.get(path[:2])) is not None:
                # A row copied from its parent's goes on following it, unless this import changes the parent.
                inherited, above = row.table.cell(parent, key), (row.table.key, parent, key)
                is_passed_on = descend(self.tree.root, (path[0], parent, *path[2:])) is not None
                if edit.new is None:
                    follows = touched[above] is None if above in touched else not is_passed_on
                else:
                    kept = key != EXTENDS and above not in touched and (is_passed_on or key == "name")
                    follows = kept and same(inherited.value, edit.new)
                if follows:
                    continue
                now = Cell(inherited.value if edit.new is None else None, inherited.percent)
            elif edit.new is None and descend(self.tree.root, path) is None:
                continue  # a default, or a level that is worked out
            elif same(now.value, edit.new) or not self._may_change(row, edit, now):
                continue
            if edit.typed_percent and not _as_percent(edit, now):
                typed, number, old = shown(edit.new, percent=True), shown(edit.new), shown(now.value)
                self.findings.warning(edit.where, f"{typed} is read as {number}, not as a share of {old}.")
            yield Change(edit.where, path, now.value, edit.new, _as_percent(edit, now))

    def _without_empty_mappings(self, row: EditedRow, changes: list[Change]) -> list[Change]:
        """Clearing all the cells `outer.inner` removes `outer`, which its schema does not allow to be empty."""
        entry = (row.table.section, self.parents.get((row.table.section, row.id), row.id))
        nested = (edit.column for edit in row.edits if edit.column.since > 1 and edit.column.below[1:])
        for outer in dict.fromkeys(column.below[0] for column in nested):
            inside = [change for change in changes if change.path[2] == outer]
            node = descend(self.tree.root, (*entry, outer))
            if (
                isinstance(node, Map)
                and inside
                and {each.path[3]: each.new for each in inside} == dict.fromkeys(node.entries)
            ):
                changes = [change for change in changes if change not in inside]
                changes.append(Change(inside[0].where, inside[0].path[:3], inside[0].old, None))
        return changes

    def _may_change(self, row: EditedRow, edit: Edit, now: Cell) -> bool:
        if same(now.value, edit.old) or self.prefer:
            return same(now.value, edit.old) or self.prefer == "sheet"
        old, new, current = (brief(value, _as_percent(edit, now)) for value in (edit.old, edit.new, now.value))
        what = f"{row.id}'s {edit.column.key}"
        if row.was_exported:
            problem = f"{what} was {old} at the export. It is now {new} here, but {current} in the rules."
        else:
            problem = f"{what} is {new} here and {current} in the rules, and the row has no record of an export."
        self.findings.error(edit.where, f"{problem} Choose with --prefer sheet or --prefer rules.")
        return False

    def _path(self, row: EditedRow, edit: Edit) -> Keys:
        if row.table.rows_path:
            return *row.table.rows_path, row.id, *edit.column.below
        if row.table.key == LEVELS:
            points = self.tree.root.map(CURVES).map(edit.column.key).map("points").entries
            return CURVES, edit.column.key, "points", next((x for x in points if int(x) == int(row.id)), row.id)
        if row.table.key == DROPS:
            listed = ("loot", edit.column.key, "entries", row.id)
            return listed if descend(self.tree.root, listed) else (self.sections[row.id], row.id, *edit.column.below)
        return row.table.section, row.id, *edit.column.below

    def _held_levels(self) -> Iterator[Change]:
        """Yields points that pin a curve's unedited levels, if only its points were changed."""
        for entry in self.tree.of(CURVES):
            changes = [change for change in self.values if change.path[:2] == (CURVES, entry.id)]
            if changes and all(change.path[2] == "points" for change in changes):
                edits = {int(change.path[3]): change.new if is_number(change.new) else None for change in changes}
                for level, value in points_to_hold(curve_of(entry), edits).items():
                    yield Change(changes[0].where, (CURVES, entry.id, "points", str(level)), value, value)


def _as_percent(edit: Edit, now: Cell) -> bool:
    """Whether to write the value as a percentage. A chance of a bare 30 is not, so its error can suggest 30%."""
    if edit.column.kind == "chance":
        return edit.typed_percent or not (is_number(edit.new) and edit.new > 1)
    return now.percent or (edit.typed_percent and now.value is None)


def brief(value: Value, percent: bool) -> str:
    text = " ".join(shown(value, percent).split()) or "blank"
    return text if len(text) <= 40 else f"{text[:37]}..."
