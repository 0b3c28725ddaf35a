"""Validates packs and plays their scenarios, for the commands that must know that a pack works."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from rondel import ContentError
from rondel.loader import Scenario
from rondel.play.scenarios import run_scenario
from rondel.runtime.game import Watch
from rondel.source.text import one_line
from rondel.validation import validate
from rondel_tools.output import complain, tell


def valid_scenarios(packs: Sequence[str], *, together: bool = False) -> list[Scenario]:
    """Shows the packs' warnings, and raises their errors."""
    validation = validate(packs, together=together)
    if validation.failed:
        raise ContentError(validation.diagnostics)
    for warning in validation.diagnostics:
        complain(f"{warning}\n")
    return validation.scenarios


def count_failures(scenarios: Iterable[Scenario], watch: Watch | None = None, *, verbose: bool = False) -> int:
    """Plays them, and shows each failure."""
    failed = 0
    for scenario in scenarios:
        title = one_line(f"{scenario.entry.id}: {scenario.entry.node.text('description')}").removesuffix(": ")
        if failure := run_scenario(scenario, watch):
            failed += 1
            tell(f"FAILED {title}\n{failure}\n")
        elif verbose:
            tell(f"ok     {title}")
    return failed
