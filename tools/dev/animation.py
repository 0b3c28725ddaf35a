"""Films real play for the README: python -m dev.animation docs/play.gif

A bot plays The Wayfarer until it has a lap that shows the game well. The real window then plays that lap again, with
the cards dragged by mouse events. Only the pointer is drawn here, and dull stretches are cut. It needs no display.
"""

from __future__ import annotations

import argparse
import math
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from PIL import Image, ImageDraw

from rondel import Game, Rules
from rondel.play.bots import BotPlayer
from rondel.play.session import Session
from rondel.runtime.state import Thing
from rondel.storage.specs import LoadSpec
from rondel.window.launch import hidden_window

if TYPE_CHECKING:
    from rondel.window.geometry import Point
    from rondel.window.window import Window

_FRAME_SECONDS = 0.1
_MAP = "cider_ring"
_SEEDS = range(1, 200)
_LATEST_LAP = 5
_MIDDLE = (6, 4)
_VISIBLE_PLOTS = frozenset({"test_firing", "tunnel", "toll"})
_KINDS_OF_FOE = 3
_BATTLE_TURNS = 3
_LAST_STEPS = 3
_ARROW = ((0, 0), (0, 22), (6, 17), (10, 26), (14, 24), (10, 16), (17, 16))
_LEFT_BUTTON = 1


class Layout(NamedTuple):
    combinations: int
    joined_lairs: int


class Lap(NamedTuple):
    """The places in `moves` of its last card that makes a combination, and of the step that ends it."""

    seed: int
    moves: list[str]
    start: int
    end: int


def find_lap(rules: Rules) -> Lap:
    """One in which buildings combine, the next battle has several kinds of enemy, and a plot changes the board."""
    for seed in _SEEDS:
        game = rules.start(_MAP, None, seed, listening=True)
        bot, start, foes = BotPlayer(game, "sensible"), 0, 0
        while (move := bot.advice()) and _stat(game, game.runtime.world, "lap") < _LATEST_LAP:
            place, before, plots = len(game.history), _layout(game), _held(game, game.runtime.world, "plots")
            game.act(_showiest(game, move) if move.startswith("place") else move)
            said = " ".join(entry for entry in game.take_log() if isinstance(entry, str))
            if move.startswith("place") and _layout(game).combinations > before.combinations:
                start, foes = place, 0
            if _choice(game) == "battle" and not foes:
                foes = len({foe.kind for foe in _stat(game, game.runtime.world, "foe_side")})
            if "is done." in said:
                has_struck = _VISIBLE_PLOTS.intersection(plots) and "comes to nothing" not in said
                if start and foes >= _KINDS_OF_FOE and has_struck:
                    return Lap(seed, list(game.history), start, place)
                start, foes = 0, 0
    raise SystemExit("No seed has a lap worth filming.")


def _showiest(game: Game, placing: str) -> str:
    """The bot's card on a tile that shows it well. The bot itself crowds its buildings into a corner."""

    def worth(move: str) -> tuple[Layout, float]:
        trial = game.copy()
        trial.act(move)
        return _layout(trial), -math.dist(_MIDDLE, _cell(move))

    card = placing.split()[:2]
    return max((move for move in game.actions() if move.split()[:2] == card), key=worth)


def _layout(game: Game) -> Layout:
    built = [thing for thing in game.runtime.things.values() if thing.cell]
    haunts = [_stat(game, thing, "haunt") for thing in built if "spawner" in thing.tags]
    return Layout(sum("combination" in thing.tags for thing in built), len(haunts) - len(set(haunts)))


def _cell(placing: str) -> tuple[int, ...]:
    return tuple(map(int, placing.split()[2].split(",")))


def _stat(game: Game, thing: Thing, name: str) -> Any:
    return game.runtime.read(thing, game.runtime.ruleset.stats[name])


def _held(game: Game, holder: Thing, container: str) -> list[str]:
    return [thing.kind.id for thing in _stat(game, holder, container).things]


def _choice(game: Game) -> str:
    return game.runtime.choice.name if game.runtime.choice else ""


class Film:
    def __init__(self, window: Window, rules: Rules, lap: Lap) -> None:
        self.window, self.lap = window, lap
        self.game = rules.start(_MAP, None, lap.seed, listening=True)
        for move in lap.moves[: lap.start]:
            self.game.act(move)
        self.session = Session(rules, self.game)
        self.session.cues.clear()
        window.director.play(self.session, fade=False)
        self.pointer: Point | None = None

    def frames(self) -> Iterator[Image.Image]:
        """Up to the first turns of the first battle, and then the lap's last steps."""
        turns, is_shown = 0, True
        while (place := len(self.game.history)) <= self.lap.end:
            move, choice = self.lap.moves[place], _choice(self.game)
            turns += choice == "battle"
            is_shown &= turns <= _BATTLE_TURNS if choice == "battle" else not turns
            if move.startswith("place"):
                yield from (picture for picture in self._drag(move) if is_shown)
            elif move == "tick":  # the window's timer takes it
                yield from self._wait(_FRAME_SECONDS, is_shown=is_shown or place > self.lap.end - _LAST_STEPS)
            else:
                yield from self._wait(1.5 if choice == "battle" else 0.6, is_shown=is_shown)
                self.session.act(move)
        yield from self._wait(2.0)

    def _wait(self, seconds: float, *, is_shown: bool = True) -> Iterator[Image.Image]:
        for _ in range(round(seconds / _FRAME_SECONDS)):
            self.window.on_update(_FRAME_SECONDS)
            picture = self.window.picture()
            if self.pointer:
                arrow = [(self.pointer[0] + x, self.pointer[1] + y) for x, y in _ARROW]
                ImageDraw.Draw(picture).polygon(arrow, fill="white", outline="black")
            if is_shown:
                yield picture

    def _drag(self, move: str) -> Iterator[Image.Image]:
        yield from self._wait(0.6)
        hand = _held(self.game, self.game.runtime.player, "hand")
        start = self._centre("hand", hand.index(move.split()[1].partition("#")[0]))
        self.window.on_mouse_press(*self._point_at(start), _LEFT_BUTTON, 0)
        yield from self._wait(0.3)
        end = self._centre("board", *_cell(move))
        for share in (0.15, 0.35, 0.55, 0.75, 0.9, 1):
            self._point_at((start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share))
            yield from self._wait(_FRAME_SECONDS)
        yield from self._wait(1.5)
        self.window.on_mouse_release(*self._point_at(end), _LEFT_BUTTON, 0)
        self.window.on_mouse_motion(0, 0, 0, 0)
        self.pointer = None
        yield from self._wait(2.0)

    def _centre(self, panel: str, *place: int) -> Point:
        spots = ((spot.key, spot.box) for spot in self.window.ui.spots if isinstance(spot.key, tuple))
        return next(box.centre for key, box in spots if getattr(key[0], "id", "") == panel and key[1:] == place)

    def _point_at(self, point: Point) -> tuple[int, int]:
        """Gives the point as the window's events have it, from the bottom left."""
        self.pointer = point
        x, y = round(point[0]), round(self.window.height - point[1])
        self.window.on_mouse_motion(x, y, 0, 0)
        return x, y


def write_gif(pictures: list[Image.Image], out: Path) -> None:
    # One palette for all frames, so that each stores only what moved.
    samples = pictures[:: len(pictures) // 12]
    sheet = Image.new("RGB", (samples[0].width, samples[0].height * len(samples)))
    for index, sample in enumerate(samples):
        sheet.paste(sample, (0, index * sample.height))
    palette = sheet.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures)
    first.save(out, save_all=True, append_images=rest, duration=round(_FRAME_SECONDS * 1000), loop=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    out = parser.parse_args().out
    with tempfile.TemporaryDirectory() as home:
        os.environ["RONDEL_HOME"] = home
        rules = LoadSpec(("wayfarer",)).load()
        lap = find_lap(rules)
        pictures = list(Film(hidden_window("wayfarer"), rules, lap).frames())
    write_gif(pictures, out)
    print(f"Seed {lap.seed}, from action {lap.start}: {len(pictures)} frames, {out.stat().st_size:,} bytes.")


if __name__ == "__main__":
    main()
