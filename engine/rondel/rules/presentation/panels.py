"""Reads the general panels from which a pack builds its screens."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple

from rondel.language import types as t
from rondel.language.vocabulary import Function, Stat
from rondel.rules.model import Action
from rondel.rules.presentation.sprites import Art
from rondel.rules.scripts import ScriptContext, Scripts
from rondel.source.nodes import Map, Scalar

_PLAIN = ScriptContext(role="A screen")
_ABOUT_IT = _PLAIN.given(it=t.THING)


@dataclass(frozen=True, eq=False)
class Panel:
    id: str
    area: str  # top, main, side, bottom or dialog
    when: Function | None
    title: Function | None


@dataclass(frozen=True, eq=False)
class BoardPanel(Panel):
    bar: Stat | None
    radius: Function | None  # it
    light: Function | None  # it
    use: tuple[Use, ...]


class Row(NamedTuple):
    when: Function | None
    icon: str
    text: Function
    value: Function | None  # with `of`, draws a bar
    of: Function | None
    colour: str
    explains: Stat | None  # a stat of the player, broken down in the tooltip
    tooltip: Function | None


@dataclass(frozen=True, eq=False)
class StatsPanel(Panel):
    portrait: Function | None
    rows: tuple[Row, ...]


class Use(NamedTuple):
    action: Action
    when: Function  # it


class Drag(NamedTuple):
    action: Action
    onto: str  # a panel


@dataclass(frozen=True, eq=False)
class ContainerPanel(Panel):
    containers: tuple[Function, ...]
    style: str  # slots or cards
    columns: int
    bar: Stat | None
    caption: Function | None  # it
    hint: Function | None
    empty_sprites: dict[str, str]  # by container
    use: tuple[Use, ...]
    drag: tuple[Drag, ...]


@dataclass(frozen=True, eq=False)
class LineUpPanel(Panel):
    left: Function
    right: Function
    order: Function | None
    target: Function | None
    bar: Stat | None


@dataclass(frozen=True, eq=False)
class ActionsPanel(Panel):
    actions: tuple[Action, ...]


@dataclass(frozen=True, eq=False)
class TextPanel(Panel):
    text: Function


@dataclass(frozen=True, eq=False)
class LogPanel(Panel):
    pass


@dataclass(frozen=True, eq=False)
class GoalsPanel(Panel):
    pass


class PanelReader:
    def __init__(self, scripts: Scripts, art: Art, actions: dict[str, Action], panel_ids: list[str]) -> None:
        self.scripts, self.art, self.actions, self.panel_ids = scripts, art, actions, panel_ids

    def read(self, name: str, node: Map) -> Panel:
        kind = node.text("type")
        area = node.text("area", "main" if kind == "board" else "side")
        common = (name, area, self.formula(node, "when", t.FLAG), self.text(node, "title"))
        match kind:
            case "board":
                radius, light = (self.formula(node, key, t.NUMBER, _ABOUT_IT) for key in ("radius", "light"))
                return BoardPanel(*common, self.bar(node), radius, light, self.uses(node))
            case "stats":
                rows = tuple(self.row(row) for _, row in node.map("rows").maps())
                return StatsPanel(*common, self.formula(node, "portrait", t.THING), rows)
            case "container":
                return self.container(node, common)
            case "line_up":
                left, right, order = (self.things(node, key) for key in ("left", "right", "order"))
                return LineUpPanel(*common, left, right, order, self.formula(node, "target", t.THING), self.bar(node))
            case "actions":
                tags = self.scripts.symbols(node.scalars("show"), t.TAG, str)
                shown = (action for tag in tags for action in self.actions.values() if tag in action.tags)
                return ActionsPanel(*common, tuple(dict.fromkeys(shown)))
            case "text":
                return TextPanel(*common, self.text(node, "text"))
        return (LogPanel if kind == "log" else GoalsPanel)(*common)

    def formula(self, node: Map, key: str, type_: t.Type, setting: ScriptContext = _PLAIN) -> Any:
        return self.scripts.formula(node.scalar(key), setting, type_)

    def things(self, node: Map, key: str) -> Any:
        """Without the gaps that `first` of an empty list leaves, and with each thing once."""
        formula = self.formula(node, key, t.list_of(t.THING))
        return formula and (lambda game: [thing for thing in dict.fromkeys(formula(game) or ()) if thing])

    def text(self, node: Map, key: str, setting: ScriptContext = _PLAIN) -> Any:
        return self.scripts.template(node.scalar(key), setting)

    def stat(self, node: Scalar | None) -> Stat | None:
        stats = self.scripts.vocabulary.stats
        if node and node.text not in stats:
            self.scripts.report.unknown("stat", node.text, node.place, stats)
        return stats.get(node.text) if node else None

    def bar(self, node: Map) -> Stat | None:
        stat = self.stat(node.scalar("bar"))
        if stat and not stat.maximum:
            self.scripts.report.error("bad-value", node.entries["bar"].place, "A bar shows a stat that has a maximum.")
        return stat

    def row(self, node: Map) -> Row:
        return Row(
            self.formula(node, "when", t.FLAG),
            self.art.named(node.scalar("icon")),
            self.text(node, "text"),
            self.formula(node, "value", t.NUMBER),
            self.formula(node, "of", t.NUMBER),
            node.text("colour"),
            self.stat(node.scalar("explains")),
            self.text(node, "tooltip"),
        )

    def container(self, node: Map, common: tuple[str, str, Any, Any]) -> ContainerPanel:
        written = [self.scripts.formula(each, _PLAIN, t.CONTAINER) for each in node.scalars("of")]
        drags = []
        for action, onto in self.by_action(node.map("drag")):
            if onto.text not in self.panel_ids:
                self.scripts.report.unknown("panel", onto.text, onto.place, self.panel_ids)
            if not 1 <= len(action.parameters) <= 2 or action.parameters[0].type not in (t.THING, t.FAULTY):
                message = (
                    f"A drag needs an action that takes a thing, and perhaps where it goes. '{action.id}' does not."
                )
                self.scripts.report.error("bad-value", onto.place, message)
            drags.append(Drag(action, onto.text))
        return ContainerPanel(
            *common,
            tuple(filter(None, written)),
            node.text("style", "slots"),
            node.value("columns", 0),
            self.bar(node),
            self.text(node, "caption", _ABOUT_IT),
            self.text(node, "hint"),
            {name: self.art.named(sprite) for name, sprite in node.map("empty").scalar_entries()},
            self.uses(node),
            tuple(drags),
        )

    def uses(self, node: Map) -> tuple[Use, ...]:
        written = self.by_action(node.map("use"))
        return tuple(
            Use(action, when) for action, each in written if (when := self.scripts.formula(each, _ABOUT_IT, t.FLAG))
        )

    def by_action(self, written: Map) -> list[tuple[Action, Scalar]]:
        for name, place in written.key_places.items():
            if name not in self.actions:
                self.scripts.report.unknown("action", name, place, self.actions)
        return [(self.actions[name], node) for name, node in written.scalar_entries() if name in self.actions]
