"""Finds a file's scenarios, and prepares to run one or to play its scene."""

from __future__ import annotations

from rondel.errors import ContentError, RondelError
from rondel.loader import Scenario
from rondel.packs.tree import Entry
from rondel.source.spans import Source
from rondel_tools.editor import rondel_command
from rondel_tools.lsp.ide.buffers import Buffers
from rondel_tools.lsp.ide.project import Project
from rondel_tools.lsp.ide.snapshot import Snapshot


def scenarios_in(snapshot: Snapshot, source: Source) -> list[Entry]:
    return [each for each in snapshot.analysis.tree.of("scenario") if each.place.source is source and not each.abstract]


def linked(project: Project, buffers: Buffers, scenario_id: str) -> Scenario:
    """The scenario as `rondel test` would run it if the buffers were saved. Raises RondelError."""
    validation = project.validate(buffers)
    if validation.failed:
        raise ContentError([each for each in validation.diagnostics if each.severity == "error"][:1])
    for rules, entry in validation.unlinked:
        if entry.id == scenario_id:
            return rules.scenario(entry)
    raise RondelError(f"There is no scenario '{scenario_id}' any more.")


def play_command(snapshot: Snapshot, scenario_id: str) -> list[str]:
    """The window reads the saved files, and follows each later save."""
    packs = snapshot.rules.packs
    game = next(pack for pack in packs if pack.id == snapshot.rules.game_id)
    others = [f"--mod={pack.files.location}" for pack in packs if pack is not game]
    return [*rondel_command(), "play", f"--game={game.files.location}", *others, f"--scenario={scenario_id}", "--watch"]
