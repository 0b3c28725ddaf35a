"""Rows of small buttons of which one is chosen, with a line about that one."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from rondel.view import theme
from rondel.view.geometry import Box
from rondel.view.ui import Handler, Ui
from rondel.view.words import tr

_CHIP = 30
_IN_A_ROW = 4
_MOST = 12
_ABOUT_HEIGHT = 42


class Option(NamedTuple):
    id: str
    name: str
    description: str


class Picker:
    def __init__(self, ui: Ui, key: str, changed: Handler) -> None:
        self.ui, self.key, self.changed = ui, key, changed
        self.options: Sequence[Option] = ()
        self.chosen: str | None = None
        self._page = 0

    def offer(self, options: Sequence[Option], chosen: str | None) -> None:
        self.options, self.chosen, self._page = options, chosen, 0

    @property
    def height(self) -> float:
        """Nothing, if there is nothing to choose between."""
        rows = math.ceil(min(len(self.options), _MOST) / _IN_A_ROW)
        return rows * (_CHIP + 4) + _ABOUT_HEIGHT if len(self.options) > 1 else 0

    def _choose(self, id_: str) -> None:
        self.chosen = id_
        self.changed()

    def _turn_page(self) -> None:
        self._page = (self._page + 1) % math.ceil(len(self.options) / (_MOST - 1))

    def draw(self, box: Box, title: str) -> None:
        if not self.height:
            return
        label, room = box.cut_left(52)
        self.ui.canvas.text(title, label.cut_top(_CHIP)[0], theme.SMALL_BOLD, theme.MUTED)
        chips: list[tuple[str, str, Handler]] = [
            (id_, name, partial(self._choose, id_)) for id_, name, _ in self.options
        ]
        if len(chips) > _MOST:
            chips = [*chips[self._page * (_MOST - 1) :][: _MOST - 1], ("", tr("More"), self._turn_page)]
        for index, (id_, name, handler) in enumerate(chips):
            row, column = divmod(index, _IN_A_ROW)
            place = Box(room.x, room.y + row * (_CHIP + 4), room.width, _CHIP).columns(_IN_A_ROW, 4)[column]
            self.ui.button((self.key, id_), place, name, handler, chosen=id_ == self.chosen)
        about = next((option.description for option in self.options if option.id == self.chosen), "")
        self.ui.canvas.paragraph(about, room.cut_bottom(_ABOUT_HEIGHT - 2)[0], theme.SMALL, theme.MUTED)
