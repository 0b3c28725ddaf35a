"""Finds the closed path of a map, from drawn tiles or from a list of steps."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

Point = tuple[int, int]
STEP_LETTERS = {"U": (0, -1), "R": (1, 0), "D": (0, 1), "L": (-1, 0)}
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
                tile, f"The path breaks off at {spell(tile)}.", "Join it to the next tile by a side, not a corner."
            )
    for tile, joined in links.items():
        if len(joined) > 2:
            hint = "Leave a gap, or give the path's 'steps' if it runs beside itself."
            raise BrokenPath(tile, f"The path forks at {spell(tile)}.", hint)
    path = [start, links[start][0]]
    while (following := next(tile for tile in links[path[-1]] if tile != path[-2])) != start:
        path.append(following)
    walked = set(path)
    for tile in tiles:
        if tile not in walked:
            raise BrokenPath(tile, f"A second loop starts at {spell(tile)}.", "A board has one path.")
    return clockwise(path)


def follow_steps(start: Point, letters: str, width: int, height: int) -> list[Point]:
    """The tiles that the steps visit. The last step must return to the start."""
    path, seen = [start], {start}
    if not (0 <= start[0] < width and 0 <= start[1] < height):
        raise BrokenPath(0, f"The path starts off the board, at {spell(start)}.")
    for index, letter in enumerate(letters):
        (x, y), (dx, dy) = path[-1], STEP_LETTERS[letter]
        tile = (x + dx, y + dy)
        if not (0 <= tile[0] < width and 0 <= tile[1] < height):
            raise BrokenPath(index, f"Step {index + 1} of the path leaves the board, at {spell(tile)}.")
        if tile == start and index == len(letters) - 1 and len(path) >= _SHORTEST:
            return path
        if tile in seen:
            raise BrokenPath(index, f"Step {index + 1} of the path crosses it, at {spell(tile)}.")
        path.append(tile)
        seen.add(tile)
    message = (
        f"The path stays open: step {len(letters)}, its last, ends at {spell(path[-1])} and not at {spell(start)}."
    )
    raise BrokenPath(max(len(letters) - 1, 0), message)


def steps_along(path: Sequence[Point]) -> str:
    """The letters that `follow_steps` turns into this path."""
    letters = {offset: letter for letter, offset in STEP_LETTERS.items()}
    return "".join(letters[b[0] - a[0], b[1] - a[1]] for a, b in _links(path))


def _links(path: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    return zip(path, [*path[1:], path[0]], strict=True)


def clockwise(path: Sequence[Point]) -> list[Point]:
    """Returns the path in clockwise order from the same start. With y down, clockwise means a positive area."""
    area = sum(a[0] * b[1] - b[0] * a[1] for a, b in _links(path))
    return list(path) if area >= 0 else [path[0], *reversed(path[1:])]


def spell(tile: Point) -> str:
    return f"{tile[0]},{tile[1]}"
