"""Finds the closed path of a map, from drawn tiles or from a list of steps."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from rondel.rules.definitions import DIRECTIONS

Point = tuple[int, int]
STEP_LETTERS = {name[0].upper(): offset for name, offset in DIRECTIONS.items() if "_" not in name}
_SHORTEST = 4


class BrokenPath(Exception):
    """`where` is the tile at fault, or the index of the step."""

    def __init__(self, where: Point | int, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.where, self.message, self.hint = where, message, hint


def trace_tiles(tiles: Collection[Point], start: Point) -> list[Point]:
    """The tiles in clockwise order from `start`."""
    links = {
        (x, y): [(x + dx, y + dy) for dx, dy in STEP_LETTERS.values() if (x + dx, y + dy) in tiles] for x, y in tiles
    }
    for tile, joined in links.items():
        if len(joined) < 2:
            raise BrokenPath(
                tile, f"The path breaks off at {_spell(tile)}.", "Join it to the next tile by a side, not a corner."
            )
    for tile, joined in links.items():
        if len(joined) > 2:
            hint = "Leave a gap, or give the path's 'steps' if it runs beside itself."
            raise BrokenPath(tile, f"The path forks at {_spell(tile)}.", hint)
    path = [start, links[start][0]]
    while (following := next(tile for tile in links[path[-1]] if tile != path[-2])) != start:
        path.append(following)
    walked = set(path)
    for tile in tiles:
        if tile not in walked:
            raise BrokenPath(tile, f"A second loop starts at {_spell(tile)}.", "A board has one path.")
    return clockwise(path)


def follow_steps(start: Point, letters: str, width: int, height: int) -> list[Point]:
    """The tiles that the steps visit. The last step must return to the start."""
    path, seen = [start], {start}
    if not (0 <= start[0] < width and 0 <= start[1] < height):
        raise BrokenPath(0, f"The path starts off the board, at {_spell(start)}.")
    for index, letter in enumerate(letters):
        (x, y), (dx, dy) = path[-1], STEP_LETTERS[letter]
        tile = (x + dx, y + dy)
        if not (0 <= tile[0] < width and 0 <= tile[1] < height):
            raise BrokenPath(index, f"Step {index + 1} of the path leaves the board, at {_spell(tile)}.")
        if tile == start and index == len(letters) - 1 and len(path) >= _SHORTEST:
            return path
        if tile in seen:
            raise BrokenPath(index, f"Step {index + 1} of the path crosses it, at {_spell(tile)}.")
        path.append(tile)
        seen.add(tile)
    message = (
        f"The path stays open: step {len(letters)}, its last, ends at {_spell(path[-1])} and not at {_spell(start)}."
    )
    raise BrokenPath(max(len(letters) - 1, 0), message)


def clockwise(path: Sequence[Point]) -> list[Point]:
    """From the same start. With y growing downward, a clockwise path encloses a positive area."""
    area = sum(a[0] * b[1] - b[0] * a[1] for a, b in zip(path, [*path[1:], path[0]], strict=True))
    return list(path) if area >= 0 else [path[0], *reversed(path[1:])]


def _spell(tile: Point) -> str:
    return f"{tile[0]},{tile[1]}"
