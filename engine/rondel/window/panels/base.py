"""What every panel's view has: a size that it asks for, and a way to draw itself in what it gets."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Generic, TypeVar

from rondel.rules.presentation.panels import Panel
from rondel.window import theme
from rondel.window.carrying import Zone, targets
from rondel.window.geometry import Box, Point
from rondel.window.stage import Stage
from rondel.window.ui import Spot

P = TypeVar("P", bound=Panel)
TITLE_HEIGHT = 21


class PanelView(ABC, Generic[P]):
    stretches = False  # takes whatever room the others leave
    takes_drops_anywhere = True  # as opposed to on its own cells or slots
    has_own_targets = False  # it lights up what an aimed drop may hit
    takes_numbers = False  # in a dialog, the number keys are its own and not those of the panels behind

    def __init__(self, panel: P, stage: Stage) -> None:
        self.panel, self.stage = panel, stage
        self.session, self.ui, self.canvas = stage.session, stage.ui, stage.canvas

    @property
    def title(self) -> str:
        return self.session.text(self.panel.title)

    @property
    def bottom_height(self) -> float:
        """Of the bottom area, if it is there."""
        return 104

    @property
    def has_heading(self) -> bool:
        return self.panel.area != "top" and bool(self.title)

    @abstractmethod
    def body_height(self, width: float) -> float: ...

    @abstractmethod
    def draw_body(self, box: Box) -> None: ...

    def values_at(self, point: Point) -> Sequence[object]:
        """What a thing that is dropped there lands on."""
        return ()

    def strip_width(self) -> float:
        """The width that it asks for in the top strip."""
        return 240

    def height(self, width: float) -> float:
        body = self.body_height(width)
        return body + TITLE_HEIGHT * self.has_heading if body else 0

    def draw(self, box: Box) -> None:
        carried = self.stage.carried
        if self.takes_drops_anywhere and self.panel.area != "hint":  # a drop falls through a hint
            self.stage.zones.append(Zone(self.panel.id, box, self.values_at))
            legal = targets(self.session, carried, self.panel.id) if carried else None
            if legal is not None and not (legal and self.has_own_targets):
                spot = Spot(self.panel, box, partial(self.stage.put_down, box.centre))
                self.canvas.plate(box.inset(-4), theme.BRASS, theme.TEXT if self.ui.add(spot) else theme.ACCENT)
        if self.has_heading:
            heading, box = box.cut_top(TITLE_HEIGHT - 3, 3)
            self.canvas.text(
                self.title, heading, theme.SMALL_BOLD, theme.MUTED, "centre" if self.panel.area == "dialog" else "left"
            )
        self.draw_body(box)
