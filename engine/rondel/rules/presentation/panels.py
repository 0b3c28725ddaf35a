"""Reads the general panels from which a pack builds its screens."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple

from rondel.language import types as t
from rondel.language.checker.scope import ScriptContext
from rondel.rules.actions import own_parameters
from rondel.rules.bots import actions_tagged
from rondel.rules.model import Action, Function, Stat
from rondel.rules.reader import Reader, scalar_items
from rondel.source.nodes import Map, Scalar

ON_SCREEN = ScriptContext(role="A screen")
_ABOUT_IT = ON_SCREEN.given(it=t.THING)


@dataclass(frozen=True, eq=False)
class Panel:
    id: str
    area: str  # top, main, side, bottom or dialog
    when: Function | None
    title: Function | None


@dataclass(frozen=True, eq=False)
class BoardPanel(Panel):
    bar: Stat | None
    radius: Function | None  # takes a thing as `it`
    light: Function | None  # takes a thing as `it`
    use: tuple[Use, ...]
    walk: Walking | None = None


class Walking(NamedTuple):
    steps: tuple[tuple[str, str], ...]  # each direction, with the text of its action
    avoid: Function | None  # takes a thing as `it`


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
    when: Function  # takes a thing as `it`


class Drag(NamedTuple):
    action: Action
    onto: str  # a panel


@dataclass(frozen=True, eq=False)
class ContainerPanel(Panel):
    containers: tuple[Function, ...]
    style: str  # slots, icons, cards, large_cards or wide_cards
    columns: int
    bar: Stat | None
    caption: Function | None  # takes a thing as `it`
    hint: Function | None
    empty_sprites: dict[str, str]  # by container
    use: tuple[Use, ...]
    drag: tuple[Drag, ...]
    summary: Function | None  # takes a thing as `it`
    confirm: Function | None  # takes a thing as `it`
    is_numbered: bool = True


@dataclass(frozen=True, eq=False)
class LineUpPanel(Panel):
    left: Function
    right: Function
    order: Function | None
    target: Function | None
    bar: Stat | None


class Batch(NamedTuple):
    action: Action
    each: Function
    label: Function
    summary: Function | None


@dataclass(frozen=True, eq=False)
class ActionsPanel(Panel):
    actions: tuple[Action, ...]
    primary: Action | None = None
    priority: Function | None = None  # takes an action, a thing as `it`, and a text as `option`
    batches: tuple[Batch, ...] = ()
    is_numbered: bool = True


@dataclass(frozen=True, eq=False)
class TextPanel(Panel):
    text: Function


@dataclass(frozen=True, eq=False)
class LogPanel(Panel):
    pass


@dataclass(frozen=True, eq=False)
class GoalsPanel(Panel):
    pass


def read_panel(reader: Reader, name: str, node: Map) -> Panel:
    def formula(key: str, type_: t.Type, context: ScriptContext = ON_SCREEN) -> Any:
        return reader.formula(node.scalar(key), type_, context)

    def text(key: str, context: ScriptContext = ON_SCREEN) -> Any:
        return reader.template(node.scalar(key), context)

    kind = node.text("type")
    common = (name, node.text("area", "main" if kind == "board" else "side"), formula("when", t.FLAG), text("title"))
    match kind:
        case "board":
            radius, light = (formula(key, t.NUMBER, _ABOUT_IT) for key in ("radius", "light"))
            return BoardPanel(*common, _bar(reader, node), radius, light, _uses(reader, node), _walking(reader, node))
        case "stats":
            rows = tuple(_row(reader, row) for _, row in node.map("rows").maps())
            return StatsPanel(*common, formula("portrait", t.THING), rows)
        case "container":
            return ContainerPanel(
                *common,
                tuple(reader.formula(each, t.CONTAINER, ON_SCREEN) for each in node.scalars("of")),
                node.text("style", "slots"),
                node.value("columns", 0),
                _bar(reader, node),
                text("caption", _ABOUT_IT),
                text("hint"),
                {container: reader.use("sprite", sprite) for container, sprite in node.map("empty").scalar_entries()},
                _uses(reader, node),
                _drags(reader, node),
                text("summary", _ABOUT_IT),
                text("confirm", _ABOUT_IT),
                node.value("numbered", True),
            )
        case "line_up":
            left, right, order = (formula(key, t.list_of(t.THING)) for key in ("left", "right", "order"))
            return LineUpPanel(*common, left, right, order, formula("target", t.THING), _bar(reader, node))
        case "actions":
            shown = tuple(actions_tagged(reader, reader.uses("tag", node.scalars("show"))))
            priority = formula("priority", t.NUMBER, ON_SCREEN.given(action=t.ACTION, it=t.THING, option=t.TEXT))
            primary, batches = _primary(reader, node, shown), _batches(reader, node)
            return ActionsPanel(*common, shown, primary, priority, batches, node.value("numbered", True))
        case "text":
            return TextPanel(*common, text("text"))
    return {"log": LogPanel, "goals": GoalsPanel}[kind](*common)


def _bar(reader: Reader, node: Map) -> Any:
    stat = reader.use("stat", node.scalar("bar"))
    if stat and (signature := reader.signature(stat)) and not signature.maximum and signature.stored is not None:
        reader.report.error("bad-value", node.entries["bar"].place, "A bar shows a stat that has a maximum.")
    return stat


def _primary(reader: Reader, node: Map, shown: tuple[Any, ...]) -> Any:
    action = reader.use("action", node.scalar("primary"))
    if action and shown and action not in shown:
        message = f"This panel does not show '{action.id}'."
        reader.report.error("bad-value", node.entries["primary"].place, message, "Add it to 'show'.")
    return action


def _walking(reader: Reader, node: Map) -> Walking | None:
    if "walk" not in node:
        return None
    steps = tuple((way, read_command(reader, text)) for way, text in node.map("walk").map("steps").scalar_entries())
    return Walking(steps, reader.formula(node.map("walk").scalar("avoid"), t.FLAG, _ABOUT_IT))


def read_command(reader: Reader, text: Scalar) -> str:
    """Reads an action with its arguments, as `--do` takes it."""
    reader.use("action", text, name=text.text.strip().partition(" ")[0])
    return reader.command(text, "action")


def _batches(reader: Reader, node: Map) -> tuple[Batch, ...]:
    batches, written = [], node.map("batches")
    for name in written.key_nodes():
        action, batch = reader.use("action", name), written.map(name.text)
        if signature := action and reader.signature(action):
            parameters = own_parameters(signature)
            if len(parameters) != 1 or parameters[0].type not in (t.THING, t.FAULTY):
                message = f"A batch needs an action that takes one thing. '{action.id}' does not."
                reader.report.error("bad-value", name.place, message)
        each = reader.formula(batch.scalar("each"), t.list_of(t.THING), ON_SCREEN)
        label, summary = (reader.template(batch.scalar(key), ON_SCREEN) for key in ("label", "summary"))
        batches.append(Batch(action, each, label, summary))
    return tuple(batches)


def _row(reader: Reader, node: Map) -> Row:
    return Row(
        reader.formula(node.scalar("when"), t.FLAG, ON_SCREEN),
        reader.use("sprite", node.scalar("icon")) or "",
        reader.template(node.scalar("text"), ON_SCREEN),
        reader.formula(node.scalar("value"), t.NUMBER, ON_SCREEN),
        reader.formula(node.scalar("of"), t.NUMBER, ON_SCREEN),
        node.text("colour"),
        reader.use("stat", node.scalar("explains")),
        reader.template(node.scalar("tooltip"), ON_SCREEN),
    )


def _uses(reader: Reader, node: Map) -> tuple[Use, ...]:
    written = scalar_items(node.map("use"))
    return tuple(Use(reader.use("action", action), reader.formula(when, t.FLAG, _ABOUT_IT)) for action, when in written)


def _drags(reader: Reader, node: Map) -> tuple[Drag, ...]:
    drags = []
    for name, onto in scalar_items(node.map("drag")):
        action = reader.use("action", name)
        if signature := action and reader.signature(action):
            parameters = own_parameters(signature)
            if not 1 <= len(parameters) <= 2 or parameters[0].type not in (t.THING, t.FAULTY):
                message = (
                    f"A drag needs an action that takes a thing, and perhaps where it goes. '{action.id}' does not."
                )
                reader.report.error("bad-value", onto.place, message)
        drags.append(Drag(action, reader.use("panel", onto)))
    return tuple(drags)
