"""The rules of one game in one mode, ready to run."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from rondel.language import types as t
from rondel.language.vocabulary import Hook, Stat, Vocabulary
from rondel.packs.tree import Tree
from rondel.rules.hooks import EngineEvents, EngineValues
from rondel.rules.model import Action, Bot, GameMap, Kind, Procedure
from rondel.rules.presentation.screens import Interface
from rondel.rules.presentation.sprites import Art

# How the engine behaves. An old game is replayed in the edition that it was played in.
#   1: release 0.1.0.
#   2: a stat falls with its maximum; `min` and `max` bound derived stats; work on big collections costs more steps.
FIRST_EDITION = 1
EDITION = 2


class Maxima(NamedTuple):
    """The stats that fall with their maximum, and what can make one fall."""

    capped: tuple[Stat, ...] = ()
    modifiers: frozenset[str] = frozenset()  # the ids of the kinds and statuses that modify a maximum
    inputs: frozenset[Stat] = frozenset()  # the stored stats that those read
    volatile: bool = False  # whether anything else can, such as a move


@dataclass(frozen=True, eq=False)
class Ruleset:
    tree: Tree
    vocabulary: Vocabulary
    events: EngineEvents
    values: EngineValues
    kinds: dict[str, Kind]
    actions: dict[str, Action]
    actions_by_choice: dict[str, tuple[Action, ...]]
    procedures: dict[str, Procedure]
    maps: dict[str, GameMap]
    bots: dict[str, Bot]
    player: Kind
    world: Kind
    start: Procedure | None
    main: Procedure
    default_map: GameMap
    art: Art
    sounds: dict[str, bytes]
    interface: Interface
    edition: int = EDITION

    @cached_property
    def bounded(self) -> dict[Hook, Stat]:
        """The derived stats that stop at a `min` or `max`."""
        stats = self.vocabulary.stats.values() if self.edition > FIRST_EDITION else ()
        return {stat.hook: stat for stat in stats if stat.hook and (stat.lowest, stat.highest) != (None, None)}

    @cached_property
    def maxima(self) -> Maxima:
        if self.edition == FIRST_EDITION:
            return Maxima()
        capped = tuple(stat for stat in self.vocabulary.stats.values() if stat.maximum)
        hooks = {stat.maximum.hook for stat in capped if stat.maximum}
        statuses = [self.named(t.STATUS, name) for name in self.vocabulary.names_of(t.STATUS)]
        owners = (*self.kinds.values(), *statuses)
        found = [(owner.id, effect) for owner in owners for effect in owner.effects if effect.hook in hooks]
        return Maxima(
            capped,
            frozenset(owner for owner, _ in found),
            frozenset(stat for _, effect in found for stat in effect.inputs or ()),
            any(effect.inputs is None or effect.scope in ("here", "within") for _, effect in found),
        )

    def named(self, type_: t.Type, name: str) -> Any:
        """The definition of that type with that id. Raises KeyError."""
        return self.vocabulary.symbols[name][type_]
