"""Which chapters the player has won, and their best results."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from rondel.errors import SaveError
from rondel.rules.campaign import Chapter
from rondel.storage.files import put_aside, read_document, write_document
from rondel.storage.folders import user_folder

PROGRESS_VERSION = 1


@dataclass
class Progress:
    """One game's. It is read afresh for each change, so two open windows do not undo each other."""

    game: str

    def _all(self) -> dict[str, Any]:
        path = user_folder() / "progress.json"
        if not path.is_file():
            return {}
        games = read_document(path, "progress", PROGRESS_VERSION).get("games")
        if not (isinstance(games, dict) and all(map(_is_sound, games.values()))):
            raise SaveError(f"{path}: this record of progress is damaged.")
        return games

    def results(self) -> dict[str, dict[str, Any]]:
        """By chapter: `won`, and perhaps `best`."""
        try:
            return dict(self._all().get(self.game, {}))
        except SaveError:
            return {}

    def unlocked(self, chapters: Sequence[Chapter]) -> list[Chapter]:
        won = {name for name, result in self.results().items() if result["won"]}
        in_order = [chapter for chapter in chapters if not chapter.is_open]
        after = {later.id: earlier.id for earlier, later in pairwise(in_order)}
        return [chapter for chapter in chapters if chapter.id not in after or {chapter.id, after[chapter.id]} & won]

    def record(self, chapter: Chapter, *, won: bool, score: float | None) -> bool:
        """Whether it is a new best."""
        path = user_folder() / "progress.json"
        try:
            games = self._all()
        except SaveError:
            put_aside(path)
            games = {}
        result = games.setdefault(self.game, {}).setdefault(chapter.id, {"won": False})
        result["won"] |= won
        is_best = False
        if chapter.score and score is not None and (won or not chapter.score.fewest_wins):
            old = result.get("best")
            is_best = old is None or (score < old if chapter.score.fewest_wins else score > old)
            result["best"] = score if is_best else old
        write_document(path, "progress", PROGRESS_VERSION, {"games": games})
        return is_best


def _is_sound(results: object) -> bool:
    return isinstance(results, dict) and all(
        isinstance(each, dict) and isinstance(each.get("won"), bool) and isinstance(each.get("best", 0), int | float)
        for each in results.values()
    )
