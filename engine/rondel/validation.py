"""Checks packs in every mode, with their scenarios."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from rondel import limits
from rondel.analysis.lints.assets import check_assets
from rondel.analysis.lints.clocks import check_durations
from rondel.analysis.lints.renames import check_renames
from rondel.errors import ContentError
from rondel.garbage import collector_paused
from rondel.language.syntax.cache import parses_kept
from rondel.loader import Rules, find_packs
from rondel.packs.order import PackName, find_pack
from rondel.packs.pack import Pack
from rondel.packs.patching.patches import read_setting
from rondel.packs.patching.writers import Writers
from rondel.packs.tree import Entry
from rondel.rules.metrics import check_lab
from rondel.rules.scenarios import Scenario, packs_for
from rondel.runtime.checks import run_checks
from rondel.runtime.openings import check_openings
from rondel.runtime.ruleset import Ruleset
from rondel.source.diagnostics import Diagnostic, Report


class Validation(NamedTuple):
    diagnostics: list[Diagnostic]
    scenarios: list[Scenario]  # of the named packs alone

    @property
    def failed(self) -> bool:
        return any(found.severity == "error" for found in self.diagnostics)


@collector_paused()
@parses_kept()
def validate(names: Sequence[PackName], *, together: bool = False) -> Validation:
    """Checks the packs together, over what they require.

    A game's scenarios are read without its mods, which may rightly break them. So are a mod's, unless `together`.
    """
    report = Report()
    try:
        loaded = find_packs(names, report)
        named = {pack.id for name in names if (pack := find_pack(name, Report()))}
        modded = [pack for pack in loaded[:-1] if pack.is_game and pack.id in named]
        found = validate_rules(
            Rules(loaded, report),
            [pack for pack in loaded if pack.id in named and pack not in modded],
            apart=not together,
        )
        for game in () if found.failed else modded:
            alone = validate_rules(Rules(loaded[: loaded.index(game) + 1], Report()), [game])
            errors = [each for each in alone.diagnostics if each.severity == "error"]
            found = Validation([*errors, *found.diagnostics], [*alone.scenarios, *found.scenarios])
    except ContentError as error:
        return Validation(error.diagnostics, [])
    return found


def validate_rules(rules: Rules, packs: Sequence[Pack], *, apart: bool = False) -> Validation:
    """`packs` are those whose scenarios count. Raises ContentError at a limit that ends the load."""
    report, named = rules.report, {pack.id: pack for pack in packs}
    default = rules.build(None, report)
    entries = [entry for entry in default.tree.of("scenarios") if not entry.abstract] if default else []
    entries = [entry for entry in entries if entry.place.source.pack in named]
    played = {entry.node.text("mode") for entry in entries}
    others = (
        rules.sketch(mode, default, report) if default and mode not in played else rules.build(mode, report)
        for mode in _further_modes(rules, report)
    )
    modes = [built for built in (default, *others) if built]
    for built in modes:
        check_durations(built, report)
    run_checks(modes, Writers(rules.content), report)
    check_assets(modes, report)
    if default:
        check_lab(default, report)
        check_renames(default, report)
    if default and not report.failed:
        _check_openings(rules, default, modes, report)
    for pack in named.values():
        if pack.is_game and default is None and not report.failed:
            hint = "Add one that names its player, its main procedure and its map."
            report.error("no-game", pack.manifest.entries["type"].place, "This game has no 'game' section.", hint)
    alone = _read_apart(entries, rules) if apart and not report.failed else {}
    read = [alone.get(entry.id) or rules.scenario(entry, report) for entry in entries]
    return Validation(report.diagnostics, [scenario for scenario in read if scenario])


def check_settings(rules: Rules) -> list[Diagnostic]:
    """What the packs' checks say of the values from `--set`, which `validate` never sees."""
    if not rules.settings:
        return []
    report = Report()
    settings = [read_setting(setting, report) for setting in rules.settings]
    run_checks([rules.ruleset()], Writers(rules.content, settings), report)
    return [found for found in report.diagnostics if found.place.source.pack == settings[0].place.source.pack]


def _read_apart(entries: Sequence[Entry], rules: Rules) -> dict[str, Scenario | None]:
    """By id, those that can do with fewer packs. A mod that uses another without requiring it cannot."""
    read: dict[str, Scenario | None] = {}
    for ids, group in packs_for(entries, rules.packs).items():
        if len(ids) < len(rules.packs):
            report, wanted = Report(), {entry.id for entry in group}
            fewer = Rules([pack for pack in rules.packs if pack.id in ids], report)
            built = fewer.build(None, report)
            own = [entry for entry in built.tree.of("scenarios") if entry.id in wanted] if built else []
            scenarios = {entry.id: fewer.scenario(entry, report) for entry in own if not report.failed}
            if not report.failed:
                read |= scenarios
                for warning in report.diagnostics:
                    rules.report.add(warning)
    return read


def _further_modes(rules: Rules, report: Report) -> list[str]:
    """Each mode is a build of every entry, so their product is limited. A game only ever builds one."""
    sections, further = rules.content.definitions.sections, rules.content.modes[1:]
    entries = sum(map(len, sections.values()))
    if entries * len(further) <= limits.MODE_ENTRIES:
        return further
    message = (
        f"Only the first mode is checked: {len(further)} more modes times {entries:,} entries"
        f" is past the limit of {limits.MODE_ENTRIES:,}."
    )
    hint = "To see the errors of another, load it: rondel run --mode ID"
    report.warning("limit", sections["modes"][further[-1]].place, message, hint)
    return []


def _check_openings(rules: Rules, default: Ruleset, modes: Sequence[Ruleset], report: Report) -> None:
    """In the default mode, and in each that changes a map. Building the others for play would take too long."""
    check_openings(default, report)
    maps = default.tree.root.map("maps")
    for mode, sketched in zip(rules.content.modes[1:], modes[1:], strict=False):
        own = sketched.tree.root.map("maps")
        if own is not maps and own.plain() != maps.plain() and (built := rules.build(mode, report)):
            check_openings(built, report)
