"""The `renamed` section: the ids that older saves know, each with the one that took its place."""

from __future__ import annotations

from rondel.packs.tree import Tree
from rondel.runtime.ruleset import Ruleset
from rondel.source.diagnostics import Report


def read_renames(tree: Tree) -> dict[str, str]:
    return {old: new.text for old, new in tree.root.map("renamed").scalar_entries()}


def check_renames(ruleset: Ruleset, report: Report) -> None:
    """A slip here would otherwise show only when a player opens an old save."""
    table, vocabulary = ruleset.tree.root.map("renamed"), ruleset.vocabulary
    known = {*vocabulary.symbols, *vocabulary.stats, *ruleset.procedures}
    known.update(id_ for section in ("modes", "chapters") for id_ in ruleset.tree.root.map(section).entries)
    for procedure in ruleset.procedures.values():
        known.update(step.name for step in procedure.steps)
        known.update(parameter.name for parameter in procedure.parameters)
    for old, new in table.scalar_entries():
        if new.text not in known and (new.text == old or new.text not in table):
            report.unknown("name", new.text, new.place, sorted(known))
