"""The campaign as a map: each chapter is a place, locked, open or won."""

from __future__ import annotations

import math
from functools import partial

import arcade

from rondel.play.lobby import Place
from rondel.play.progress import seed_of_today
from rondel.play.words import tr
from rondel.rules.presentation.sprites import SIDE
from rondel.window import theme
from rondel.window.geometry import Box, Point, centred
from rondel.window.lettering import as_texture
from rondel.window.pictures import glow, shadow
from rondel.window.scenes.atlas import Atlas
from rondel.window.scenes.base import BUTTON_HEIGHT, Scene
from rondel.window.scenes.front import Front
from rondel.window.ui import Handler, Spot

_ON_THE_ROAD, _APART = 7, 2  # on one sheet
_TOP, _BOTTOM = 56, 150
_FIGURE, _LABEL_WIDTH = 64, 190
_LONGEST_SEED = 9


class CampaignScene(Scene):
    fills_the_screen = True

    def __init__(self, front: Front, title: str) -> None:
        super().__init__(front.director)
        self.front, self.lobby, self.title = front, front.lobby, title
        places = self.lobby.places
        on_road, apart = ([each for each in places if each.chapter.is_open == wanted] for wanted in (False, True))
        count = max(math.ceil(len(on_road) / _ON_THE_ROAD), math.ceil(len(apart) / _APART))
        self.sheets = [on_road[n * _ON_THE_ROAD :][:_ON_THE_ROAD] + apart[n * _APART :][:_APART] for n in range(count)]
        self.order = [place for sheet in self.sheets for place in sheet]
        self.chosen = next((each for each in places if each.chapter.map is self.lobby.next_map), self.order[0])
        self.seed = ""
        self._time = 0.0
        self._painted: tuple[object, Atlas, arcade.Texture] | None = None

    @property
    def sheet(self) -> int:
        return next(number for number, sheet in enumerate(self.sheets) if self.chosen in sheet)

    def show_help(self) -> None:
        self.front.show_help()

    def update(self, seconds: float) -> None:
        self._time += seconds * (not self.director.preferences.reduced_motion)

    def key(self, name: str, *, shift: bool = False) -> None:
        digit = name.removeprefix("NUM_")
        if self.chosen.chapter.is_seeded and (digit.isdigit() or name == "BACKSPACE"):
            self.seed = self.seed[:-1] if name == "BACKSPACE" else (self.seed + digit)[:_LONGEST_SEED]
        elif name in ("LEFT", "RIGHT") and self.ui.focus is None:
            self.chosen = self.order[(self.order.index(self.chosen) + (1 if name == "RIGHT" else -1)) % len(self.order)]
        elif name in ("UP", "DOWN", "TAB") and self.ui.focus is None:
            self.ui.focus = (self, 0)
        else:
            super().key(name, shift=shift)

    def _choose(self, place: Place) -> None:
        """A second click plays it."""
        if place == self.chosen and not place.lock and self.main_action:
            self.main_action()
        self.chosen, self.ui.focus = place, None

    def _start(self) -> None:
        chapter = self.chosen.chapter
        self.front.start(chapter.map.id, seed=int(self.seed) if self.seed and chapter.is_seeded else None)

    def _next_mode(self) -> None:
        modes = list(self.lobby.rules.content.modes)
        self.lobby.mode = modes[(modes.index(self.lobby.mode or modes[0]) + 1) % len(modes)]

    def draw(self) -> None:
        canvas, screen = self.canvas, self.canvas.screen
        tile = canvas.snapped(2 * SIDE)
        size = math.ceil(screen.width / tile), math.ceil(screen.height / tile)
        if self._painted is None or self._painted[0] != (size, self.sheet):
            rows = range(round(_TOP / tile), round((screen.height - _BOTTOM) / tile))
            atlas = Atlas(self.sheets[self.sheet], size, rows)
            self._painted = (size, self.sheet), atlas, as_texture(atlas.painted(self.front.pictures))
        _, atlas, land = self._painted
        canvas.stretch(land, Box(0, 0, size[0] * tile, size[1] * tile))
        for place in atlas.places:
            x, y = atlas.tiles[place.chapter.id]
            self._draw_place(place, ((x + 0.5) * tile, (y + 0.5) * tile), place.chapter.id in atlas.raised)
        self._draw_heading(screen.cut_top(_TOP)[0])
        self._draw_details(screen.cut_bottom(_BOTTOM)[0])

    def _draw_place(self, place: Place, foot: Point, is_raised: bool) -> None:
        canvas, pictures, is_chosen = self.canvas, self.front.pictures, place == self.chosen
        figure = centred((foot[0], foot[1] - 18), _FIGURE, _FIGURE)
        if is_chosen:
            canvas.stretch(glow(), figure.inset(-44), theme.faded(theme.FIRE, 0.5 + 0.12 * math.sin(self._time * 3)))
        canvas.stretch(shadow(), centred((foot[0], foot[1] + 10), 60, 20), theme.faded(theme.INK, 0.5))
        sprite = place.chapter.sprite or "icon_goal"
        if sprite in pictures.sprites:
            texture = pictures.texture(sprite, int(self._time * 3) * is_chosen, white=bool(place.lock))
            canvas.sprite(texture, figure.centre, _FIGURE, theme.INK if place.lock else theme.WHITE)
        state = tr("Locked") if place.lock else place.best or tr("Won") * place.is_won
        names = canvas.wrap(place.chapter.name, theme.BOLD, _LABEL_WIDTH)[:3]
        rows = [(name, theme.BOLD) for name in names] + [(state, theme.SMALL)] * bool(state)
        width, height = max(canvas.width_of(*row) for row in rows) + 24, sum(row[1].leading for row in rows) + 14
        top = figure.y - 6 - height if is_raised else figure.bottom + 10
        label = Box(max(4, min(foot[0] - width / 2, canvas.screen.width - width - 4)), top, width, height)
        whole = Box(label.x, min(top, figure.y), width, height + _FIGURE + 10)
        is_hot = self.ui.add(Spot(("chapter", place.chapter.id), whole, partial(self._choose, place)))
        edge = theme.TEXT if is_hot else theme.ACCENT if is_chosen else theme.RAISED if place.lock else theme.BRASS
        canvas.plate(label, theme.faded(theme.INK, 0.92), edge)
        room = label.inset(6, 7)
        for text, style in rows:
            row, room = room.cut_top(style.leading)
            plain = theme.FAINT if place.lock else theme.TEXT if style is theme.BOLD else theme.GOOD
            canvas.text(text, row, style, theme.ACCENT if is_chosen and style is theme.BOLD else plain, "centre")
        if place.is_won and "icon_victory" in pictures.sprites:
            canvas.sprite(pictures.texture("icon_victory"), (label.right, label.y), 32)

    def _draw_heading(self, box: Box) -> None:
        self.canvas.fill(box, theme.faded(theme.INK, 0.92))
        self.canvas.fill(box.cut_bottom(2)[0], theme.BRASS)
        back, room = box.inset(16, 11).cut_left(110)
        self.ui.button("back", back, tr("Back"), self.go_back)
        right, room = room.cut_right(190)
        self.canvas.text(
            self.title, centred(box.centre, room.width - 100, box.height), theme.HEADING, theme.ACCENT, "centre"
        )
        if len(self.sheets) > 1:
            label = tr("More ({page} of {pages})", page=self.sheet + 1, pages=len(self.sheets))
            following = self.sheets[(self.sheet + 1) % len(self.sheets)][0]
            self.ui.button("more", right, label, partial(setattr, self, "chosen", following))
        elif on_road := [place for place in self.order if not place.chapter.is_open]:
            tally = tr("Won: {won} / {all}", won=sum(place.is_won for place in on_road), all=len(on_road))
            self.canvas.text(tally, right, theme.BOLD, theme.MUTED, "right")

    def _draw_details(self, box: Box) -> None:
        canvas, place, chapter = self.canvas, self.chosen, self.chosen.chapter
        canvas.fill(box, theme.PANEL)
        canvas.fill(box.cut_top(2)[0], theme.BRASS)
        buttons, room = centred(box.centre, 1220, box.height - 28).cut_right(460, 24)
        name, room = room.cut_top(34, 2)
        canvas.text(chapter.name, name, theme.HEADING, theme.FAINT if place.lock else theme.ACCENT)
        note, room = room.cut_bottom(22)
        canvas.paragraph(place.lock or chapter.map.description, room, self.ui.prose(theme.BODY))
        run = None if place.lock else self.lobby.run_on(chapter.map.id)
        notes = [self._seed_note(), tr("Continue: {game}", game=run.caption) if run and run.caption else ""]
        canvas.text("     ".join(filter(None, notes)), note, theme.SMALL_BOLD, theme.SKY)
        ways: list[tuple[str, Handler]] = [(tr("Continue"), partial(self.front.resume, run))] if run else []
        ways += [] if place.lock else [(tr("New game"), self._start)]
        self._draw_buttons(buttons, ways)

    def _seed_note(self) -> str:
        chapter = self.chosen.chapter
        if self.chosen.lock or not (chapter.is_daily or chapter.is_seeded):
            return ""
        if chapter.is_daily:
            return tr("Seed of the day: {seed}", seed=str(seed_of_today()))
        return tr("Seed: {seed}", seed=self.seed) if self.seed else tr("Type a seed, or leave it to chance.")

    def _draw_buttons(self, box: Box, ways: list[tuple[str, Handler]]) -> None:
        self.main_action = ways[0][1] if ways else None
        modes = {entry.id: entry for entry in self.lobby.ruleset.tree.of("modes")}
        lesser = [("options", label, handler, "") for label, handler in self.front.options()]
        if len(modes) > 1 and (mode := modes.get(self.lobby.mode or "")):
            lesser.insert(
                0, ("mode", tr("Mode: {name}", name=mode.name), self._next_mode, mode.node.text("description"))
            )
        upper, lower = centred(box.centre, box.width, 56 + (BUTTON_HEIGHT + 10) * bool(lesser)).cut_top(56, 10)
        for index, ((label, handler), place) in enumerate(zip(ways, upper.columns(len(ways), 10), strict=True)):
            self.ui.button((self, index), place, label, handler, main=index == 0, style=theme.HEADING)
        for (key, label, handler, tip), place in zip(lesser, lower.columns(len(lesser), 10), strict=True):
            self.ui.button(key, place, label, handler, tip=tip)
