"""What the main menu offers for one game: its chapters, other maps and modes, and the run to go on with."""

from __future__ import annotations

from typing import NamedTuple

from rondel.language.operations import show
from rondel.loader import Rules
from rondel.packs.expansions import in_campaign
from rondel.play.progress import Result, map_after, progress_in, seed_of_today
from rondel.play.words import tr
from rondel.rules.model import GameMap
from rondel.rules.presentation.chapters import Chapter
from rondel.storage.slots import Slot, playing_ids


class Place(NamedTuple):
    """A chapter, and how the player stands with it."""

    chapter: Chapter
    lock: str  # what would unlock it; empty if it can be played
    is_won: bool
    best: str


class WayOn(NamedTuple):
    """A save to open, or else a map to begin."""

    caption: str
    save: Slot | None
    map_id: str | None = None
    mode: str | None = None


class Lobby:
    def __init__(self, rules: Rules, saves: list[Slot]) -> None:
        """`saves` are this game's own, the newest first."""
        self.rules, self.ruleset, self.saves = rules, rules.ruleset(), saves
        self.mode = rules.mode  # as the player has chosen it
        progress, tree = progress_in(rules, self.ruleset), self.ruleset.tree
        chapters, results, unlocked = self.ruleset.interface.chapters, progress.results(), progress.unlocked()
        self.places: list[Place] = []
        for chapter in chapters:
            result, lock = results.get(chapter.id, Result(won=False)), ""
            if chapter.unlocked_by and not progress.is_earned(chapter):
                lock = tr("Locked: {goal}", goal=chapter.unlocked_by.label)
            elif chapter not in unlocked:
                lock = tr("Win the chapter before it to unlock this one.")
            self.places.append(Place(chapter, lock, result.won, _best(chapter, result)))
        # Release 0.1.0 kept such a win only as a save.
        self.won_maps = {*progress.won_maps(), *(slot.map_id for slot in saves if slot.is_won)}
        self._own_maps = in_campaign(tree.root.map("maps"), tree.root.map("chapters"), tree.packs, tree.visible)
        taken = {chapter.map.id for chapter in chapters}
        maps = (each for each in self.ruleset.maps.values() if each.id in self._own_maps and not each.hidden)
        self.other_maps = [each for each in maps if each.id not in taken]

    @property
    def next_map(self) -> GameMap:
        """The first chapter that is yet to be won, or else the game's usual map."""
        playable = [place for place in self.places if not place.lock]
        to_win = (place.chapter.map for place in playable if not (place.is_won or place.chapter.is_open))
        usual = self.ruleset.default_map
        is_locked = any(place.lock and place.chapter.map is usual for place in self.places)
        if playable and (is_locked or usual.id not in self._own_maps):
            usual = playable[0].chapter.map
        return next(to_win, usual)

    def name_of(self, map_id: str) -> str:
        names = (place.chapter.name for place in self.places if place.chapter.map.id == map_id)
        return next(names, self.ruleset.maps[map_id].name)

    def _newest(self, saves: list[Slot]) -> Slot | None:
        """With the mods that are on, if there is one."""
        packs = set(playing_ids(self.rules))
        return max(saves, key=lambda slot: set(slot.pack_ids) == packs, default=None)

    def run_on(self, map_id: str | None) -> Slot | None:
        return self._newest([slot for slot in self.saves if slot.map_id == map_id and not slot.is_finished])

    def way_on(self) -> WayOn | None:
        """What Continue leads to: the map that follows a win, or else the newest run that is not over."""
        if (slot := self._newest(self.saves)) is None:
            return None
        if (following := map_after(self.rules, self.ruleset, slot.map_id) if slot.is_won else None) is None:
            run = self._newest([each for each in self.saves if not each.is_finished])
            return WayOn(run.caption, run) if run else None
        if run := self.run_on(following):
            return WayOn(run.caption, run)
        mode = slot.file.rules.mode if slot.file and slot.file.rules.mode in self.rules.content.modes else None
        return WayOn(self.name_of(following), None, following, mode)


def _best(chapter: Chapter, result: Result) -> str:
    best = result.days.get(seed_of_today()) if chapter.is_daily else result.best
    if chapter.score is None or best is None:
        return ""
    score = f"{show(best)} {chapter.score.unit}".strip()
    return tr("Today's best: {score}", score=score) if chapter.is_daily else tr("Best: {score}", score=score)
