"""The dialogs one step from the main menu: the other games, and a game's modes and loose maps."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from rondel.packs.pack import Pack
from rondel.play.words import tr
from rondel.window import theme
from rondel.window.geometry import centred
from rondel.window.scenes.base import BUTTON_HEIGHT, Director, Scene
from rondel.window.scenes.front import Front
from rondel.window.scenes.help import HelpScene
from rondel.window.scenes.picker import Option, Picker
from rondel.window.ui import Handler, Spot

_ROW, _ROWS_ON_A_PAGE = 76, 7


class GamesScene(Scene):
    def __init__(self, director: Director, games: Sequence[Pack], current: str, choose: Callable[[str], None]) -> None:
        super().__init__(director)
        self.games, self.current, self.choose, self.page = games, current, choose, 0

    def show_help(self) -> None:
        self.director.open(HelpScene(self.director, None))

    def _pick(self, game: Pack) -> None:
        self.director.close()
        self.choose(game.id)

    def draw(self) -> None:
        pages, rows = -(-len(self.games) // _ROWS_ON_A_PAGE), min(len(self.games), _ROWS_ON_A_PAGE)
        room = self.ui.dialog(centred(self.canvas.screen.centre, 900, 114 + rows * (_ROW + 6)), tr("Games"))
        footer, room = room.cut_bottom(BUTTON_HEIGHT, 8)
        for game in self.games[self.page % pages * _ROWS_ON_A_PAGE :][:_ROWS_ON_A_PAGE]:
            row, room = room.cut_top(_ROW, 6)
            self.ui.button_plate(
                Spot(("game", game.id), row, partial(self._pick, game)), chosen=game.id == self.current
            )
            name, about = row.inset(18, 9).cut_top(32, 2)
            self.canvas.text(
                tr(game.name), name, theme.HEADING, theme.ACCENT if game.id == self.current else theme.TEXT
            )
            self.canvas.paragraph(tr(game.manifest.text("description")), about, theme.BODY, theme.MUTED)
        buttons: list[tuple[str, Handler]] = [(tr("Back"), self.go_back)]
        if pages > 1:
            label = tr("More ({page} of {pages})", page=self.page % pages + 1, pages=pages)
            buttons.append((label, partial(setattr, self, "page", self.page + 1)))
        self.button_row(footer, buttons)


class MapsScene(Scene):
    """In a campaign, its maps are the next chapter and those that are no chapter's."""

    def __init__(self, front: Front, title: str) -> None:
        super().__init__(front.director)
        self.front, self.title, lobby = front, title, front.lobby
        maps = lobby.other_maps if lobby.next_map in lobby.other_maps else [lobby.next_map, *lobby.other_maps]
        won = lobby.won_maps
        options = [Option(each.id, lobby.name_of(each.id), each.description, each.id in won) for each in maps]
        self.maps = Picker(self.ui, "map", options, lobby.next_map.id)
        modes = [
            Option(entry.id, entry.name, entry.node.text("description")) for entry in lobby.ruleset.tree.of("modes")
        ]
        self.modes = Picker(self.ui, "mode", modes, lobby.mode, partial(setattr, lobby, "mode"))

    def show_help(self) -> None:
        self.front.show_help()

    def draw(self) -> None:
        room = self.ui.dialog(
            centred(self.canvas.screen.centre, 960, 116 + self.maps.height + self.modes.height), self.title
        )
        for picker, label in ((self.maps, tr("Map")), (self.modes, tr("Mode"))):
            place, room = room.cut_top(picker.height)
            picker.draw(place, label)
        buttons: list[tuple[str, Handler]] = [(tr("New game"), partial(self.front.start, self.maps.chosen))]
        if run := self.front.lobby.run_on(self.maps.chosen):
            buttons.append((tr("Continue"), partial(self.front.resume, run)))
        self.button_row(
            room.cut_bottom(BUTTON_HEIGHT)[0], [*buttons, *self.front.options(), (tr("Back"), self.go_back)]
        )
