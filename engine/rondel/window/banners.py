"""Big moments, shown one after another on a band over the board."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from rondel.rules.presentation.sprites import Colour, read_colour
from rondel.runtime.log import Cue
from rondel.window import pictures, theme
from rondel.window.canvas import Align
from rondel.window.geometry import Box, centred
from rondel.window.stage import Stage

_SECONDS, _ENTRANCE_SECONDS = 2.2, 3.2
_FADE_SECONDS, _STRIDE_SECONDS = 0.18, 1.0
_HEIGHT, _ENTRANCE_HEIGHT, _LOWEST = 132, 232, 56
_MOST_WAITING = 12
_FASTEST = 4  # the speed above which a banner gets no shorter


class Banner(NamedTuple):
    cue: Cue
    sprite: str | None
    seconds: float


class Banners:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.canvas = stage, stage.canvas
        self._queue: deque[Banner] = deque(maxlen=_MOST_WAITING)
        self._age: float | None = None  # of the first in the queue, once it shows

    @property
    def are_pending(self) -> bool:
        return bool(self._queue)

    @property
    def have_an_entrance(self) -> bool:
        return any(banner.cue.entrance for banner in self._queue)

    def add(self, cues: Sequence[Cue]) -> None:
        stage, session = self.stage, self.stage.session
        for cue in cues:
            if cue.banner and self._is_shown(cue):
                thing, kind = session.thing(cue.thing), session.ruleset.kinds.get(cue.kind)
                sprite = cue.sprite or (stage.sprite_of(thing) if thing else kind.sprite if kind else None)
                seconds = (_ENTRANCE_SECONDS if cue.entrance else _SECONDS) / math.sqrt(min(session.speed, _FASTEST))
                self._queue.append(Banner(cue, sprite, seconds))

    def _is_shown(self, cue: Cue) -> bool:
        """Top speed skips every banner but an entrance."""
        return self.stage.session.is_animated or cue.entrance

    def advance(self, seconds: float, *, may_start: bool) -> None:
        while self._queue and not self._is_shown(self._queue[0].cue):
            self._queue.popleft()
            self._age = None
        if self._age is not None:
            self._age += seconds
            if self._age >= self._queue[0].seconds:
                self.pass_one()
        if self._queue and self._age is None and may_start:
            self._age = 0
            self.stage.motion.sound(self._queue[0].cue.sound)

    def pass_one(self) -> None:
        """Ends the one on show, if any."""
        if self._age is not None:
            self._queue.popleft()
            self._age = None

    def draw(self, area: Box, buttons: Sequence[Box]) -> None:
        if self._age is None:
            return
        canvas, banner, is_still = self.canvas, self._queue[0], self.stage.motion.reduced
        cue = banner.cue
        shown = 1 if is_still else min(1, self._age / _FADE_SECONDS, (banner.seconds - self._age) / _FADE_SECONDS)
        colour = theme.faded(read_colour(cue.colour) if cue.colour else theme.ACCENT, shown)
        band = _band(area, buttons, _ENTRANCE_HEIGHT if cue.entrance else _HEIGHT)
        if cue.entrance and not buttons:
            canvas.fill(area, theme.faded(theme.INK, 0.45 * shown))
            for side in (area.cut_top, area.cut_bottom):
                canvas.fill(side(area.height / 9 * shown)[0], (0, 0, 0, 255))
        canvas.fill(band, theme.faded(theme.INK, shown * (1 if buttons else 0.94)))
        for side in (band.cut_top, band.cut_bottom):
            canvas.fill(side(6 if cue.entrance else 2)[0].inset(band.width / 2 * (1 - shown), 0), colour)
        to_come = 0 if is_still or not cue.entrance else max(0, 1 - self._age / _STRIDE_SECONDS)
        self._draw_content(banner, band, colour, shown, to_come)

    def _draw_content(self, banner: Banner, band: Box, colour: Colour, shown: float, to_come: float) -> None:
        """`to_come` is the share of its way that a striding figure has still to go."""
        canvas, cue = self.canvas, banner.cue
        size = canvas.snapped(band.height - (32 if band.height >= _HEIGHT else 8)) if banner.sprite else 0
        gap, prose = 24 * bool(size), self.stage.ui.prose(theme.BODY)
        widest = min(band.width - size - gap - 48, 680)
        styles = (theme.BANNER, theme.TITLE)[band.height < 170 :] if band.height >= 90 else ()
        heading = next((each for each in styles if canvas.width_of(cue.banner, each) <= widest), theme.HEADING)
        rows = canvas.wrap(cue.text, prose, widest) if cue.text else ()
        width = min(widest, max([canvas.width_of(cue.banner, heading), *(canvas.width_of(row, prose) for row in rows)]))
        height = min(heading.leading + len(rows) * prose.leading, band.height - 4)
        figure, words = centred(band.centre, size + gap + width + 2, height).cut_left(size, gap)
        if banner.sprite:
            x, y = figure.centre
            glow = centred((x, y), size * 1.8, band.height)
            canvas.stretch(pictures.glow(), glow, theme.faded(colour, 0.55 * shown * (1 - to_come)))
            step = abs(math.sin(to_come * 4 * math.pi)) * size / 16
            texture = self.stage.pictures.texture(banner.sprite, int(self.stage.motion.idle_time * 3))
            centre = (x - to_come * (x - band.x - size / 2), y - step)
            canvas.sprite(texture, centre, size, theme.faded(theme.WHITE, shown))
        shown *= min(1, 2 - 2 * to_come)
        top, below = words.cut_top(heading.leading)
        align: Align = "left" if size else "centre"
        canvas.text(cue.banner, top, heading, theme.faded(colour, shown), align)
        canvas.paragraph(
            cue.text, below._replace(width=widest) if size else below, prose, theme.faded(theme.TEXT, shown), align
        )


def _band(area: Box, buttons: Sequence[Box], height: float) -> Box:
    """The band lies in the tallest stretch that has no button, and shrinks to fit there."""
    if not buttons:
        return centred((area.centre[0], area.y + area.height * 0.42), area.width, height)
    stretches, top = [], 0.0  # from the top of the window, since a tall dialog leaves no room in the area
    for box in sorted((*buttons, area.cut_bottom(0)[0]), key=lambda box: box.y):
        stretches.append(Box(area.x, top, area.width, box.y - top))
        top = max(top, box.bottom)
    free = max(stretches, key=lambda box: box.height).inset(0, 3)
    band = centred(free.centre, area.width, max(_LOWEST, min(height, free.height)))
    if band.y < area.y:  # it covers the whole of the top strip, or none of it
        return band._replace(y=0, height=max(band.bottom, _LOWEST))
    return band.moved_into(area)
