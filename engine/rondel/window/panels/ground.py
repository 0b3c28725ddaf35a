"""The parts of a board that never change: ground, path and scenery, baked in square chunks."""

from __future__ import annotations

from itertools import product

import arcade
from PIL import Image, ImageEnhance

from rondel.rules.presentation.sprites import SIDE
from rondel.runtime.state import Cell, Grid
from rondel.window import theme
from rondel.window.lettering import as_texture
from rondel.window.pictures import Pictures, scatter

CHUNK = 8
_MOST_CHUNKS = 150
_ONE_CELL_IN = 6  # has scenery; twice as many do beyond the edge
_BEYOND_THE_EDGE = 0.5


class Ground:
    def __init__(self, grid: Grid, pictures: Pictures, player: Cell | None) -> None:
        board = self.board = grid.map
        self.pictures, self.has_path = pictures, bool(grid.path)
        self._chunks: dict[tuple[int, int], arcade.Texture] = {}
        path = [(cell.x, cell.y) for cell in grid.path]
        # Joined by the steps, not by what lies beside: a path may run along itself.
        self._links = {
            (x, y): frozenset(
                (other[0] - x, other[1] - y) for other in (path[index - 1], path[(index + 1) % len(path)])
            )
            for index, (x, y) in enumerate(path)
        }
        xs = [0, board.width - 1, *(placement.x for placement in board.placements)]
        ys = [0, board.height - 1, *(placement.y for placement in board.placements)]
        self.columns, self.rows = range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)
        self._indoors = self._walled_in(grid, player) if "outside" in board.art and player else None

    def _walled_in(self, grid: Grid, player: Cell) -> set[tuple[int, int]] | None:
        """The solid cells and all that they enclose, if that includes the player."""
        solid = {
            place
            for place, cell in grid.cells.items()
            if any(self.pictures.form(thing.kind.sprite) == "joins" for thing in cell.things)
        }
        columns, rows = (range(each.start - 1, each.stop + 1) for each in (self.columns, self.rows))
        indoors, frontier = set(product(columns, rows)), [(columns.start, rows.start)]
        while frontier:
            x, y = place = frontier.pop()
            if place in indoors and place not in solid:
                indoors.remove(place)
                frontier += [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
        return indoors if (player.x, player.y) in indoors else None

    @property
    def has_border(self) -> bool:
        return not self.board.endless and self._indoors is None

    def is_inside(self, x: int, y: int) -> bool:
        return x in self.columns and y in self.rows

    def scenery_at(self, x: int, y: int) -> int | None:
        """Which variant, if any."""
        bare = "scenery" not in self.board.art or (x, y) in self._links
        return None if bare or scatter(x, y, 1) % _ONE_CELL_IN >= 2 - self.is_inside(x, y) else scatter(x, y, 2)

    def chunk(self, column: int, row: int) -> arcade.Texture:
        if (column, row) not in self._chunks:
            if len(self._chunks) >= _MOST_CHUNKS:
                del self._chunks[next(iter(self._chunks))]
            image = Image.new("RGBA", (CHUNK * SIDE, CHUNK * SIDE))
            for dy in range(CHUNK):
                for dx in range(CHUNK):
                    image.paste(self._cell(column * CHUNK + dx, row * CHUNK + dy), (dx * SIDE, dy * SIDE))
            self._chunks[column, row] = as_texture(image)
        return self._chunks[column, row]

    def _cell(self, x: int, y: int) -> Image.Image:
        art, pictures = self.board.art, self.pictures
        image = Image.new("RGBA", (SIDE, SIDE), theme.WELL if (x + y) % 2 else theme.PANEL)
        if self._indoors is not None and (x, y) not in self._indoors:
            lay(image, pictures.image(art["outside"], scatter(x, y)))
            return image
        if "ground" in art:
            lay(image, pictures.image(art["ground"], scatter(x, y)))
        if (x, y) in self._links and "path" in art:
            lay(image, pictures.joined_image(art["path"], self._links[x, y]))
        elif (x, y) in self._links:
            image.paste(theme.BRASS, (1, 1, SIDE - 1, SIDE - 1))
        if self.is_inside(x, y):
            return image
        if (variant := self.scenery_at(x, y)) is not None:
            lay(image, pictures.image(art["scenery"], variant))
        return ImageEnhance.Brightness(image).enhance(_BEYOND_THE_EDGE)


def lay(under: Image.Image, over: Image.Image) -> None:
    under.alpha_composite(over.resize(under.size, Image.Resampling.NEAREST))
