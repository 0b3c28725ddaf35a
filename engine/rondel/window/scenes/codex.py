"""A page for every kind of thing, made from the loaded rules."""

from __future__ import annotations

from functools import partial

from rondel.errors import RondelError
from rondel.language.operations import show
from rondel.play.session import Session
from rondel.play.words import tr
from rondel.rules.model import Kind
from rondel.runtime import things
from rondel.runtime.game import Game
from rondel.window import theme, tooltips
from rondel.window.geometry import Box, centred
from rondel.window.scenes.base import BUTTON_HEIGHT, Director, Scene
from rondel.window.scenes.help import HelpScene
from rondel.window.stage import Stage
from rondel.window.ui import Handler, Line, Spot

_COLUMNS, _ROWS = 3, 8
_ROW = 56


class CodexScene(Scene):
    def __init__(self, director: Director, stage: Stage) -> None:
        super().__init__(director)
        self.stage, self.rules = stage, stage.session.ruleset
        titles = {"enemies": tr("Enemies"), "items": tr("Items"), "buildings": tr("Buildings"), "allies": tr("Allies")}
        groups: dict[str, list[Kind]] = {title: [] for title in titles.values()}
        for entry in self.rules.tree.of("kind"):
            kind = self.rules.kinds.get(entry.id)
            if kind and kind.sprite and kind is not self.rules.world:
                groups.setdefault(titles.get(entry.section, tr("Other things")), []).append(kind)
        self.groups = {title: kinds for title, kinds in groups.items() if kinds}
        self.group, self.page = next(iter(self.groups), ""), 0
        self.kind: Kind | None = None
        self.lines: list[Line] = []
        if self.groups:
            self._open(self.group)

    def show_help(self) -> None:
        self.director.open(HelpScene(self.director, self.stage))

    def _open(self, group: str) -> None:
        self.group, self.page = group, 0
        self._read(self.groups[group][0])

    def _read(self, kind: Kind) -> None:
        """A specimen is made in a copy of the game, so its numbers are those that one would have now."""
        session, self.kind = self.stage.session, kind
        copy = Game.restored(self.rules, session.game.state())
        try:
            specimen = copy.ask(things.create, kind)
        except RondelError as error:
            self.lines = [Line(str(error), theme.BAD)]
            return
        self.lines = [
            *tooltips.about_thing(Session(session.rules, copy), specimen, settled=True)[1:],
            *self._sources(kind),
        ]

    def _sources(self, kind: Kind) -> list[Line]:
        tables = (self.rules.named("loot", name) for name in self.rules.ids("loot"))
        odds = [f"{table} {show(round(share * 100, 1))}%" for table in tables if (share := table.odds().get(kind))]
        return [Line(tr("Found in: {tables}", tables=", ".join(odds)))] if odds else []

    def draw(self) -> None:
        footer, room = self.ui.dialog(centred(self.canvas.screen.centre, 1160, 680), tr("Codex")).cut_bottom(
            BUTTON_HEIGHT, 10
        )
        details, room = room.cut_right(470, 16)
        tabs, room = room.cut_top(34, 10)
        for title, place in zip(self.groups, tabs.columns(len(self.groups), 4), strict=True):
            self.ui.button(("group", title), place, title, partial(self._open, title), chosen=title == self.group)
        kinds = self.groups.get(self.group, [])
        pages = max(1, -(-len(kinds) // (_COLUMNS * _ROWS)))
        for index, kind in enumerate(kinds[self.page % pages * _COLUMNS * _ROWS :][: _COLUMNS * _ROWS]):
            row, column = divmod(index, _COLUMNS)
            self._draw_entry(
                kind, Box(room.x, room.y + row * (_ROW + 4), room.width, _ROW).columns(_COLUMNS, 4)[column]
            )
        self._draw_details(details)
        buttons: list[tuple[str, Handler]] = [(tr("Back"), self.go_back)]
        if pages > 1:
            label = tr("More ({page} of {pages})", page=self.page % pages + 1, pages=pages)
            buttons.append((label, partial(setattr, self, "page", self.page + 1)))
        self.button_row(footer, buttons)

    def _draw_entry(self, kind: Kind, box: Box) -> None:
        self.ui.button_plate(Spot(("kind", kind.id), box, partial(self._read, kind)), chosen=kind is self.kind)
        picture, room = box.inset(5, 2).cut_left(48, 6)
        self.canvas.sprite(self.stage.pictures.texture(kind.sprite), picture.centre, 48)
        self.canvas.text(kind.name, room, theme.SMALL_BOLD, theme.ACCENT if kind is self.kind else theme.TEXT)

    def _draw_details(self, box: Box) -> None:
        self.canvas.plate(box, theme.INK, theme.WELL)
        if self.kind is None:
            return
        head, room = box.inset(18, 14).cut_top(96, 10)
        picture, name = head.cut_left(96, 16)
        self.canvas.sprite(self.stage.pictures.texture(self.kind.sprite), picture.centre, 96)
        self.canvas.text(self.kind.name, name, theme.HEADING, theme.ACCENT)
        for line in self.lines:
            style = self.ui.prose(line.style._replace(size=theme.BODY.size))
            if room.height >= style.leading:
                room = room.cut_top(self.canvas.paragraph(line.text, room, style, line.colour), 3)[1]
