"""Checks packs in every mode and with each switch, with their lints, their own checks and their scenarios."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from rondel import limits
from rondel.analysis import lints
from rondel.analysis.analysis import Analysis
from rondel.analysis.grouping import grouped
from rondel.analysis.reach import ACTING, reachable_kinds
from rondel.analysis.workspace import Workspace
from rondel.errors import ContentError
from rondel.garbage import collector_paused
from rondel.language.syntax.cache import parses_kept
from rondel.loader import Rules, Scenario, find_packs, new_workspace, open_rules, scenario_faults
from rondel.packs.order import PackName, find_pack
from rondel.packs.tree import Entry
from rondel.rules.settings import settings_of
from rondel.runtime.builtins import BUILTINS
from rondel.runtime.checks import run_checks
from rondel.runtime.linker import Linker
from rondel.runtime.openings import check_openings
from rondel.runtime.ruleset import link_ruleset
from rondel.source.diagnostics import Diagnostic
from rondel.source.nodes import Map, Node, Scalar
from rondel.source.report import Report, in_order
from rondel.source.spans import Source


class Validation(NamedTuple):
    diagnostics: list[Diagnostic]
    unlinked: list[tuple[Rules, Entry]]  # the scenarios of the named packs

    @property
    def failed(self) -> bool:
        return any(found.severity == "error" for found in self.diagnostics)

    @property
    def scenarios(self) -> list[Scenario]:
        return [rules.scenario(entry) for rules, entry in self.unlinked]


@collector_paused()
@parses_kept()
def validate(names: Sequence[PackName], *, together: bool = False, workspace: Workspace | None = None) -> Validation:
    """Checks the packs together, over what they require. A workspace that has seen them before makes that quick."""
    report, workspace = Report(), workspace or new_workspace()
    workspace.next_revision()
    try:
        found = [find_pack(name, report) for name in names]
        rules = open_rules(find_packs(found, report), report, workspace=workspace)
        return validate_rules(rules, {pack.id for pack in found if pack}, together=together)
    except ContentError as error:
        return Validation(error.diagnostics, [])


def validate_rules(rules: Rules, named: Collection[str], *, together: bool = False) -> Validation:
    """`named` are the packs whose scenarios count. Raises ContentError at a limit that ends the load."""
    report = Report()
    modes = [rules.analysis(mode) for mode in (None, *_further_modes(rules, report))]
    modes += [rules.with_settings(lines).analysis() for lines in _switched(modes[0], report)]
    found = [each for analysis in modes for each in grouped(analysis.faults, analysis.tree)]
    for analysis in modes:
        report.losses |= analysis.faults.losses
    has_errors = any(analysis.faults.failed for analysis in modes)
    for pack in rules.packs:
        if pack.id in named and pack.is_game and not (modes[0].tree.of("game") or has_errors):
            hint = "Add one that names its player, its main procedure and its map."
            report.error("no-game", pack.manifest.entries["type"].place, "This game has no 'game' section.", hint)
    lint(rules, modes, report)
    scenarios = list(_scenarios(rules, named, together=together))
    for own, entry in scenarios:
        analysis = own.analysis_for(entry)
        report.absorb(scenario_faults(analysis, entry))
        found += [] if analysis in modes else grouped(analysis.faults, analysis.tree)
    return Validation(in_order(_regrouped(found, report, modes[0])), scenarios)


def _regrouped(found: list[Diagnostic], report: Report, default: Analysis) -> list[Diagnostic]:
    """Groups the errors of lints and scenarios with the default mode's, which may have caused them."""
    if not report.failed:
        return [*found, *report.diagnostics]
    own = {each.key for each in grouped(default.faults, default.tree)}
    return [*(each for each in found if each.key not in own), *grouped(Report(default.faults, report), default.tree)]


def lint(rules: Rules, modes: Sequence[Analysis], report: Report) -> None:
    for check in lints.ALWAYS:
        check(modes, report)
    if report.failed or any(analysis.faults.failed for analysis in modes) or not modes[0].tree.of("game"):
        return
    for check in lints.WHEN_VALID:
        check(modes, report)
    memo, reachable = rules.project.workspace.memo, [frozenset(reachable_kinds(analysis)) for analysis in modes]
    run_checks(modes, frozenset().union(*reachable), memo, report)
    for analysis, kinds in zip(modes, reachable, strict=True):
        if analysis is modes[0] or analysis.tree.of("map") != modes[0].tree.of("map"):
            entries = [
                *analysis.tree.of(*ACTING, "goal", "loot", "curve", "tuning value", "setting"),
                *(each for each in analysis.tree.of("kind") if each.id in kinds),
            ]
            memo.get(report, _check_openings, tuple(entries), extra=[analysis, kinds])


def _check_openings(_: object, analysis: Analysis, kinds: frozenset[str], report: Report) -> None:
    """It starts games, which is slow, so it is done again only if an entry that they can use has changed."""
    check_openings(link_ruleset(Linker(analysis, BUILTINS), kind_ids=kinds), report)


def check_settings(rules: Rules) -> list[Diagnostic]:
    """What the lints say of the values from `--set`, which `validate` never sees."""
    report = Report()
    if rules.settings:
        lint(rules, [rules.analysis()], report)
    return [found for found in report.diagnostics if found.place.source.pack == rules.patches[0].place.source.pack]


def _scenarios(rules: Rules, named: Collection[str], *, together: bool) -> Iterator[tuple[Rules, Entry]]:
    """Each with its own pack, what that requires, and the `only_with` of each file that has a part of it.

    With `together`, a mod's have all the packs. A game's never have its mods, which may rightly break them.
    """
    content, fewer = rules.content, dict[frozenset[str], Rules]()
    games = {pack.id for pack in rules.packs if pack.is_game}
    for entry in rules.analysis().tree.of("scenario"):
        if entry.abstract or (pack := entry.place.source.pack) not in named:
            continue
        partners = (name for source in _sources_in(entry.node) for name in content.only_with.get(source, ()))
        needed = content.needed_by(pack, *(() if pack in games else partners))
        if len(needed) == len(rules.packs) or (together and pack not in games):
            yield rules, entry
            continue
        if needed not in fewer:
            packs = [each for each in rules.packs if each.id in needed]
            fewer[needed] = rules.of_packs(packs)
        own = next((each for each in fewer[needed].analysis().tree.of("scenario") if each.id == entry.id), None)
        alone = own and fewer[needed].analysis_for(own)
        # A mod that uses another without requiring it cannot be played without it.
        works = own and alone and not (alone.faults.failed or scenario_faults(alone, own).failed)
        if own and (works or (pack in games and not rules.analysis().faults.failed)):
            yield fewer[needed], own
        elif pack not in games:
            yield rules, entry


def _sources_in(node: Node) -> set[Source]:
    children = () if isinstance(node, Scalar) else node.entries.values() if isinstance(node, Map) else node.items
    return {node.place.source}.union(*map(_sources_in, children))


def _switched(default: Analysis, report: Report) -> list[list[str]]:
    """The choices that try the settings' patches: each value alone, and then all the flags on."""
    valid = (each for each in settings_of(default.tree) if not default.result(each.entry).report)
    switches = [each for each in valid if any(each.patch_of(value).entries for value in each.alternatives)]
    tries = [[each.line(value)] for each in switches for value in each.alternatives if value != each.value]
    all_on = [each.line(True) for each in switches if each.value is False]
    tries += [all_on] if len(all_on) > 1 else []
    if (entries := len(default.entries)) * len(tries) <= limits.MODE_ENTRIES:
        return tries
    message = (
        f"The settings' patches are not checked: {len(tries)} tries times {entries:,} entries"
        f" is past the limit of {limits.MODE_ENTRIES:,}."
    )
    hint = "To see the errors of one, choose it: rondel run --set settings.ID=VALUE"
    report.warning("limit", switches[-1].entry.place, message, hint)
    return []


def _further_modes(rules: Rules, report: Report) -> list[str]:
    """A mode may change every entry, so their product is limited. A game only ever builds one."""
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
