"""The codex: a page for each kind or status, made from the loaded rules."""

from __future__ import annotations

from functools import partial

from rondel.errors import RondelError
from rondel.language.operations import show
from rondel.play.codex import Page, Tab, tabs_of
from rondel.play.session import Session
from rondel.play.words import tr
from rondel.rules.model import Kind
from rondel.runtime import things
from rondel.window import theme, tooltips
from rondel.window.geometry import Box, centred
from rondel.window.scenes.base import BUTTON_HEIGHT, Director, Scene
from rondel.window.scenes.help import HelpScene
from rondel.window.stage import Stage
from rondel.window.ui import Handler, Line, Spot

_COLUMNS, _ROWS = 3, 8
_ROW = 56
_UNKNOWN = "?"


class CodexScene(Scene):
    def __init__(self, director: Director, stage: Stage) -> None:
        super().__init__(director)
        self.stage, self.rules = stage, stage.session.ruleset
        self.tabs = tabs_of(stage.session)
        self.tab, self.sheet = Tab("", []), 0
        self.page: Page | None = None
        self.lines: list[Line] = []
        if self.tabs:
            self._open(self.tabs[0])

    def show_help(self) -> None:
        self.director.open(HelpScene(self.director, self.stage))

    def _open(self, tab: Tab) -> None:
        self.tab, self.sheet = tab, 0
        self._read(next((page for page in tab.pages[: _COLUMNS * _ROWS] if page.is_known), tab.pages[0]))

    def _read(self, page: Page) -> None:
        self.page, subject = page, page.subject
        if page.is_hidden:
            lines = [Line(page.hint or tr("You have not found this yet."))]
        elif page.is_known and isinstance(subject, Kind):
            lines = self._about_a_specimen(subject)
        else:
            lines = [Line(self.stage.session.text(subject.description, subject), theme.TEXT), Line(page.hint)]
        self.lines = [line for line in lines if line.text]

    def _about_a_specimen(self, kind: Kind) -> list[Line]:
        """It is made in a copy of the game, so its numbers are those that one would have now."""
        session = self.stage.session
        copy = session.game.copy()
        try:
            specimen = copy.ask(things.create, kind)
        except RondelError as error:
            return [Line(str(error), theme.BAD)]
        lines = tooltips.about_thing(Session(session.rules, copy), specimen, settled=True)[1:]
        return [*lines, *self._sources(kind)] if self.tab.shows_loot else lines

    def _sources(self, kind: Kind) -> list[Line]:
        tables = (self.rules.named("loot", name) for name in self.rules.ids("loot"))
        odds = [f"{table} {show(round(share * 100, 1))}%" for table in tables if (share := table.odds().get(kind))]
        return [Line(tr("Found in: {tables}", tables=", ".join(odds)))] if odds else []

    def draw(self) -> None:
        room = self.ui.dialog(centred(self.canvas.screen.centre, 1160, 696), tr("Codex"))
        footer, room = room.cut_bottom(BUTTON_HEIGHT, 10)
        tabs, room = room.cut_top(50 if any(tab.is_counted for tab in self.tabs) else 34, 10)
        details, room = room.cut_right(440, 16)
        for tab, place in zip(self.tabs, tabs.columns(len(self.tabs), 4), strict=True):
            self._draw_tab(tab, place)
        sheets = max(1, -(-len(self.tab.pages) // (_COLUMNS * _ROWS)))
        for index, page in enumerate(self.tab.pages[self.sheet % sheets * _COLUMNS * _ROWS :][: _COLUMNS * _ROWS]):
            row, column = divmod(index, _COLUMNS)
            self._draw_entry(
                page, Box(room.x, room.y + row * (_ROW + 8), room.width, _ROW + 4).columns(_COLUMNS, 4)[column]
            )
        self._draw_details(details)
        buttons: list[tuple[str, Handler]] = [(tr("Back"), self.go_back)]
        if sheets > 1:
            label = tr("More ({page} of {pages})", page=self.sheet % sheets + 1, pages=sheets)
            buttons.append((label, partial(setattr, self, "sheet", self.sheet + 1)))
        self.button_row(footer, buttons)

    def _draw_tab(self, tab: Tab, box: Box) -> None:
        self.ui.button_plate(Spot(("group", tab.name), box, partial(self._open, tab)), chosen=tab is self.tab)
        name = box.inset(5)
        if tab.is_counted:
            tally, name = name.cut_bottom(19)
            self.canvas.text(tab.tally, tally, theme.SMALL, theme.MUTED, "centre")
        self.canvas.text(tab.name, name, theme.BOLD, theme.ACCENT if tab is self.tab else theme.TEXT, "centre")

    def _draw_entry(self, page: Page, box: Box) -> None:
        spot = Spot(("kind", page.subject.id), box, partial(self._read, page))
        self.ui.button_plate(spot, chosen=page is self.page, enabled=page.is_known or page is self.page)
        picture, room = box.inset(6, 2).cut_left(48, 8)
        self._draw_picture(page, picture, 48)
        name, style = _UNKNOWN if page.is_hidden else page.subject.name, theme.SMALL_BOLD
        height = min(2, len(self.canvas.wrap(name, style, room.width))) * style.leading
        colour = theme.ACCENT if page is self.page else theme.TEXT if page.is_known else theme.FAINT
        self.canvas.paragraph(name, centred(room.centre, room.width, height), style, colour)

    def _draw_picture(self, page: Page, box: Box, size: float) -> None:
        if sprite := page.subject.sprite:
            tint = theme.WHITE if page.is_known else theme.RAISED if page.is_hidden else theme.faded(theme.FAINT, 0.7)
            self.canvas.sprite(self.stage.pictures.texture(sprite, white=page.is_hidden), box.centre, size, tint)

    def _draw_details(self, box: Box) -> None:
        self.canvas.plate(box, theme.INK, theme.WELL)
        if (page := self.page) is None:
            return
        head, room = box.inset(18, 14).cut_top(96, 10)
        picture, head = head.cut_left(96, 16)
        self._draw_picture(page, picture, 96)
        name, style = _UNKNOWN if page.is_hidden else page.subject.name, theme.HEADING
        height = min(3, len(self.canvas.wrap(name, style, head.width))) * style.leading
        colour = theme.ACCENT if page.is_known else theme.FAINT
        self.canvas.paragraph(name, centred(head.centre, head.width, height), style, colour)
        for line in self.lines:
            style = self.ui.prose(line.style._replace(size=theme.BODY.size))
            if room.height >= style.leading:
                room = room.cut_top(self.canvas.paragraph(line.text, room, style, line.colour), 3)[1]
