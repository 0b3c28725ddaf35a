"""Runs the checks that packs declare over kinds of thing."""

from __future__ import annotations

from collections.abc import Sequence, Sized
from typing import NamedTuple, NoReturn, TypeVar

from rondel import limits
from rondel.diagnostics import Place, Report
from rondel.errors import ScriptFault
from rondel.language import types as t
from rondel.language.compiler import script_places
from rondel.language.vocabulary import Function
from rondel.packs.documents import sections
from rondel.packs.tree import Entry
from rondel.rules.reach import reachable_kinds
from rondel.rules.ruleset import Ruleset
from rondel.rules.scripts import Scripts, Setting

S = TypeVar("S", bound=Sized)
_SETTING = Setting(role="A check").given(self=t.KIND, reachable=t.FLAG)


class _Check(NamedTuple):
    entry: Entry
    when: Function | None
    that: Function | None
    warning: Function | None
    hint: Function | None


class _BeforePlay:
    """What a check's scripts get in place of a running game: the rules and a budget."""

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.fuel = limits.STEPS_PER_ACTION

    def spend(self, steps: int) -> None:
        self.fuel -= steps
        if self.fuel < 0:
            raise ScriptFault(f"It took more than {limits.STEPS_PER_ACTION:,} steps.")

    def walk(self, items: S, cost: int = 1) -> S:
        self.spend(len(items) * cost)
        return items

    def __getattr__(self, name: str) -> NoReturn:
        raise ScriptFault("It runs before any game, so it can read only kinds, tables and tuning values.")


def run_checks(modes: Sequence[Ruleset], report: Report) -> None:
    """A kind is warned of once, and counts as reachable if it is so in any mode."""
    checks = [[_read(entry, rules, report) for entry in rules.tree.of("checks")] for rules in modes]
    for rules in modes:
        _check_waivers(rules, report)
    if report.failed or not any(checks):  # faulty rules would fail checks for no fault of the kinds
        return
    reachable = set().union(*map(reachable_kinds, modes))
    warned: set[tuple[str, str]] = set()
    for rules, of_mode in zip(modes, checks, strict=True):
        for check in of_mode:
            try:
                _run(check, rules, reachable, warned, report)
            except (ScriptFault, ArithmeticError, AttributeError, TypeError, ValueError) as error:
                place = [check.entry.place, *script_places(error.__traceback__)][-1]
                report.error("bad-check", place, f"The check '{check.entry.id}' failed to run. {_cause(error)}")


def _cause(error: Exception) -> str:
    if isinstance(error, ScriptFault):
        return str(error)
    if isinstance(error, ZeroDivisionError):
        return "It divides by zero."
    return "It uses a value that is none." if isinstance(error, AttributeError | TypeError) else "A number is unfit."


def _read(entry: Entry, rules: Ruleset, report: Report) -> _Check:
    node, scripts = entry.node, Scripts(rules.vocabulary, report)
    for tag in node.scalars("of"):
        if all(tag.text != schema.get("x-tag") for schema in sections().values()):  # a section may be empty
            scripts.symbol(tag, t.TAG)
    for stat in node.scalars("stats"):
        if stat.text not in rules.vocabulary.stats:
            report.unknown("stat", stat.text, stat.place, rules.vocabulary.stats)
    when, that = (scripts.formula(node.scalar(key), _SETTING, t.FLAG) for key in ("when", "that"))
    warning, hint = (scripts.template(node.scalar(key), _SETTING) for key in ("warning", "hint"))
    return _Check(entry, when, that, warning, hint)


def _waivers(kind: Entry) -> dict[str, Place]:
    return {waiver.text.replace("-", "_"): waiver.place for waiver in kind.node.scalars("waive")}


def _check_waivers(rules: Ruleset, report: Report) -> None:
    known = rules.tree.root.map("checks").entries
    for kind in rules.tree.of("thing"):
        for name, place in _waivers(kind).items():
            if name not in known:
                report.unknown("check", name, place, known)


def _run(check: _Check, rules: Ruleset, reachable: set[str], warned: set[tuple[str, str]], report: Report) -> None:
    name, game = check.entry.id, _BeforePlay(rules)
    tags = {tag.text for tag in check.entry.node.scalars("of")}
    assert check.that and check.warning
    for kind in rules.tree.of("thing"):
        if kind.abstract or (tags and not tags & kind.tags) or name in _waivers(kind) or (name, kind.id) in warned:
            continue
        given = (game, rules.kinds[kind.id], kind.id in reachable)
        if (check.when is None or check.when(*given)) and not check.that(*given):
            warned.add((name, kind.id))
            hint = f"{check.hint(*given) if check.hint else ''} If it is meant, add to {kind.path}: waive: [{name}]"
            report.warning(name.replace("_", "-"), _blamed(check, kind, rules), check.warning(*given), hint.strip())


def _blamed(check: _Check, kind: Entry, rules: Ruleset) -> Place:
    """Of the stats that the check is about, the one from the pack that loaded last."""
    order = {pack.id: index for index, pack in enumerate(rules.tree.packs)}
    stats = kind.node.map("stats").entries
    places = [stats[stat.text].place for stat in check.entry.node.scalars("stats") if stat.text in stats]
    return max([*places, kind.place], key=lambda place: order.get(place.source.pack, len(order)))
