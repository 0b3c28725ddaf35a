"""A fight that one action settled, acted out on the board while a cue holds the timer."""

from __future__ import annotations

from collections.abc import Mapping

from rondel.play.appearance import Appearance
from rondel.window.geometry import Point, between
from rondel.window.panels.camera import Camera
from rondel.window.stage import Stage

_BLOWS = ("lunge", "flash")
_FALL_SECONDS = 0.3
_CLOSING_SECONDS = 0.2


class Clash:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._last_seen: dict[int, tuple[Point, Appearance]] = {}

    def remember(self, seen: Mapping[int, tuple[Point, Appearance]]) -> None:
        """Notes where things stood before an action, and how they looked."""
        held = {each.cue.thing for each in self.stage.motion.held}
        self._last_seen = {id_: each for id_, each in self._last_seen.items() if id_ in held} | {
            id_: each for id_, each in seen.items() if id_ in held
        }

    @property
    def _fighters(self) -> set[int | None]:
        """Those who trade blows with the player, and the player."""
        fighters = {each.cue.thing for each in self.stage.motion.held if each.cue.motion in _BLOWS}
        return fighters if self.stage.session.runtime.player.id in fighters else set()

    @property
    def player_fights(self) -> bool:
        return self.stage.motion.is_holding and bool(self._fighters)

    def draw_fallen(self, camera: Camera) -> None:
        """Draws the things that are already gone from the game, each until its last cue has played."""
        stage, session, motion = self.stage, self.stage.session, self.stage.motion
        gone = {
            cue.thing: (cue, start)
            for cue, start in motion.held
            if cue.thing and cue.is_standing and cue.position and session.thing(cue.thing) is None
        }
        fighters, player = self._fighters, session.runtime.player.position
        foes = [id_ for id_ in gone if id_ in fighters]
        for id_, (cue, last) in gone.items():
            kind = session.ruleset.kinds[cue.kind]
            at, looks = self._last_seen.get(id_, (cue.position or (0, 0), Appearance(kind.name, kind.sprite)))
            if id_ in foes and player:
                closed = 1 if motion.reduced else min(1, (motion.now - motion.held_since) / _CLOSING_SECONDS)
                at = between(at, _beside((player.x, player.y), foes.index(id_), len(foes)), closed)
            box, size = camera.cell_box(*at), stage.canvas.snapped(camera.tile * looks.size)
            centre = (box.centre[0], box.bottom - size / 2)
            stage.anchor(id_, centre, size)
            fallen = max(0, (motion.now - last) * session.speed / _FALL_SECONDS - 0.6)
            if fallen < 1 and camera.box.holds(box.centre):
                stage.figure(id_, looks, centre, size, left=id_ in foes, opacity=1 - fallen)


def _beside(cell: Point, index: int, count: int) -> Point:
    """A foe's place to the right of a cell, in files of up to three."""
    file, rank = divmod(index, 3)
    return cell[0] + 0.8 + 0.6 * file + 0.15 * (rank % 2), cell[1] + 0.55 * (rank - (min(count - 3 * file, 3) - 1) / 2)
