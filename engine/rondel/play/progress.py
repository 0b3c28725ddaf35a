"""Which chapters the player has won and reached, their best results, and the other maps won."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any

from msgspec import Struct

from rondel.errors import SaveError
from rondel.loader import Rules
from rondel.packs.names import prefix_of, unqualified
from rondel.rules.presentation.chapters import Chapter
from rondel.runtime.ruleset import Ruleset
from rondel.storage.changes import current_id
from rondel.storage.files import damage_reported, put_aside, read_document, typed, write_document
from rondel.storage.folders import user_folder
from rondel.storage.profiles import own_values

PROGRESS_VERSION = 1
_DAYS_KEPT = 366


class Result(Struct, omit_defaults=True):
    won: bool
    best: int | float | None = None
    unlocked: list[str] = []  # chapters unlocked by winning it; kept even if the order changes later
    days: dict[int, int | float] = {}  # a daily chapter's best, by seed


class _Shape(Struct, omit_defaults=True):
    games: dict[str, dict[str, Result]]
    won_maps: dict[str, list[str]] = {}  # by game: those that are no chapter's


def seed_of_today() -> int:
    return int(f"{date.today():%Y%m%d}")


def chapter_on(ruleset: Ruleset, map_id: str | None) -> Chapter | None:
    return next((chapter for chapter in ruleset.interface.chapters if chapter.map.id == map_id), None)


def seed_for(ruleset: Ruleset, map_id: str | None, asked: int | None) -> int | None:
    """The seed that the player asked for, or else today's if the map is a daily chapter's."""
    chapter = chapter_on(ruleset, map_id or ruleset.default_map.id)
    return seed_of_today() if asked is None and chapter and chapter.is_daily else asked


def _file() -> Path:
    return user_folder() / "progress.json"


def _read() -> _Shape:
    if not _file().is_file():
        return _Shape({})
    with damage_reported(_file(), "record of progress"):
        return typed(read_document(_file(), "progress", PROGRESS_VERSION), _Shape)


def _read_to_change() -> _Shape:
    try:
        return _read()
    except SaveError:
        put_aside(_file())
        return _Shape({})


class Progress:
    """One game's progress. The file is reread for each change, so two open windows do not undo each other."""

    def __init__(
        self,
        game_id: str,
        chapters: Sequence[Chapter],
        renames: Mapping[str, str],
        profile: Callable[[], Mapping[str, Any]] = dict,
    ) -> None:
        self.game_id, self.chapters, self.renames, self._profile = game_id, chapters, renames, profile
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
        return [each for each in self.chapters if (each.is_open or each.id in reached) and self.is_earned(each)]

    def is_earned(self, chapter: Chapter) -> bool:
        """Whether the profile has what the chapter is `unlocked_by`, if anything."""
        try:
            return (key := chapter.unlocked_by) is None or bool(self._profile().get(key.name, key.default))
        except SaveError:  # starting any chapter says what is wrong with the profile
            return False

    @staticmethod
    def _after(chapter: Chapter, order: Sequence[Chapter]) -> list[str]:
        return [later.id for earlier, later in pairwise(order) if earlier.id == chapter.id]

    def record(self, chapter: Chapter, *, won: bool, score: float | None, seed: int = 0) -> bool:
        """Saves a chapter's result, and returns whether the score is a new best: of its day, in a daily chapter."""
        stored = _read_to_change()
        result = self.results().get(chapter.id, Result(won=False))
        stored.games.setdefault(self.game_id, {})[chapter.id] = result
        if won:
            result.won = True
            result.unlocked = list(dict.fromkeys([*result.unlocked, *self._after(chapter, self._in_order)]))
        is_best = False
        if chapter.score and score is not None and (won or not chapter.score.fewest_wins):
            is_best = chapter.score.beats(score, result.best)
            result.best = score if is_best else result.best
            if chapter.is_daily and (is_best := chapter.score.beats(score, result.days.get(seed))):
                result.days = dict([*result.days.items(), (seed, score)][-_DAYS_KEPT:])
        write_document(_file(), "progress", PROGRESS_VERSION, stored)
        return is_best

    def won_maps(self) -> list[str]:
        try:
            return _read().won_maps.get(self.game_id, [])
        except SaveError:
            return []

    def record_map(self, map_id: str) -> None:
        """Saves that a map which is no chapter's has been won."""
        stored = _read_to_change()
        stored.won_maps[self.game_id] = list(dict.fromkeys([*self.won_maps(), map_id]))
        write_document(_file(), "progress", PROGRESS_VERSION, stored)


def progress_in(rules: Rules, ruleset: Ruleset) -> Progress:
    chapters = ruleset.interface.chapters
    # A result may date from when the chapter's id had its pack's name, or did not.
    moved = {unqualified(each.id): each.id for each in reversed(chapters)}
    moved |= {f"{prefix_of(each.pack)}.{unqualified(each.id)}": each.id for each in chapters}
    return Progress(rules.game_id, chapters, moved | ruleset.tree.renames, partial(own_values, rules.game_id, ruleset))


def map_after(rules: Rules, ruleset: Ruleset, map_id: str | None) -> str | None:
    """Where a win on that map leads, unless the profile has yet to unlock it."""
    chapters = [chapter.map.id for chapter in ruleset.interface.chapters if not chapter.is_open]
    maps = chapters or [game_map.id for game_map in ruleset.maps.values() if not game_map.hidden]
    following = maps[maps.index(map_id) + 1] if map_id and map_id in maps[:-1] else None
    chapter = chapter_on(ruleset, following)
    return following if chapter is None or progress_in(rules, ruleset).is_earned(chapter) else None
