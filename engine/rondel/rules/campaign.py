"""Reads chapters: maps that are played in order, each unlocked by winning the one before."""

from __future__ import annotations

from typing import NamedTuple

from rondel.language import types as t
from rondel.language.vocabulary import Function
from rondel.packs.tree import Tree
from rondel.rules.definitions import GameMap
from rondel.rules.scripts import Scripts, Setting


class Score(NamedTuple):
    value: Function
    unit: str
    fewest_wins: bool  # and then only a victory counts


class Chapter(NamedTuple):
    id: str
    name: str
    map: GameMap
    story: str
    ending: str
    is_open: bool
    is_seeded: bool
    score: Score | None


def read_chapters(tree: Tree, scripts: Scripts) -> tuple[Chapter, ...]:
    chapters = []
    for entry in tree.of("chapters"):
        node, written = entry.node, entry.node.map("score")
        value = scripts.formula(written.scalar("value"), Setting(role="A score"), t.NUMBER)
        score = Score(value, written.text("unit"), written.text("best") == "least") if value else None
        texts, flags = map(node.text, ("story", "ending")), (bool(node.value(key)) for key in ("open", "seeded"))
        for game_map in scripts.symbols(node.scalars("map"), t.MAP, GameMap):
            chapters.append(
                Chapter(entry.id, entry.name, game_map, next(texts), next(texts), next(flags), next(flags), score)
            )
    return tuple(chapters)
