"""Reads chapters: maps that are played in order, each unlocked by winning the one before."""

from __future__ import annotations

from typing import NamedTuple

from rondel.language import types as t
from rondel.language.checker.scope import ScriptContext
from rondel.rules.model import Function, GameMap
from rondel.rules.reader import Reader


class Score(NamedTuple):
    value: Function
    unit: str
    fewest_wins: bool  # lower is better, and only a victory is scored


class Chapter(NamedTuple):
    id: str
    name: str
    map: GameMap
    story: str
    ending: str
    is_open: bool
    is_seeded: bool
    score: Score | None
    pack: str  # the id of the pack that defines it


def read_chapter(reader: Reader) -> Chapter:
    entry, node, written = reader.entry, reader.entry.node, reader.entry.node.map("score")
    value = reader.formula(written.scalar("value"), t.NUMBER, ScriptContext(role="A score"))
    score = Score(value, written.text("unit"), written.text("best") == "least") if value else None
    game_map, story, ending = reader.use("map", node.scalar("map")), node.text("story"), node.text("ending")
    is_open, is_seeded = bool(node.value("open")), bool(node.value("seeded"))
    return Chapter(entry.id, entry.name, game_map, story, ending, is_open, is_seeded, score, entry.place.source.pack)
