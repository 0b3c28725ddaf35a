"""The names that the engine itself defines: its events, its values, the directions and the built-ins."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from rondel.language import types as t
from rondel.language.signatures import STAGES, Parameter, Signature
from rondel.language.types import Type
from rondel.rules.model import DIRECTIONS
from rondel.rules.symbols import Symbol


def _event(name: str, description: str, aliases: str, /, **parameters: Type) -> Signature:
    listed = tuple(Parameter(*pair) for pair in parameters.items())
    return Signature(name, listed, description=description, aliases=tuple(aliases.split()))


def _newer(signature: Signature) -> Signature:
    return replace(signature, yields=True)


def _step_value(name: str, description: str, returns: Type) -> Signature:
    parameters = _event(name, "", "", cell=t.CELL, mover=t.THING, direction=t.DIRECTION).parameters
    return Signature(name, parameters, returns, stages=STAGES, description=description)


_ACTED = _event("acted", "An action's script has run.", "used performed cast", chooser=t.THING, chosen=t.ACTION)
EVENTS = (
    _event("created", "A thing has been made.", "spawned spawn made born", thing=t.THING),
    _event("entered", "A thing has moved into a cell.", "moved arrived touched", mover=t.THING, cell=t.CELL),
    _event("left", "A thing has left a cell.", "exited departed", mover=t.THING, cell=t.CELL),
    _event("stowed", "A thing has been put into a container.", "equipped equip worn picked_up pickup collected",
           thing=t.THING, container=t.CONTAINER),
    _event("unstowed", "A thing has been moved out of a container.", "unequipped unequip dropped",
           thing=t.THING, container=t.CONTAINER),
    _event("overflow", "A container is over its capacity. Replacing this saves the oldest.", "full",
           owner=t.THING, container=t.CONTAINER, oldest=t.THING),
    _event("death", "A thing is about to be destroyed. Replacing this saves it.",
           "killed kill died dies die slain destroyed", victim=t.THING, killer=t.THING, cause=t.TEXT),
    replace(_ACTED, parameters=(*_ACTED.parameters, Parameter("intent", t.INTENT, optional=True, yields=True))),
    _newer(_event("status_applied", "A status has been applied, anew or again.", "afflicted",
                  bearer=t.THING, applied=t.STATUS)),
    _newer(_event("status_ended", "A status has run out or been removed.", "expired cured",
                  bearer=t.THING, ended=t.STATUS)),
    _newer(_event("game_ended", "The game is won or lost. What this queues is played before the ending.",
                  "game_over victory defeat finished", won=t.FLAG)),
    _event("stepping", "A step is about to be taken. Replacing this cancels it.", "",
           mover=t.THING, direction=t.DIRECTION),
    _event("stepped", "A step has been taken.", "walked", mover=t.THING, direction=t.DIRECTION),
)  # fmt: skip
VALUES = (
    _step_value("step_cost", "What a step into the cell costs. At 0 or less it cannot be taken.", t.NUMBER),
    _step_value("step_landing", "Where a step into the cell ends.", t.CELL),
)


def predefined_symbols(builtins: Iterable[Signature]) -> Iterator[Symbol]:
    yield from (Symbol("direction", name) for name in DIRECTIONS)
    for namespace, signatures in (("event", EVENTS), ("value", VALUES), ("built-in", builtins)):
        yield from (Symbol(namespace, each.name, aliases=each.aliases, signature=each) for each in signatures)
