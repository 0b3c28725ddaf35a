"""Rectangles, with y growing downward as it does on a board."""

from __future__ import annotations

from typing import NamedTuple

Point = tuple[float, float]
_new = tuple.__new__  # a frame makes thousands of boxes, and this is far quicker than calling the class or `_replace`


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
        x, y, width, height = self
        return x <= point[0] < x + width and y <= point[1] < y + height

    def overlap(self, *others: Box) -> float:
        """The area that it shares with each of the others, summed."""
        left, top, right, bottom = self.x, self.y, self.right, self.bottom
        return sum(
            (min(right, x + width) - max(left, x)) * (min(bottom, y + height) - max(top, y))
            for x, y, width, height in others
            if x < right and left < x + width and y < bottom and top < y + height
        )

    def moved_into(self, bounds: Box) -> Box:
        x = max(bounds.x, min(self.x, bounds.right - self.width))
        return self._replace(x=x, y=max(bounds.y, min(self.y, bounds.bottom - self.height)))

    def inset(self, across: float, down: float | None = None) -> Box:
        down = across if down is None else down
        x, y, width, height = self
        return _new(Box, (x + across, y + down, width - 2 * across, height - 2 * down))

    def cut_top(self, height: float, gap: float = 0) -> tuple[Box, Box]:
        """The strip, and what is left."""
        x, y, width, whole = self
        return _new(Box, (x, y, width, height)), _new(Box, (x, y + height + gap, width, whole - height - gap))

    def cut_bottom(self, height: float, gap: float = 0) -> tuple[Box, Box]:
        x, y, width, whole = self
        return _new(Box, (x, y + whole - height, width, height)), _new(Box, (x, y, width, whole - height - gap))

    def cut_left(self, width: float, gap: float = 0) -> tuple[Box, Box]:
        x, y, whole, height = self
        return _new(Box, (x, y, width, height)), _new(Box, (x + width + gap, y, whole - width - gap, height))

    def cut_right(self, width: float, gap: float = 0) -> tuple[Box, Box]:
        x, y, whole, height = self
        return _new(Box, (x + whole - width, y, width, height)), _new(Box, (x, y, whole - width - gap, height))

    def columns(self, count: int, gap: float) -> list[Box]:
        width = (self.width - gap * (count - 1)) / max(count, 1)
        return [Box(self.x + index * (width + gap), self.y, width, self.height) for index in range(count)]


def centred(centre: Point, width: float, height: float) -> Box:
    return _new(Box, (centre[0] - width / 2, centre[1] - height / 2, width, height))


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
