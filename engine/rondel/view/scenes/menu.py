"""The main menu: a game, a mode and a map, over that game's own board."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial

from rondel.diagnostics import Report
from rondel.errors import RondelError
from rondel.loader import Rules
from rondel.packs.pack import read_pack
from rondel.shipped import shipped_packs
from rondel.storage.folders import resume_file
from rondel.storage.recipes import Recipe
from rondel.storage.saves import read_save
from rondel.version import VERSION
from rondel.view import lettering, theme
from rondel.view.geometry import Box, centred
from rondel.view.panels.board import BoardView
from rondel.view.scenes.base import BUTTON_HEIGHT, Director, Scene
from rondel.view.scenes.dialogs import show_fault
from rondel.view.scenes.help import HelpScene
from rondel.view.scenes.play import PlayScene
from rondel.view.session import Session
from rondel.view.ui import Handler

_CHIP = 30
_CHIPS_IN_A_ROW = 4
_MOST_CHIPS = 12


class MenuScene(Scene):
    def __init__(self, director: Director, first_game: str) -> None:
        super().__init__(director)
        packs = (read_pack(folder, Report()) for folder in shipped_packs().values())
        self.games = sorted((pack for pack in packs if pack and pack.is_game), key=lambda pack: pack.id != first_game)
        self.game_id = first_game
        self.rules: Rules | None = None
        self.mode: str | None = None
        self.map_id: str | None = None
        self.preview: PlayScene | None = None
        self.fault = ""
        self._loaded: dict[str, Rules] = {}
        self._pages: dict[str, int] = {}
        self.choose_game(first_game)

    def choose_game(self, game_id: str) -> None:
        self.game_id, self.rules, self.preview = game_id, None, None
        try:
            if game_id not in self._loaded:
                self._loaded[game_id] = Recipe((game_id,)).load()
            self.rules = self._loaded[game_id]
            self.mode = self.rules.mode
            self.choose_map(self.rules.ruleset().default_map.id)
        except RondelError as error:
            self.fault = str(error)

    def choose_map(self, map_id: str) -> None:
        assert self.rules
        self.map_id = map_id
        try:
            self.preview = PlayScene(self.director, Session(self.rules, self.rules.start(map_id, None, 1)))
        except RondelError as error:
            self.fault = str(error)

    def choose_mode(self, mode: str) -> None:
        self.mode = mode

    def update(self, seconds: float) -> None:
        if self.fault:
            fault, self.fault = self.fault, ""
            show_fault(self.director, None, "This game cannot be loaded", fault)
        if self.preview:
            self.preview.stage.motion.advance(seconds, lambda _: None)

    def start(self, *, resumed: bool = False) -> None:
        assert self.rules
        try:
            if resumed:
                session = Session(*read_save(resume_file(self.rules), Recipe(), listening=True))
                session.paused = bool(session.interface.timer)
            else:
                session = Session(self.rules, self.rules.start(self.map_id, self.mode, None, listening=True))
        except RondelError as error:
            show_fault(self.director, None, "The game cannot start", str(error))
        else:
            self.director.replace_all(PlayScene(self.director, session))

    def show_help(self) -> None:
        self.director.open(HelpScene(self.director, self.preview.stage if self.preview else None))

    def go_back(self) -> None:
        self.ui.focus = None

    def draw(self) -> None:
        canvas, screen = self.canvas, self.canvas.screen
        for view in self.preview.table.views.values() if self.preview else ():
            if isinstance(view, BoardView):
                view.stage.begin_frame()
                view.draw(screen)
        self.ui.spots = []
        canvas.fill(screen, theme.faded(theme.INK, 0.5))
        column = centred(screen.centre, 720, 690)
        self._draw_title(column.cut_top(150)[0])
        self._draw_choices(column.cut_top(156)[1])
        canvas.text(f"Version {VERSION}", screen.inset(12, 8).cut_bottom(18)[0], theme.SMALL, theme.FAINT, "right")

    def _draw_title(self, box: Box) -> None:
        canvas = self.canvas
        letters = lettering.texture_of("RONDEL", "Serif_Bold", 22, False)
        pixel = canvas.snapped(16 * 5) / 16
        place = centred((box.centre[0], box.y + 62), letters.width * pixel, letters.height * pixel)
        for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 2), (-1, 1), (1, 1)):
            canvas.stretch(letters, place._replace(x=place.x + dx * pixel, y=place.y + dy * pixel), theme.INK)
        canvas.stretch(letters, place._replace(y=place.y + pixel), theme.BRASS)
        canvas.stretch(letters, place, theme.GOLD)
        canvas.text(
            "A game whose every rule is yours to change",
            box.cut_bottom(30)[0],
            theme.BOLD,
            theme.TEXT,
            "centre",
            shadow=True,
        )

    def _draw_choices(self, box: Box) -> None:
        tree = self.rules.ruleset().tree if self.rules else None
        modes = [(entry.id, entry.name, entry.node.text("description")) for entry in tree.of("modes")] if tree else []
        listed = self.rules.ruleset().maps.values() if self.rules else ()
        maps = [(each.id, each.name, each.description) for each in listed if not each.hidden]
        groups = [("Mode", modes, self.mode, self.choose_mode), ("Map", maps, self.map_id, self.choose_map)]
        groups = [group for group in groups if len(group[1]) > 1]
        heights = [
            math.ceil(min(len(options), _MOST_CHIPS) / _CHIPS_IN_A_ROW) * (_CHIP + 4) + 40 for _, options, *_ in groups
        ]
        room = self.ui.dialog(box._replace(height=262 + sum(heights))).inset(0, 4)
        tabs, room = room.cut_top(BUTTON_HEIGHT, 8)
        for pack, place in zip(self.games, tabs.columns(len(self.games), 6), strict=True):
            self.ui.button(
                ("game", pack.id), place, pack.name, partial(self.choose_game, pack.id), chosen=pack.id == self.game_id
            )
        cast, room = room.cut_top(72, 4)
        self._draw_cast(cast)
        blurb, room = room.cut_top(44, 10)
        about = next((pack.manifest.text("description") for pack in self.games if pack.id == self.game_id), "")
        self.canvas.paragraph(about, blurb, theme.BODY, theme.TEXT, "centre")
        for group, height in zip(groups, heights, strict=True):
            place, room = room.cut_top(height)
            self._draw_group(place, *group)
        buttons: list[tuple[str, Handler]] = [("New game", self.start)] if self.rules else []
        if self.rules and resume_file(self.rules).is_file():
            buttons.append(("Continue", partial(self.start, resumed=True)))
        self.button_row(
            room.cut_bottom(BUTTON_HEIGHT + 4)[0], [*buttons, ("Help", self.show_help), ("Quit", self.director.quit)]
        )

    def _draw_cast(self, box: Box) -> None:
        if self.preview:
            cast = self.preview.session.interface.cast[:8]
            for index, sprite in enumerate(cast):
                x = box.centre[0] + (index - (len(cast) - 1) / 2) * 80
                self.preview.stage.figure(-index - 1, sprite, (x, box.centre[1]), 64, left=index >= len(cast) / 3)

    def _draw_group(
        self,
        box: Box,
        title: str,
        options: Sequence[tuple[str, str, str]],
        chosen: str | None,
        choose: Callable[[str], None],
    ) -> None:
        label, room = box.cut_left(52)
        self.canvas.text(title, label.cut_top(_CHIP)[0], theme.SMALL_BOLD, theme.MUTED)
        chips: list[tuple[str, str, Handler]] = [(id_, name, partial(choose, id_)) for id_, name, _ in options]
        if len(chips) > _MOST_CHIPS:
            page = self._pages.get(title, 0) % math.ceil(len(chips) / (_MOST_CHIPS - 1))
            turn = partial(self._pages.__setitem__, title, page + 1)
            chips = [*chips[page * (_MOST_CHIPS - 1) :][: _MOST_CHIPS - 1], ("", "More\u2026", turn)]
        for index, (id_, name, handler) in enumerate(chips):
            row, column = divmod(index, _CHIPS_IN_A_ROW)
            place = Box(room.x, room.y + row * (_CHIP + 4), room.width, _CHIP).columns(_CHIPS_IN_A_ROW, 4)[column]
            self.ui.button((title, id_), place, name, handler, chosen=id_ == chosen)
        about = next((description for id_, _, description in options if id_ == chosen), "")
        self.canvas.paragraph(about, room.cut_bottom(39)[0], theme.SMALL, theme.MUTED)
