"""Lays chapters out along a winding road, and paints the land around each with its own map's art."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import pairwise

from PIL import Image

from rondel.play.lobby import Place
from rondel.rules.presentation.sprites import SIDE
from rondel.window import theme
from rondel.window.panels.ground import lay
from rondel.window.pictures import Pictures, scatter

Tile = tuple[int, int]
_GRAIN = 4  # the side of the blocks of pixels that a border follows
_GULF = 1.3  # in tiles, between the road's lands and those that stand apart
_MIST = 0.62  # how much of a locked land it hides
_ONE_TILE_IN = 5  # has scenery


class Atlas:
    def __init__(self, places: Sequence[Place], size: Tile, rows: range) -> None:
        """`size` is in tiles, and `rows` are those that no bar covers."""
        self.places, self.size = places, size
        on_road, apart = ([each for each in places if each.chapter.is_open == wanted] for wanted in (False, True))
        width = size[0] * (0.78 if apart else 1)
        high, low = rows.start + round(len(rows) * 0.33), rows.start + round(len(rows) * 0.63)
        self.tiles: dict[str, Tile] = {}
        self.raised: set[str] = set()  # their names go above them, clear of the road
        for index, place in enumerate(on_road):
            share = index / (len(on_road) - 1) if len(on_road) > 1 else 0.5
            self.tiles[place.chapter.id] = (
                round(size[0] * 0.09 + (width - size[0] * 0.2) * share),
                (low, high)[index % 2],
            )
            self.raised |= {place.chapter.id} if index % 2 else set()
        stops = list(self.tiles.values())
        self.road = [(-1, low), *_winding([(0, low), *stops])] if stops else []
        for index, place in enumerate(apart):
            y = rows.start + int(len(rows) * (index + 0.4) / len(apart))
            self.tiles[place.chapter.id] = round(size[0] * (0.885 if on_road else 0.5)), y

    def _land_at(self, x: float, y: float) -> int | None:
        """The index of the nearest place, or None in the gulf. The waves keep borders from being straight."""
        x, y = x + math.sin(y * 0.9) * 0.6 + math.sin(y * 2.3 + x) * 0.2, y + math.sin(x * 0.8) * 0.6
        nearest = {False: (math.inf, 0), True: (math.inf, 0)}
        for index, place in enumerate(self.places):
            across, down = self.tiles[place.chapter.id]
            distance = math.hypot(x - across - 0.5, (y - down - 0.5) * 0.55)
            nearest[place.chapter.is_open] = min(nearest[place.chapter.is_open], (distance, index))
        near, far = sorted(nearest.values())
        return near[1] if far[0] - near[0] > _GULF else None

    def painted(self, pictures: Pictures) -> Image.Image:
        columns, rows = self.size
        steps = SIDE // _GRAIN
        lands = [self._land_at(x / steps, y / steps) for y in range(rows * steps) for x in range(columns * steps)]
        image = Image.new("RGBA", (columns * SIDE, rows * SIDE), theme.INK)
        for index, place in enumerate(self.places):
            mask = Image.frombytes("L", (columns * steps, rows * steps), bytes(255 * (each == index) for each in lands))
            mask = mask.resize(image.size, Image.Resampling.NEAREST)
            land = self._land(place, mask, pictures)
            misty = Image.blend(land, Image.new("RGBA", land.size, theme.RAISED), _MIST) if place.lock else land
            image.paste(misty, mask=mask)
        return image

    def _land(self, place: Place, mask: Image.Image, pictures: Pictures) -> Image.Image:
        land, art = Image.new("RGBA", mask.size), place.chapter.map.art
        steps = [*pairwise(self.road), *pairwise(reversed(self.road))]
        for x, y in ((x, y) for x in range(self.size[0]) for y in range(self.size[1])):
            shares = mask.crop((x * SIDE, y * SIDE, (x + 1) * SIDE, (y + 1) * SIDE)).getextrema()
            if not shares[1]:
                continue
            tile = Image.new("RGBA", (SIDE, SIDE), theme.WELL)
            if "ground" in art:
                lay(tile, pictures.image(art["ground"], scatter(x, y)))
            links = frozenset((to[0] - x, to[1] - y) for at, to in steps if at == (x, y))
            if links and "path" in art:
                lay(tile, pictures.joined_image(art["path"], links))
            elif links:
                tile.paste(theme.BRASS, (1, 1, SIDE - 1, SIDE - 1))
            elif shares[0] and "scenery" in art and scatter(x, y, 1) % _ONE_TILE_IN == 0 and self._is_clear(x, y):
                lay(tile, pictures.image(art["scenery"], scatter(x, y, 2)))
            land.paste(tile, (x * SIDE, y * SIDE))
        return land

    def _is_clear(self, x: int, y: int) -> bool:
        return all(max(abs(x - across), abs(y - down)) > 1 for across, down in self.tiles.values())


def _winding(stops: Sequence[Tile]) -> list[Tile]:
    """Every tile of a road through these. It leaves and reaches each along its row, with a double bend between."""
    road = [stops[0]]
    for (left, start), (right, end) in pairwise(stops):
        bend = min(max(0, (right - left - 3) // 4), 2)
        first, second, middle = (left + right) // 2 + bend, (left + right) // 2 - bend, (start + end) // 2
        for corner in ((first, start), (first, middle), (second, middle), (second, end), (right, end)):
            while (at := road[-1]) != corner and (start != end or corner[0] > at[0]):
                x, y = (have + (wanted > have) - (wanted < have) for have, wanted in zip(at, corner, strict=True))
                road.append((x, y))
    return road
