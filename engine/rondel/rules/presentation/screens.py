"""Reads how a pack lays out its window. The view draws these, and knows no rule."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from rondel.language import types as t
from rondel.language.checker.scope import ScriptContext
from rondel.rules.model import Action, Bot, Function, Stat
from rondel.rules.presentation.chapters import Chapter
from rondel.rules.presentation.codex import CodexTab
from rondel.rules.presentation.endings import Ending, RecapLine, read_ending, read_recap_lines
from rondel.rules.presentation.fonts import Font
from rondel.rules.presentation.looks import read_colour_formula
from rondel.rules.presentation.marks import Mark
from rondel.rules.presentation.music import Tune
from rondel.rules.presentation.panels import (
    ON_SCREEN,
    BoardPanel,
    GoalsPanel,
    LineUpPanel,
    LogPanel,
    Panel,
    read_command,
    read_panel,
)
from rondel.rules.presentation.sprites import sprite_of
from rondel.rules.reader import PLAIN, Reader, scalar_items
from rondel.source.nodes import Map

_FORECAST = {"survived": t.NUMBER, "mean_loss": t.NUMBER, "worst_loss": t.NUMBER}


class Screen(NamedTuple):
    id: str
    when: Function | None
    title: Function | None
    panels: tuple[Panel, ...]


PLAIN_SCREEN = Screen(  # for a game that has laid out none yet
    "",
    None,
    None,
    (
        GoalsPanel("goals", "top", None, None),
        BoardPanel("board", "main", None, None, None, None, None, ()),
        LogPanel("log", "side", None, None),
    ),
)


SCREEN_WITH_NO_BOARD = Screen("", None, None, (LogPanel("log", "side", None, None),))


class Key(NamedTuple):
    names: tuple[str, ...]
    actions: tuple[str, ...]  # as text; the first that is allowed is taken
    text: str


class Rehearsal(NamedTuple):
    prepare: Function  # takes a thing as `it`
    procedure: str


class TooltipLine(NamedTuple):
    """One line of a tooltip. Its scripts take the thing under the cursor."""

    when: Function | None
    text: Function
    before: Function | None
    after: Function | None
    trial: Rehearsal | None  # with one, the text takes a forecast's numbers too
    colour: Function | None
    is_first: bool
    is_carried: bool  # then its scripts also take the cell under the carried thing


class HelpPage(NamedTuple):
    title: str
    text: Function
    sprite: str


class Timer(NamedTuple):
    action: Action
    seconds: float


class AutopilotRule(NamedTuple):
    bot: Bot
    during: frozenset[str]
    measure: Function | None
    safe: Function | None  # takes the fields of a forecast


@dataclass(frozen=True)
class Interface:
    """The section `window` gives the first part of this, and the linker adds the other sections."""

    timer: Timer | None = None
    autopilot: AutopilotRule | None = None
    last_words: dict[str, Function] = field(default_factory=dict)  # by outcome
    endings: tuple[Ending, ...] = ()
    can_undo: bool = False
    can_save: Function | None = None
    caption: Function | None = None
    recap: dict[str, str] = field(default_factory=dict)  # the ids of metrics
    recap_lines: tuple[RecapLine, ...] = ()
    cast: tuple[str, ...] = ()  # sprites for the main menu
    stat_icons: tuple[tuple[Stat, str], ...] = ()
    screens: tuple[Screen, ...] = ()
    keys: tuple[Key, ...] = ()
    tooltips: tuple[TooltipLine, ...] = ()
    marks: tuple[Mark, ...] = ()
    help: tuple[HelpPage, ...] = ()
    codex: tuple[CodexTab, ...] = ()
    music: tuple[Tune, ...] = ()
    fonts: tuple[Font, ...] = ()
    pauses: dict[str, str] = field(default_factory=dict)  # by cue, the label of each pause that the player can enable
    chapters: tuple[Chapter, ...] = ()

    @property
    def has_dialog_over_board(self) -> bool:
        panels = [panel for screen in self.screens for panel in screen.panels]
        return any(isinstance(each, BoardPanel) for each in panels) and any(each.area == "dialog" for each in panels)

    @property
    def has_line_up_in_dialog(self) -> bool:
        panels = (panel for screen in self.screens for panel in screen.panels)
        return any(isinstance(each, LineUpPanel) and each.area == "dialog" for each in panels)


def read_window(reader: Reader) -> Interface:
    node, timer = reader.entry.node, reader.entry.node.map("timer")
    action = reader.use("action", timer.scalar("action"))
    return Interface(
        timer=Timer(action, timer.value("seconds")) if action else None,
        autopilot=_autopilot(reader, node.map("autopilot")),
        last_words={
            outcome: reader.template(node.scalar(outcome), ON_SCREEN) for outcome in ("won", "lost") if outcome in node
        },
        endings=tuple(read_ending(reader, each) for _, each in node.map("endings").maps()),
        can_undo=bool(node.value("undo")),
        can_save=reader.formula(node.scalar("can_save"), t.FLAG, ON_SCREEN),
        caption=reader.template(node.scalar("caption"), ON_SCREEN),
        recap=_recap(reader, node.map("recap")),
        recap_lines=read_recap_lines(reader, node.map("recap").map("lines")),
        cast=reader.uses("sprite", node.scalars("cast")),
        stat_icons=tuple(
            (reader.use("stat", stat), reader.use("sprite", icon))
            for stat, icon in scalar_items(node.map("stat_icons"))
        ),
    )


def _recap(reader: Reader, node: Map) -> dict[str, str]:
    for type_, metric in node.scalar_entries():
        if reader.has("metric", reader.id_of("metric", metric), type_):
            reader.use("metric", metric)
        else:
            known = [name for name in reader.ids("metric") if reader.has("metric", name, type_)]
            reader.report.unknown("metric", metric.text, metric.place, known)
    return {type_: reader.id_of("metric", metric) for type_, metric in node.scalar_entries()}


def _autopilot(reader: Reader, node: Map) -> AutopilotRule | None:
    bot, context = reader.use("bot", node.scalar("bot")), ScriptContext(role="A forecast")
    during = frozenset(reader.uses("choice", node.scalars("during")))
    measure = reader.formula(node.scalar("measure"), t.NUMBER, context)
    safe = reader.formula(node.scalar("safe"), t.FLAG, context.given(**_FORECAST))
    return AutopilotRule(bot, during, measure, safe) if bot else None


def read_screen(reader: Reader) -> Screen:
    node = reader.entry.node
    when = reader.formula(node.scalar("when"), t.FLAG, ON_SCREEN)
    title = reader.template(node.scalar("title"), ON_SCREEN)
    return Screen(reader.entry.id, when, title, tuple(read_panel(reader, *each) for each in node.map("panels").maps()))


def read_key(reader: Reader) -> Key:
    node = reader.entry.node
    names = tuple(key.text.upper() for key in node.scalars("press"))
    return Key(names, tuple(read_command(reader, text) for text in node.scalars("action")), reader.entry.name)


def read_help(reader: Reader) -> HelpPage:
    return HelpPage(
        reader.entry.name, reader.template(reader.entry.node.scalar("text"), ON_SCREEN), sprite_of(reader) or ""
    )


def read_tooltip(reader: Reader) -> TooltipLine:
    node, context = reader.entry.node, ScriptContext(role="A tooltip").given(it=t.THING)
    is_carried = bool(node.value("carried"))
    if is_carried and "trial" in node:
        reader.report.error("bad-value", node.key_places["trial"], "A line for a carried thing cannot have a trial.")
    if is_carried or reader.lost:
        context = context.given(cell=t.CELL)
    with_forecast = context.given(**_FORECAST) if "trial" in node or reader.lost else context
    text = reader.template(node.scalar("text"), with_forecast)
    colour = read_colour_formula(reader, node.scalar("colour"), with_forecast)
    before, after = (reader.formula(node.scalar(key), t.NUMBER, context) for key in ("from", "to"))
    when = reader.formula(node.scalar("when"), t.FLAG, context)
    trial = _rehearsal(reader, node.map("trial"))
    return TooltipLine(when, text, before, after, trial, colour, bool(node.value("first")), is_carried)


def _rehearsal(reader: Reader, node: Map) -> Rehearsal | None:
    prepare = reader.script(node.scalar("prepare"), PLAIN.given(it=t.THING))
    procedure = reader.use("procedure", node.scalar("call"))
    if procedure and (signature := reader.signature(procedure)) and signature.parameters:
        reader.report.error("wrong-arity", node.entries["call"].place, "This procedure cannot take parameters.")
    return Rehearsal(prepare, procedure.id) if prepare and procedure else None
