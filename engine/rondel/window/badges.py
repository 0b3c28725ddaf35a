"""Draws a thing's badges: small plates with a sprite, a text or both."""

from __future__ import annotations

from collections.abc import Sequence

from rondel.play.appearance import ShownBadge
from rondel.window import theme
from rondel.window.canvas import Align
from rondel.window.geometry import Box
from rondel.window.stage import Stage

SMALL, LARGE = 20, 36  # the heights that suit a sprite at one and two times its size
_GAP = 2


def draw_badges(stage: Stage, badges: Sequence[ShownBadge], row: Box, align: Align = "left") -> float:
    """Draws as many as fit in the row, and at least one. Returns the width used."""
    canvas, icon = stage.canvas, row.height - 4
    style, margin = (theme.NUMBER, 6) if row.height >= LARGE else (theme.SMALL_BOLD, 4)
    placed: list[tuple[ShownBadge, float]] = []
    used = 0.0
    for badge in badges:
        text_width = canvas.width_of(badge.text, style) + 2 * margin if badge.text else 4
        width = min(icon * bool(badge.sprite) + text_width, max(row.width, 2 * row.height))
        if placed and used + width > row.width:
            break
        placed.append((badge, width))
        used += width + _GAP
    room = row.cut_left((row.width - used + _GAP) * {"left": 0, "centre": 0.5, "right": 1}[align])[1]
    for badge, width in placed:
        plate, room = room.cut_left(width, _GAP)
        canvas.plate(plate, theme.INK, theme.EDGE)
        inside = plate.inset(2, 0)
        if badge.sprite:
            picture, inside = inside.cut_left(icon)
            canvas.sprite(stage.pictures.texture(badge.sprite), picture.centre, icon)
        canvas.text(badge.text, inside, style, align="centre")
    return used
