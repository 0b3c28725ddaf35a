"""Warns of a mod that extends or patches another's entry without requiring it. A reader does so for any other use."""

from __future__ import annotations

from collections.abc import Sequence

from rondel.analysis.analysis import Analysis
from rondel.analysis.navigation import links_between_entries
from rondel.rules.reader import warn_of_undeclared_pack
from rondel.source.report import Report


def check_requirements(modes: Sequence[Analysis], report: Report) -> None:
    tree = modes[0].tree
    of_games = {name for pack in tree.packs if pack.is_game for name in (pack.id, *pack.requirements)}
    if len(tree.packs) - len(of_games) < 2:  # it takes two mods
        return
    for target, use, definition, is_optional in links_between_entries(tree.definitions):
        visible = tree.visible.get(use.source)
        if definition and visible and definition.source.pack not in visible and not is_optional:
            warn_of_undeclared_pack(target.id, use, definition, tree, report)
