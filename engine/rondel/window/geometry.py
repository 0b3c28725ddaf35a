"""Rectangles, with y growing downward as it does on a board."""

from __future__ import annotations

from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def overlap(self, *others: Box) -> float:
        """The area that it shares with each of the others, summed."""
        return sum(
            max(0, min(self.right, other.right) - max(self.x, other.x))
            * max(0, min(self.bottom, other.bottom) - max(self.y, other.y))
            for other in others
        )

    def moved_into(self, bounds: Box) -> Box:
        x = max(bounds.x, min(self.x, bounds.right - self.width))
        return self._replace(x=x, y=max(bounds.y, min(self.y, bounds.bottom - self.height)))

    def inset(self, across: float, down: float | None = None) -> Box:
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def cut_top(self, height: float, gap: float = 0) -> tuple[Box, Box]:
        """The strip, and what is left."""
        return self._replace(height=height), Box(self.x, self.y + height + gap, self.width, self.height - height - gap)

    def cut_bottom(self, height: float, gap: float = 0) -> tuple[Box, Box]:
        return Box(self.x, self.bottom - height, self.width, height), self._replace(height=self.height - height - gap)

    def cut_left(self, width: float, gap: float = 0) -> tuple[Box, Box]:
        return self._replace(width=width), Box(self.x + width + gap, self.y, self.width - width - gap, self.height)

    def cut_right(self, width: float, gap: float = 0) -> tuple[Box, Box]:
        return Box(self.right - width, self.y, width, self.height), self._replace(width=self.width - width - gap)

    def columns(self, count: int, gap: float) -> list[Box]:
        width = (self.width - gap * (count - 1)) / max(count, 1)
        return [Box(self.x + index * (width + gap), self.y, width, self.height) for index in range(count)]


def centred(centre: Point, width: float, height: float) -> Box:
    return Box(centre[0] - width / 2, centre[1] - height / 2, width, height)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
