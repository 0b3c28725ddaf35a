"""Rows of small buttons of which one is chosen, with a line about that one."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from rondel.play.words import tr
from rondel.window import theme
from rondel.window.geometry import Box
from rondel.window.ui import Ui

_CHIP = 36
_IN_A_ROW = 4
_MOST = 20
_ABOUT_HEIGHT = 50


class Option(NamedTuple):
    id: str
    name: str
    description: str
    is_done: bool = False


class Picker:
    def __init__(
        self,
        ui: Ui,
        key: str,
        options: Sequence[Option],
        chosen: str | None,
        changed: Callable[[str], None] = lambda _: None,
    ) -> None:
        self.ui, self.key, self.options, self.chosen, self.changed = ui, key, options, chosen, changed
        self._page = 0

    @property
    def height(self) -> float:
        """Nothing, if there is nothing to choose between."""
        rows = math.ceil(min(len(self.options), _MOST) / _IN_A_ROW)
        return rows * (_CHIP + 4) + _ABOUT_HEIGHT if len(self.options) > 1 else 0

    def _choose(self, id_: str) -> None:
        self.chosen = id_
        self.changed(id_)

    def _turn_page(self) -> None:
        self._page = (self._page + 1) % math.ceil(len(self.options) / (_MOST - 1))

    def draw(self, box: Box, title: str) -> None:
        if not self.height:
            return
        label, room = box.cut_left(64)
        self.ui.canvas.text(title, label.cut_top(_CHIP)[0], theme.SMALL_BOLD, theme.MUTED)
        paged = len(self.options) > _MOST
        shown = self.options[self._page * (_MOST - 1) :][: _MOST - 1] if paged else self.options
        rows = (Box(room.x, room.y + row * (_CHIP + 4), room.width, _CHIP) for row in range(_MOST // _IN_A_ROW))
        places = [place for row in rows for place in row.columns(_IN_A_ROW, 4)]
        for option, place in zip(shown, places, strict=False):
            self._draw_option(option, place)
        if paged:
            self.ui.button((self.key, "(more)"), places[-1], tr("More"), self._turn_page)
        about = next((option.description for option in self.options if option.id == self.chosen), "")
        self.ui.canvas.paragraph(about, room.cut_bottom(_ABOUT_HEIGHT - 4)[0], theme.SMALL, theme.MUTED)

    def _draw_option(self, option: Option, box: Box) -> None:
        label = f"{option.name} \u2666" if option.is_done else option.name
        style = theme.BOLD if self.ui.canvas.width_of(label, theme.BOLD) < box.width - 10 else theme.SMALL_BOLD
        is_cut_off = self.ui.canvas.width_of(label, style) > box.width - 10
        tip = ": ".join(filter(None, (option.name * is_cut_off, tr("Won") * option.is_done)))
        choose, is_chosen = partial(self._choose, option.id), option.id == self.chosen
        self.ui.button((self.key, option.id), box, label, choose, chosen=is_chosen, tip=tip, style=style)
