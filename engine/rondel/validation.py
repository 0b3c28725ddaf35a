"""Checks packs in every mode, with their scenarios."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from rondel.diagnostics import Diagnostic, Report
from rondel.errors import ContentError
from rondel.game.openings import check_openings
from rondel.garbage import collector_paused
from rondel.language.parse_cache import parses_kept
from rondel.loader import Rules, find_packs
from rondel.packs.order import PackName, find_pack
from rondel.packs.pack import Pack
from rondel.rules.checks import run_checks
from rondel.rules.clocks import check_durations
from rondel.rules.metrics import check_lab
from rondel.rules.renames import check_renames
from rondel.rules.ruleset import Ruleset
from rondel.rules.scenarios import Scenario


class Validation(NamedTuple):
    diagnostics: list[Diagnostic]
    scenarios: list[Scenario]  # of the named packs alone

    @property
    def failed(self) -> bool:
        return any(found.severity == "error" for found in self.diagnostics)


@collector_paused()
@parses_kept()
def validate(names: Sequence[PackName]) -> Validation:
    """Checks the packs together, over what they require.

    A game's scenarios are read without its mods, which may rightly break them.
    """
    report = Report()
    try:
        loaded = find_packs(names, report)
        named = {pack.id for name in names if (pack := find_pack(name, Report()))}
        modded = [pack for pack in loaded[:-1] if pack.is_game and pack.id in named]
        found = validate_rules(
            Rules(loaded, report), [pack for pack in loaded if pack.id in named and pack not in modded]
        )
        for game in () if found.failed else modded:
            alone = validate_rules(Rules(loaded[: loaded.index(game) + 1], Report()), [game])
            errors = [each for each in alone.diagnostics if each.severity == "error"]
            found = Validation([*errors, *found.diagnostics], [*alone.scenarios, *found.scenarios])
    except ContentError as error:
        return Validation(error.diagnostics, [])
    return found


def validate_rules(rules: Rules, packs: Sequence[Pack]) -> Validation:
    """`packs` are those whose scenarios count. Raises ContentError at a limit that ends the load."""
    report, named = rules.report, {pack.id: pack for pack in packs}
    default = rules.build(None, report)
    entries = [entry for entry in default.tree.of("scenarios") if not entry.abstract] if default else []
    entries = [entry for entry in entries if entry.place.source.pack in named]
    played = {entry.node.text("mode") for entry in entries}
    others = (
        rules.sketch(mode, default, report) if default and mode not in played else rules.build(mode, report)
        for mode in rules.content.modes[1:]
    )
    modes = [built for built in (default, *others) if built]
    for built in modes:
        check_durations(built, report)
    run_checks(modes, report)
    if default:
        check_lab(default, report)
        check_renames(default, report)
    if default and not report.failed:
        _check_openings(rules, default, modes, report)
    for pack in named.values():
        if pack.is_game and default is None and not report.failed:
            hint = "Add one that names its player, its main procedure and its map."
            report.error("no-game", pack.manifest.entries["type"].place, "This game has no 'game' section.", hint)
    read = [rules.scenario(entry, report) for entry in entries]
    return Validation(report.diagnostics, [scenario for scenario in read if scenario])


def _check_openings(rules: Rules, default: Ruleset, modes: Sequence[Ruleset], report: Report) -> None:
    """In the default mode, and in each that changes a map. Building the others for play would take too long."""
    check_openings(default, report)
    maps = default.tree.root.map("maps")
    for mode, sketched in zip(rules.content.modes[1:], modes[1:], strict=False):
        own = sketched.tree.root.map("maps")
        if own is not maps and own.plain() != maps.plain() and (built := rules.build(mode, report)):
            check_openings(built, report)
