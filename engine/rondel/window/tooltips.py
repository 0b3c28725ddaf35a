"""Tooltips, made from the resolved rules so that they stay true under any mod."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from rondel.errors import ScriptError
from rondel.language import types as t
from rondel.language.operations import show
from rondel.play.appearance import appearance, colour_from
from rondel.play.session import Session
from rondel.play.words import tr
from rondel.rules.model import Action, Kind, Loot, Stat
from rondel.rules.presentation.screens import Rehearsal, TooltipLine
from rondel.runtime.builtins.statuses import describe_applied
from rondel.runtime.runtime import Runtime
from rondel.runtime.state import ActiveStatus, Cell, Thing
from rondel.window import theme
from rondel.window.ui import Line

_SETTLED_COPIES = 20


def title(text: str) -> Line:
    return Line(text, theme.ACCENT, theme.BOLD)


def title_of(session: Session, thing: Thing) -> Line:
    looks = appearance(session, thing)
    return Line(looks.name, looks.colour or theme.ACCENT, theme.BOLD)


def description_of(session: Session, thing: Thing) -> str:
    return session.ask(_description, thing, otherwise="")


def about_thing(session: Session, thing: Thing, *, settled: bool = False) -> list[Line]:
    """`settled` is for text that is not asked for again, so a forecast cannot sharpen later."""
    return [title_of(session, thing), *_verdict(session, thing, settled), *_details(session, thing, settled)]


def about_crowd(session: Session, things: Sequence[Thing]) -> tuple[list[Line], list[list[Line]]]:
    """The verdicts on things that share a place, each said once, and then the lines about each thing."""
    if len(things) == 1:
        return [], [about_thing(session, things[0])]
    verdicts = dict.fromkeys(line for thing in things for line in _verdict(session, thing, False))
    return list(verdicts), [[title_of(session, thing), *_details(session, thing, False)] for thing in things]


def _verdict(session: Session, thing: Thing, settled: bool) -> list[Line]:
    rules = [rule for rule in session.interface.tooltips if rule.is_first and not rule.is_carried]
    return [line for line in _pack_lines(session, rules, settled, thing) if line.text]


def _details(session: Session, thing: Thing, settled: bool) -> list[Line]:
    kind, looks = thing.kind, appearance(session, thing)
    changed = (stat for stat in session.ruleset.stats.values() if thing.slots[stat.index] != kind.slots[stat.index])
    shown = [stat for stat in dict.fromkeys((*kind.given, *changed)) if stat.shown]
    icons = {stat: icon for stat, icon in session.interface.stat_icons if stat in shown and stat.type != t.LOOT}
    figures = tuple((icon, _figure_of(session, thing, stat)) for stat, icon in icons.items())
    others = [stat for stat in shown if stat not in icons and stat.type != t.LOOT]
    lines = [Line(_stats_in_words(session, thing, icons), theme.TEXT, icons=figures)]
    lines += [Line(looks.caption, theme.TEXT), Line(description_of(session, thing))]
    lines += [Line(badge.tooltip, theme.TEXT) for badge in looks.badges]
    lines.append(
        Line(_stats_in_words(session, thing, others), theme.TEXT, is_detail=bool(session.interface.stat_icons))
    )
    lines += [_drops(stat, table) for stat in shown if isinstance(table := thing.slots[stat.index], Loot)]
    if thing is not session.runtime.player:
        lent = (action for action in kind.actions if action.source == "owner")
        lines += [Line(action_in_brief(session, action), theme.TEXT, is_detail=True) for action in lent]
    lines += _statuses(session, thing)
    rules = [rule for rule in session.interface.tooltips if not (rule.is_first or rule.is_carried)]
    lines += _pack_lines(session, rules, settled, thing)
    return [line for line in lines if line.text]


def about_placing(session: Session, thing: Thing, cell: Cell) -> list[Line]:
    """What the pack says of putting a carried thing down on a cell."""
    rules = sorted((rule for rule in session.interface.tooltips if rule.is_carried), key=lambda rule: not rule.is_first)
    return [line for line in _pack_lines(session, rules, False, thing, cell) if line.text]


class _KindAsFound(Kind):
    """A kind with the stats of one of its things. Scripts take it for the kind itself."""

    def __init__(self, kind: Kind, slots: list[Any]) -> None:
        vars(self).update(vars(kind), slots=slots)
        self._kind = kind

    def __eq__(self, other: object) -> bool:
        return other is self or other is self._kind

    def __hash__(self) -> int:
        return hash(self._kind)


def _description(runtime: Runtime, thing: Thing) -> str:
    """A description reads the stats of a kind, but a map or an effect may have changed this thing's."""
    if thing.kind.description is None:
        return ""
    slots = thing.slots.copy()
    for stat in thing.kind.given:
        slots[stat.index] = runtime.read(thing, stat)
    runtime.memo = None  # it would take the two kinds for one; the session puts it back
    text: str = thing.kind.description(runtime, _KindAsFound(thing.kind, slots))
    return text


def _figure(stat: Stat, value: Any) -> str:
    if isinstance(value, str):  # a stat keeps a text in the original language
        return tr(value)
    return f"{show(value * 100)}%" if stat.is_chance and value is not None else show(value)


def _figure_of(session: Session, thing: Thing, stat: Stat) -> str:
    text = _figure(stat, session.ask(Runtime.read, thing, stat, otherwise=None))
    if stat.maximum:
        text += f" / {show(session.ask(Runtime.read, thing, stat.maximum, otherwise=0))}"
    return text


def _stats_in_words(session: Session, thing: Thing, stats: Iterable[Stat]) -> str:
    return "    ".join(f"{stat.label}: {_figure_of(session, thing, stat)}".replace(" ", "\u00a0") for stat in stats)


def _drops(stat: Stat, table: Loot) -> Line:
    odds = sorted(table.odds().items(), key=lambda pair: -pair[1])
    listed = ", ".join(f"{kind}\u00a0{show(round(share * 100, 1))}%" for kind, share in odds)
    return Line(f"{stat.label}: {listed or tr('nothing')}", is_detail=True)


def _own_stats(session: Session, action: Action) -> list[str]:
    values = ((stat, session.ask(Runtime.of_action, action, stat, otherwise=None)) for stat in action.given)
    return [f"{stat.label} {_figure(stat, value)}" for stat, value in values if stat.shown]


def action_in_brief(session: Session, action: Action) -> str:
    parts = [session.text(action.description, action).rstrip("."), *_own_stats(session, action)]
    return ": ".join(filter(None, (action.name, ", ".join(filter(None, parts)))))


def about_action(session: Session, action: Action) -> list[Line]:
    lines = [title(action.name), Line(session.text(action.description, action))]
    return [line for line in (*lines, Line(", ".join(_own_stats(session, action)), theme.TEXT)) if line.text]


def described_statuses(session: Session, thing: Thing) -> Iterator[tuple[ActiveStatus, str]]:
    return ((each, text) for each in thing.statuses if (text := session.text(describe_applied, each)))


def _statuses(session: Session, thing: Thing) -> Iterator[Line]:
    for condition, description in described_statuses(session, thing):
        left = "" if condition.left is None else " " + tr("({count} left)", count=show(condition.left))
        yield Line(f"{condition.status.name}{left}: {description}", theme.SKY)


def _pack_lines(session: Session, rules: list[TooltipLine], settled: bool, *about: Any) -> Iterator[Line]:
    for rule in rules:
        if not session.holds(rule.when, *about):
            continue
        if rule.trial:
            yield from _forecast(session, rule, rule.trial, about[0], _SETTLED_COPIES if settled else 1)
            continue
        text, colour = session.text(rule.text, *about), colour_from(session, rule.colour, *about)
        if rule.before is None:
            yield Line(text, colour or theme.TEXT, theme.SMALL_BOLD if rule.is_first else theme.SMALL)
            continue
        before, after = (session.ask(number, *about, otherwise=None) for number in (rule.before, rule.after))
        if before is not None and after is not None and before != after:
            change = f"{text}: {show(before)} \u2192 {show(after)} ({_signed(after - before)})"
            yield Line(change, colour or (theme.GOOD if after > before else theme.BAD), theme.SMALL_BOLD)


def _forecast(session: Session, rule: TooltipLine, trial: Rehearsal, thing: Thing, copies: int) -> Iterator[Line]:
    if session.pilot and session.thing(thing.id) and not session.is_over:
        try:
            *_, forecast = (session.pilot.forecast(trial, thing.id) for _ in range(copies))
        except ScriptError as error:
            yield Line(error.diagnostics[0].message, theme.BAD)
        else:
            odds = theme.GOOD if forecast.survived == 1 else theme.ACCENT if forecast.survived > 0.9 else theme.BAD
            colour = colour_from(session, rule.colour, thing, *forecast) or odds
            yield Line(session.text(rule.text, thing, *forecast), colour, theme.SMALL_BOLD)


def _signed(number: float) -> str:
    return f"{'+' * (number > 0)}{show(number)}"


def breakdown(session: Session, thing: Thing, stat: Stat) -> list[Line]:
    """How a derived stat came about, source by source."""
    value = thing.slots[stat.index]
    lines = [title(f"{stat.label}: {_figure(stat, session.ask(Runtime.read, thing, stat, otherwise=value))}")]
    lines += [Line(stat.description)] if stat.description else []
    if stat.hook and stat.type == t.NUMBER:
        lines.append(Line(tr("Base {value}", value=_figure(stat, value)), theme.TEXT))
        for effect, owner, after in session.listing(Runtime.trail, thing, stat):
            if after != value and None not in (after, value):
                source = effect.status or appearance(session, owner).name
                lines.append(Line(f"{source} {_signed(after - value)}", theme.TEXT))
            value = after
    return lines
