"""Events and values: the engine's own, and those that packs declare."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from rondel.language import types as t
from rondel.language.types import Type
from rondel.language.vocabulary import Function, Hook, Parameter
from rondel.packs.tree import Entry, Tree
from rondel.rules.model import Effect
from rondel.rules.scripts import ScriptContext, Scripts
from rondel.rules.stats import STAGES


class EngineEvents(NamedTuple):
    created: Hook
    entered: Hook
    left: Hook
    stowed: Hook
    unstowed: Hook
    overflow: Hook
    death: Hook
    acted: Hook
    stepping: Hook
    stepped: Hook


class EngineValues(NamedTuple):
    """Both are about the cell that a mover steps into."""

    step_cost: Hook  # 1, unless modified; at 0 or less the step cannot be taken
    step_landing: Hook  # that cell, unless modified; the cost is that of the landing


def _hook(name: str, /, **parameters: Type) -> Hook:
    return Hook(name, tuple(Parameter(*pair) for pair in parameters.items()))


def _step_value(name: str, returns: Type, base: Function) -> Hook:
    parameters = _hook(name, cell=t.CELL, mover=t.THING, direction=t.DIRECTION).parameters
    return Hook(name, parameters, returns, STAGES, base)


def declare_hooks(tree: Tree, scripts: Scripts) -> tuple[EngineEvents, EngineValues]:
    engine = EngineEvents(
        _hook("created", thing=t.THING),
        _hook("entered", mover=t.THING, cell=t.CELL),
        _hook("left", mover=t.THING, cell=t.CELL),
        _hook("stowed", thing=t.THING, container=t.CONTAINER),
        _hook("unstowed", thing=t.THING, container=t.CONTAINER),
        _hook("overflow", owner=t.THING, container=t.CONTAINER, oldest=t.THING),
        _hook("death", victim=t.THING, killer=t.THING, cause=t.TEXT),
        _hook("acted", chooser=t.THING, chosen=t.ACTION),
        _hook("stepping", mover=t.THING, direction=t.DIRECTION),
        _hook("stepped", mover=t.THING, direction=t.DIRECTION),
    )
    values = EngineValues(
        _step_value("step_cost", t.NUMBER, lambda *_: 1),
        _step_value("step_landing", t.CELL, lambda _, cell, *__: cell),
    )
    vocabulary = scripts.vocabulary
    vocabulary.events.update({hook.name: hook for hook in engine})
    vocabulary.values.update({hook.name: hook for hook in values})
    for entry in tree.of("events"):
        _declare(entry, vocabulary.events, scripts)
    for entry in tree.of("values"):
        if entry.id in vocabulary.stats or entry.id in vocabulary.functions:
            scripts.report.error(
                "duplicate-name", entry.place, f"'{entry.id}' is also a stat or function.", "Rename one."
            )
        hook = _declare(entry, vocabulary.values, scripts)
        written = entry.node.scalar("type")
        hook.returns = scripts.type_named(written) if written else t.NUMBER
        hook.stages = tuple(stage.text for stage in entry.node.scalars("stages")) or STAGES
    return engine, values


def _declare(entry: Entry, hooks: dict[str, Hook], scripts: Scripts) -> Hook:
    if entry.id in hooks:
        scripts.report.error("duplicate-name", entry.place, f"'{entry.id}' is built in.", "Pick another name.")
        return hooks[entry.id]
    hooks[entry.id] = Hook(entry.id, scripts.parameters(entry.node.map("params")))
    return hooks[entry.id]


def compile_hooks(tree: Tree, scripts: Scripts) -> None:
    for entry in tree.of("events"):
        hook = scripts.vocabulary.events[entry.id]
        hook.default = scripts.script(entry.node.scalar("do"), ScriptContext(hook.parameters))
    for entry in tree.of("values"):
        hook = scripts.vocabulary.values[entry.id]
        setting = ScriptContext(hook.parameters, role="A value")
        hook.default = scripts.formula(entry.node.scalar("base"), setting, hook.returns)
        hook.finish = scripts.formula(entry.node.scalar("result"), setting.given(value=hook.returns), hook.returns)


def note_listeners(effects: Iterable[Effect]) -> None:
    """Tells each hook what its effects may do, so that play looks for nothing that cannot be there."""
    for effect in effects:
        effect.hook.heard_by_others |= effect.scope not in ("self", "holder")
        effect.hook.replaceable |= effect.verb == "instead"


def subject_type(hook: Hook) -> Type | None:
    """A hook whose first parameter is neither a thing nor a cell is about nobody."""
    first = hook.parameters[0].type if hook.parameters else None
    return first if first in (t.THING, t.CELL, t.FAULTY) else None
