"""Reads the section `game`, which names the player, the procedures to run and the first map."""

from __future__ import annotations

from typing import NamedTuple

from rondel.rules.model import GameMap, Kind, Procedure
from rondel.rules.reader import Reader


class Roles(NamedTuple):
    player: Kind
    world: Kind | None
    start: Procedure | None
    main: Procedure
    map: GameMap | None


def read_roles(reader: Reader) -> Roles:
    node = reader.entry.node
    player, world = (reader.use("kind", node.scalar(key)) for key in ("player", "world"))
    start, main = (reader.use("procedure", node.scalar(key)) for key in ("start", "main"))
    for key, procedure in (("start", start), ("main", main)):
        if procedure and (signature := reader.signature(procedure)) and signature.parameters:
            reader.report.error("wrong-arity", node.entries[key].place, "This procedure cannot take parameters.")
    return Roles(player, world, start, main, reader.use("map", node.scalar("map")))
