"""Reads how a pack lays out its window. The view draws these, and knows no rule."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rondel.language import types as t
from rondel.language.vocabulary import Function
from rondel.packs.tree import Tree
from rondel.rules.model import Action, Bot
from rondel.rules.presentation.chapters import Chapter, read_chapters
from rondel.rules.presentation.panels import BoardPanel, GoalsPanel, LogPanel, Panel, PanelReader
from rondel.rules.presentation.sprites import Art
from rondel.rules.scripts import ScriptContext, Scripts
from rondel.source.nodes import Map, Scalar

_FORECAST = {"survived": t.NUMBER, "mean_loss": t.NUMBER, "worst_loss": t.NUMBER}


class Screen(NamedTuple):
    id: str
    when: Function | None
    title: Function | None
    panels: tuple[Panel, ...]


_PLAIN_SCREEN = Screen(  # for a game that has laid out none yet
    "",
    None,
    None,
    (
        GoalsPanel("goals", "top", None, None),
        BoardPanel("board", "main", None, None, None, None, None, ()),
        LogPanel("log", "side", None, None),
    ),
)


class Key(NamedTuple):
    names: tuple[str, ...]
    actions: tuple[str, ...]  # as text; the first that is allowed is taken
    text: str


class Rehearsal(NamedTuple):
    prepare: Function  # it
    procedure: str


class TooltipLine(NamedTuple):
    """Its scripts take the thing under the cursor."""

    when: Function | None
    text: Function
    before: Function | None
    after: Function | None
    trial: Rehearsal | None  # with one, the text takes a forecast's numbers too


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
    safe: Function | None  # a forecast's numbers


@dataclass(frozen=True)
class Interface:
    screens: tuple[Screen, ...]
    keys: tuple[Key, ...]
    tooltips: tuple[TooltipLine, ...]
    help: tuple[HelpPage, ...]
    timer: Timer | None
    autopilot: AutopilotRule | None
    endings: dict[str, Function]  # by outcome
    can_undo: bool
    can_save: Function | None
    caption: Function | None
    recap: dict[str, str]  # the ids of metrics
    pauses: dict[str, str]  # the names of those that the player may switch on, by cue
    chapters: tuple[Chapter, ...]
    cast: tuple[str, ...]  # sprites for the main menu


def read_interface(
    tree: Tree, scripts: Scripts, art: Art, actions: dict[str, Action], bots: dict[str, Bot]
) -> Interface:
    window, plain = tree.root.map("window"), ScriptContext(role="A screen")
    panel_ids = [name for entry in tree.of("screens") for name in entry.node.map("panels").entries]
    reader = PanelReader(scripts, art, actions, panel_ids)
    screens = tuple(
        Screen(
            entry.id,
            scripts.formula(entry.node.scalar("when"), plain, t.FLAG),
            scripts.template(entry.node.scalar("title"), plain),
            tuple(reader.read(name, panel) for name, panel in entry.node.map("panels").maps()),
        )
        for entry in tree.of("screens")
    )
    pages = ((entry, scripts.template(entry.node.scalar("text"), plain)) for entry in tree.of("help"))
    endings = {outcome: scripts.template(window.scalar(outcome), plain) for outcome in ("won", "lost")}
    return Interface(
        screens=screens or (_PLAIN_SCREEN,),
        keys=tuple(_key(entry.node, entry.name, actions, scripts) for entry in tree.of("keys")),
        tooltips=tuple(_tooltip(entry.node, tree, scripts) for entry in tree.of("tooltips")),
        help=tuple(HelpPage(entry.name, text, art.sprite_of(entry) or "") for entry, text in pages if text),
        timer=_timer(window.map("timer"), scripts),
        autopilot=_autopilot(window.map("autopilot"), bots, scripts),
        endings={outcome: text for outcome, text in endings.items() if text},
        can_undo=bool(window.value("undo")),
        can_save=scripts.formula(window.scalar("can_save"), plain, t.FLAG),
        caption=scripts.template(window.scalar("caption"), plain),
        recap=_recap(window.map("recap"), tree, scripts),
        pauses={entry.id: entry.name for entry in tree.of("cues") if entry.node.value("pause") == "offer"},
        chapters=read_chapters(tree, scripts),
        cast=tuple(map(art.named, window.scalars("cast"))),
    )


def _key(node: Map, name: str, actions: dict[str, Action], scripts: Scripts) -> Key:
    texts: Sequence[Scalar] = node.scalars("action")
    for text in texts:
        if (action := text.text.strip().partition(" ")[0]) not in actions:
            scripts.report.unknown("action", action, text.place, actions)
    return Key(tuple(key.text.upper() for key in node.scalars("press")), tuple(text.text for text in texts), name)


def _tooltip(node: Map, tree: Tree, scripts: Scripts) -> TooltipLine:
    setting = ScriptContext(role="A tooltip").given(it=t.THING)
    text = scripts.template(node.scalar("text"), setting.given(**_FORECAST) if "trial" in node else setting)
    assert text
    before, after = (scripts.formula(node.scalar(key), setting, t.NUMBER) for key in ("from", "to"))
    return TooltipLine(
        scripts.formula(node.scalar("when"), setting, t.FLAG),
        text,
        before,
        after,
        _trial(node.map("trial"), tree, scripts),
    )


def _trial(node: Map, tree: Tree, scripts: Scripts) -> Rehearsal | None:
    prepare, call = scripts.script(node.scalar("prepare"), ScriptContext().given(it=t.THING)), node.scalar("call")
    known = [entry.id for entry in tree.of("procedures") if "params" not in entry.node]
    if call and call.text not in known:
        scripts.report.unknown("procedure", call.text, call.place, known)
    return Rehearsal(prepare, call.text) if prepare and call else None


def _recap(node: Map, tree: Tree, scripts: Scripts) -> dict[str, str]:
    for type_, metric in node.scalar_entries():
        known = [entry.id for entry in tree.of("metrics") if entry.node.text("type") == type_]
        if metric.text not in known:
            scripts.report.unknown("metric", metric.text, metric.place, known)
    return {type_: metric.text for type_, metric in node.scalar_entries()}


def _timer(node: Map, scripts: Scripts) -> Timer | None:
    actions = scripts.symbols(node.scalars("action"), t.ACTION, Action)
    return Timer(actions[0], node.value("seconds")) if actions else None


def _autopilot(node: Map, bots: dict[str, Bot], scripts: Scripts) -> AutopilotRule | None:
    bot = node.scalar("bot")
    if bot and bot.text not in bots:
        scripts.report.unknown("bot", bot.text, bot.place, bots)
    during = frozenset(scripts.symbols(node.scalars("during"), t.CHOICE, str))
    setting = ScriptContext(role="A forecast")
    measure = scripts.formula(node.scalar("measure"), setting, t.NUMBER)
    safe = scripts.formula(node.scalar("safe"), setting.given(**_FORECAST), t.FLAG)
    if not (bot and bot.text in bots):
        return None
    return AutopilotRule(bots[bot.text], during, _or_else(measure, 0), _or_else(safe, False))


def _or_else(formula: Function | None, default: object) -> Function | None:
    """The formula, with a default in place of `none`."""
    return None if formula is None else lambda *arguments: formula(*arguments) or default
