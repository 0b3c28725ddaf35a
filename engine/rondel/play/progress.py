"""Which chapters the player has won and reached, and their best results."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import pairwise
from pathlib import Path

from msgspec import Struct

from rondel.errors import SaveError
from rondel.loader import Rules
from rondel.packs.names import prefix_of, unqualified
from rondel.rules.presentation.chapters import Chapter
from rondel.runtime.ruleset import Ruleset
from rondel.storage.changes import current_id
from rondel.storage.files import damage_reported, put_aside, read_document, typed, write_document
from rondel.storage.folders import user_folder

PROGRESS_VERSION = 1


class Result(Struct, omit_defaults=True):
    won: bool
    best: int | float | None = None
    unlocked: list[str] = []  # chapters unlocked by winning it; kept even if the order changes later


class _Shape(Struct):
    games: dict[str, dict[str, Result]]


def _file() -> Path:
    return user_folder() / "progress.json"


def _read() -> _Shape:
    if not _file().is_file():
        return _Shape({})
    with damage_reported(_file(), "record of progress"):
        return typed(read_document(_file(), "progress", PROGRESS_VERSION), _Shape)


class Progress:
    """One game's progress. The file is reread for each change, so two open windows do not undo each other."""

    def __init__(self, game_id: str, chapters: Sequence[Chapter], renames: Mapping[str, str]) -> None:
        self.game_id, self.chapters, self.renames = game_id, chapters, renames
        self._in_order = [chapter for chapter in chapters if not chapter.is_open]

    def _current(self, chapter_id: str) -> str:
        return current_id(chapter_id, {chapter.id for chapter in self.chapters}, self.renames)

    def results(self) -> dict[str, Result]:
        """Returns the stored results by chapter id, with renames applied."""
        try:
            stored = _read().games.get(self.game_id, {})
        except SaveError:
            return {}
        return {self._current(id_): result for id_, result in stored.items()} | stored

    def unlocked(self) -> list[Chapter]:
        won = {id_: result for id_, result in self.results().items() if result.won}
        reached = {*won, *(self._current(id_) for result in won.values() for id_ in result.unlocked)}
        reached.update(later.id for earlier, later in pairwise(self._in_order) if earlier.id in won)
        for chapter in self._in_order:
            if chapter.id in won and not won[chapter.id].unlocked:  # release 0.1.0 noted none
                reached.update(self._after(chapter, [each for each in self._in_order if each.pack == chapter.pack]))
        reached.update(chapter.id for chapter in self._in_order[:1])
        return [chapter for chapter in self.chapters if chapter.is_open or chapter.id in reached]

    @staticmethod
    def _after(chapter: Chapter, order: Sequence[Chapter]) -> list[str]:
        return [later.id for earlier, later in pairwise(order) if earlier.id == chapter.id]

    def record(self, chapter: Chapter, *, won: bool, score: float | None) -> bool:
        """Saves a chapter's result, and returns whether the score is a new best."""
        try:
            stored = _read()
        except SaveError:
            put_aside(_file())
            stored = _Shape({})
        result = self.results().get(chapter.id, Result(won=False))
        stored.games.setdefault(self.game_id, {})[chapter.id] = result
        if won:
            result.won = True
            result.unlocked = list(dict.fromkeys([*result.unlocked, *self._after(chapter, self._in_order)]))
        is_best = False
        if chapter.score and score is not None and (won or not chapter.score.fewest_wins):
            is_best = result.best is None or (score < result.best if chapter.score.fewest_wins else score > result.best)
            result.best = score if is_best else result.best
        write_document(_file(), "progress", PROGRESS_VERSION, stored)
        return is_best


def progress_in(rules: Rules, ruleset: Ruleset) -> Progress:
    chapters = ruleset.interface.chapters
    # A result may date from when the chapter's id had its pack's name, or did not.
    moved = {unqualified(each.id): each.id for each in reversed(chapters)}
    moved |= {f"{prefix_of(each.pack)}.{unqualified(each.id)}": each.id for each in chapters}
    return Progress(rules.game_id, chapters, moved | ruleset.tree.renames)
