"""Reads chapters: maps that are played in order, each unlocked by winning the one before."""

from __future__ import annotations

from typing import NamedTuple

from rondel.language import types as t
from rondel.language.vocabulary import Function
from rondel.packs.tree import Tree
from rondel.rules.model import GameMap
from rondel.rules.scripts import ScriptContext, Scripts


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
    pack: str  # that defines it


def read_chapters(tree: Tree, scripts: Scripts) -> tuple[Chapter, ...]:
    chapters = []
    for entry in tree.of("chapters"):
        node, written = entry.node, entry.node.map("score")
        value = scripts.formula(written.scalar("value"), ScriptContext(role="A score"), t.NUMBER)
        score = Score(value, written.text("unit"), written.text("best") == "least") if value else None
        story, ending, pack = node.text("story"), node.text("ending"), entry.place.source.pack
        is_open, is_seeded = bool(node.value("open")), bool(node.value("seeded"))
        for game_map in scripts.symbols(node.scalars("map"), t.MAP, GameMap):
            chapters.append(Chapter(entry.id, entry.name, game_map, story, ending, is_open, is_seeded, score, pack))
    return tuple(chapters)
