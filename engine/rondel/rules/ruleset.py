"""The rules of one game in one mode, ready to run."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from rondel.language import types as t
from rondel.language.vocabulary import Vocabulary
from rondel.packs.tree import Tree
from rondel.rules.definitions import Action, Bot, GameMap, Kind, Procedure
from rondel.rules.hooks import EngineEvents, EngineValues
from rondel.rules.screens import Interface
from rondel.rules.sprites import Art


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

    def named(self, type_: t.Type, name: str) -> Any:
        """The definition of that type with that id. Raises KeyError."""
        return self.vocabulary.symbols[name][type_]
