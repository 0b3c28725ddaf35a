"""Shares the window among the panels of the screens that are showing."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from rondel.window.geometry import Box
from rondel.window.panels.base import PanelView

View = PanelView[Any]
TOP_HEIGHT = 40
SIDE_WIDTH = 304
GAP = 8


class Areas(NamedTuple):
    top: Box
    main: Box
    side: Box | None
    bottom: Box | None


def divide(screen: Box, side: Sequence[View], bottom: Sequence[View]) -> Areas:
    top, main = screen.cut_top(TOP_HEIGHT)
    side_box = bottom_box = None
    if side:
        side_box, main = main.cut_right(SIDE_WIDTH)
    if bottom:
        # The height is fixed by the panels' types, or the board would jump whenever a text grew.
        roomy = any(view.has_heading for view in bottom)
        bottom_box, main = main.cut_bottom(max(view.bottom_height for view in bottom) + 24 * roomy)
    return Areas(top, main, side_box, bottom_box)


def stack(views: Sequence[View], box: Box) -> list[tuple[View, Box]]:
    """Top to bottom. Spare room goes to those that stretch; a shortfall comes off the tallest ones."""
    heights = {view: height for view in views if (height := view.height(box.width))}
    spare = box.height - sum(heights.values()) - GAP * (len(heights) - 1)
    if spare < 0:
        room = box.height - GAP * (len(heights) - 1)
        for index, view in enumerate(sorted(heights, key=lambda view: heights[view])):
            heights[view] = min(heights[view], room / (len(heights) - index))
            room -= heights[view]
    stretching = [view for view in heights if view.stretches]
    placed = []
    for view, height in heights.items():
        place, box = box.cut_top(max(0, height) + (max(0, spare) / len(stretching) if view.stretches else 0), GAP)
        placed.append((view, place))
    return placed


def stack_height(views: Sequence[View], width: float) -> float:
    return sum(height + GAP for view in views if (height := view.height(width))) - GAP


def strip(views: Sequence[View], box: Box) -> list[tuple[View, Box]]:
    """Left to right, each as wide as it asks while there is room."""
    placed = []
    for view in views:
        place, box = box.cut_left(max(0, min(view.strip_width(), box.width)), GAP)
        placed.append((view, place))
    return placed
