"""Reads chapters: maps that are played in order, each unlocked by winning the one before."""

from __future__ import annotations

from typing import NamedTuple

from rondel.language import types as t
from rondel.language.checker.scope import ScriptContext
from rondel.rules.model import Function, GameMap, Stat
from rondel.rules.reader import Reader
from rondel.rules.settings import read_lock


class Score(NamedTuple):
    value: Function
    unit: str
    fewest_wins: bool  # lower is better, and only a victory is scored

    def beats(self, score: float, best: float | None) -> bool:
        return best is None or (score < best if self.fewest_wins else score > best)


class Chapter(NamedTuple):
    id: str
    name: str
    map: GameMap
    story: str
    ending: str
    is_open: bool
    is_seeded: bool  # by the player
    score: Score | None
    pack: str  # the id of the pack that defines it
    is_daily: bool = False  # seeded by the date
    sprite: str | None = None
    unlocked_by: Stat | None = None


def read_chapter(reader: Reader) -> Chapter:
    entry, node, written = reader.entry, reader.entry.node, reader.entry.node.map("score")
    value = reader.formula(written.scalar("value"), t.NUMBER, ScriptContext(role="A score"))
    score = Score(value, written.text("unit"), written.text("best") == "least") if value else None
    return Chapter(
        id=entry.id,
        name=entry.name,
        map=reader.use("map", node.scalar("map")),
        story=node.text("story"),
        ending=node.text("ending"),
        is_open=bool(node.value("open")),
        is_seeded=node.value("seeded") is True,
        score=score,
        pack=entry.place.source.pack,
        is_daily=node.value("seeded") == "daily",
        sprite=reader.use("sprite", node.scalar("sprite")),
        unlocked_by=read_lock(reader, "bad-value"),
    )
