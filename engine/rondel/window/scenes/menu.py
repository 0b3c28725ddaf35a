"""The main menu: a title scene for one game, with all else a step away."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from rondel.errors import ContentError, RondelError
from rondel.loader import Rules
from rondel.packs.pack import Pack
from rondel.play.lobby import Lobby
from rondel.play.words import speak, tr
from rondel.rules.presentation.sprites import SIDE
from rondel.storage.catalog import PackCatalog
from rondel.storage.slots import Slot, saves_of, tend_archive
from rondel.version import VERSION
from rondel.window import theme
from rondel.window.geometry import Box, centred
from rondel.window.lettering import as_texture
from rondel.window.pictures import Pictures, shadow
from rondel.window.scenes.base import Director, Scene
from rondel.window.scenes.campaign import CampaignScene
from rondel.window.scenes.choosing import GamesScene, MapsScene
from rondel.window.scenes.codex import CodexScene
from rondel.window.scenes.dialogs import DialogScene, Message, show_fault
from rondel.window.scenes.front import Front
from rondel.window.scenes.help import HelpScene
from rondel.window.scenes.mods import ModsScene
from rondel.window.scenes.saves import SavesScene
from rondel.window.scenes.settings import SettingsScene
from rondel.window.scenes.skyline import Skyline, logo
from rondel.window.scenes.starting import open_file, start_saved
from rondel.window.ui import Handler, Spot

_FIGURE = 64
_BUTTON_WIDTH = 380


class _Button(NamedTuple):
    key: str
    label: str
    click: Handler
    caption: str = ""


class MenuScene(Scene):
    def __init__(self, director: Director, first_game: str) -> None:
        super().__init__(director)
        self.catalog = PackCatalog(director.preferences)
        self.first_game = self.game_id = first_game
        self.front: Front | None = None  # None if the game does not load
        self.fault: RondelError | None = None
        self.saves: list[Slot] = []
        self._loaded: dict[str, Rules] = {}
        self._logo, self._time = as_texture(logo("RONDEL")), 0.0
        self._skyline = Skyline({}, Pictures({}))
        tend_archive()
        self.reload(director.last_game)

    def choose_game(self, game_id: str) -> None:
        self.game_id = self.director.last_game = game_id
        mode = self.front.lobby.mode if self.front and self.front.lobby.rules.game_id == game_id else None
        self.front, self.saves = None, saves_of(game_id, {game.id for game in self.catalog.games})
        try:
            rules = self._loaded[game_id] = self._loaded.get(game_id) or self.catalog.load(game_id)
        except RondelError as error:
            self.fault = error
            return
        speak(rules.words)
        self.director.use_media(rules.ruleset().interface, rules.language)
        self.front = Front(self.director, Lobby(rules, self._own_saves()))
        self.front.lobby.mode = mode if mode in rules.content.modes else rules.mode
        self._skyline = Skyline(self.front.lobby.next_map.art, self.front.pictures)

    def _own_saves(self) -> list[Slot]:
        return [slot for slot in self.saves if self.game_id in slot.game_ids({self.game_id})]

    def reload(self, game_id: str) -> None:
        self._loaded.clear()
        self.choose_game(game_id if game_id in self.catalog.packs else self.first_game)

    def update(self, seconds: float) -> None:
        if self.fault:
            fault, self.fault = self.fault, None
            self._show(fault)
        self._time += seconds * (not self.director.preferences.reduced_motion)

    def _show(self, fault: RondelError) -> None:
        blamed = self.catalog.to_blame(self.game_id, fault.diagnostics) if isinstance(fault, ContentError) else []
        if not blamed:
            show_fault(self.director, None, tr("The game cannot start"), str(fault))
            return
        title = tr("The game cannot start with {mods}", mods=", ".join(tr(mod.name) for mod in blamed))
        message = Message(title, str(fault), theme.BAD, is_diagnostic=True)
        if rival := self.catalog.rival_of(blamed[0], self.game_id):
            text = tr("{mod} cannot be on with {other}.", mod=tr(blamed[0].name), other=tr(rival.name))
            message = Message(tr("The game cannot start"), text, theme.BAD)
        buttons: list[tuple[str, Handler]] = [
            (tr("Disable and continue"), partial(self._disable, blamed)),
            (tr("Close"), self.director.close),
        ]
        self.director.open(DialogScene(self.director, None, message, buttons))

    def _disable(self, mods: Sequence[Pack]) -> None:
        self.director.close()
        for mod in mods:
            self.catalog.switch(mod.id, on=False)
        self.director.remember()
        self.reload(self.game_id)

    def show_mods(self) -> ModsScene:
        self.catalog.scan()
        scene = ModsScene(self.director, self.catalog, self.game_id, lambda: self.reload(scene.game_id))
        self.director.open(scene)
        return scene

    def show_saves(self) -> None:
        self.director.open(SavesScene(self.director, self.game_id, None, lambda: self.choose_game(self.game_id)))

    def drop_files(self, paths: Sequence[Path]) -> None:
        if paths and paths[0].suffix.lower() == ".json":
            open_file(self.director, self.game_id, paths[0])
        else:
            self.show_mods().drop_files(paths)

    def show_help(self) -> None:
        self.director.open(HelpScene(self.director, self.front.stage() if self.front else None))

    def _show_settings(self) -> None:
        self.director.open(SettingsScene(self.director, self.front.stage() if self.front else None))

    def _show_codex(self, front: Front) -> None:
        if stage := front.stage():
            self.director.open(CodexScene(self.director, stage))
        else:
            front.start(front.lobby.next_map.id)  # which fails in the same way, and says why

    def _show_games(self) -> None:
        games = sorted(
            self.catalog.games, key=lambda pack: (pack.id != self.first_game, not self._is_below_first(pack))
        )
        self.director.open(GamesScene(self.director, games, self.game_id, self.choose_game))

    def _is_below_first(self, game: Pack) -> bool:
        return game in self.catalog.needs(self.catalog.packs[self.first_game])

    def go_back(self) -> None:
        self.ui.focus = None

    def key(self, name: str, *, shift: bool = False) -> None:
        if name in ("UP", "DOWN") and self.ui.focus is None:  # Enter was on the first button already
            self.ui.cycle_focus(1)
        super().key(name, shift=shift)

    def _ways_in(self, front: Front) -> list[_Button]:
        lobby, open_, buttons = front.lobby, self.director.open, []
        if way := lobby.way_on():
            go_on = partial(front.resume, way.save) if way.save else partial(front.start, way.map_id, way.mode)
            buttons.append(_Button("continue", tr("Continue"), go_on, way.caption))
        if not (way and lobby.places):
            first = lobby.next_map.id
            buttons.append(
                _Button("new", tr("New game"), partial(front.start, first), lobby.name_of(first) * (not way))
            )
        if lobby.places:
            name = tr(self.catalog.packs[self.game_id].name)
            buttons.append(_Button("campaign", tr("Campaign"), lambda: open_(CampaignScene(front, name))))
        has_maps, has_modes = (
            any(each is not lobby.next_map for each in lobby.other_maps),
            len(lobby.rules.content.modes) > 1,
        )
        if has_maps or has_modes:
            label = tr("Maps and modes") if has_maps and has_modes else tr("Maps") if has_maps else tr("Modes")
            buttons.append(_Button("maps", label, lambda: open_(MapsScene(front, label))))
        elif not lobby.places:
            buttons += [_Button("options", *each) for each in front.options()]
        return buttons

    def _main_buttons(self) -> list[_Button]:
        buttons = self._ways_in(self.front) if self.front else []
        for slot in [] if self.front else self._own_saves()[:1]:  # a save has its own mods, so it may still open
            go_on = partial(start_saved, self.director, self.game_id, slot.path)
            buttons.append(_Button("continue", tr("Continue"), go_on, slot.caption))
        return [*buttons, _Button("games", tr("Other games"), self._show_games)]

    def _lesser_buttons(self) -> list[_Button]:
        active = len(self.catalog.active(self.game_id))
        return [
            _Button("saves", tr("Load"), self.show_saves),
            *([_Button("codex", tr("Codex"), partial(self._show_codex, self.front))] if self.front else []),
            _Button("mods", tr("Mods ({count} on)", count=active) if active else tr("Mods"), self.show_mods),
            _Button("settings", tr("Settings"), self._show_settings),
            _Button("help", tr("Help"), self.show_help),
            _Button("quit", tr("Quit"), self.director.quit),
        ]

    def draw(self) -> None:
        canvas, screen = self.canvas, self.canvas.screen
        road = self._skyline.draw(canvas)
        if self.front:
            self._draw_cast(self.front, road)
        if self.director.top is not self:
            return
        foot, sky = screen.cut_bottom(52)
        self._draw_title(title := centred((screen.centre[0], (sky.height - 668) / 2 + 140), 1000, 240))
        self._draw_main_buttons(Box(title.centre[0] - _BUTTON_WIDTH / 2, title.bottom + 14, _BUTTON_WIDTH, 260))
        canvas.fill(foot, theme.faded(theme.INK, 0.85))
        lesser = self._lesser_buttons()
        for button, place in zip(lesser, centred(foot.centre, 800, 34).columns(len(lesser), 8), strict=True):
            self.ui.button(button.key, place, button.label, button.click)
        canvas.text(tr("Version {number}", number=VERSION), foot.inset(16, 0), theme.SMALL, theme.FAINT, "right")

    def _draw_cast(self, front: Front, road: float) -> None:
        """The first third face the others."""
        canvas, cast = self.canvas, front.lobby.ruleset.interface.cast[:8]
        for index, sprite in enumerate(cast):
            faces_left = index >= len(cast) / 3
            x = canvas.screen.centre[0] + (index - (len(cast) - 1) / 2) * 112
            frame = int(self._time * 3 + index * 0.37) if front.pictures.form(sprite) == "frames" else 0
            canvas.stretch(shadow(), centred((x, road + 8), 52, 16), theme.faded(theme.INK, 0.4))
            canvas.sprite(front.pictures.texture(sprite, frame, mirrored=faces_left), (x, road - 20), _FIGURE)

    def _draw_title(self, box: Box) -> None:
        canvas, game = self.canvas, self.catalog.packs[self.game_id]
        dot = canvas.snapped(6 * SIDE) / SIDE
        place, box = box.cut_top(156)
        canvas.stretch(self._logo, centred(place.centre, self._logo.width * dot, self._logo.height * dot))
        name, box = box.cut_top(42, 2)
        canvas.text(tr(game.name), name, theme.TITLE, theme.TEXT, "centre", shadow=True)
        canvas.paragraph(
            tr(game.manifest.text("description")), box._replace(height=42), theme.BODY, theme.MUTED, "centre"
        )

    def _draw_main_buttons(self, box: Box) -> None:
        buttons = self._main_buttons()
        self.main_action = buttons[0].click
        for button in buttons:
            is_main = button is buttons[0]
            place, box = box.cut_top(68 if button.caption else 46, 8)
            wanted = self.canvas.width_of(button.caption, theme.SMALL) + 32
            place = centred(place.centre, max(place.width, min(wanted, 900)), place.height)
            self.ui.button_plate(Spot(button.key, place, button.click), main=is_main)
            label, caption = place.inset(8, 0).cut_top(44)
            self.canvas.text(button.label, label, theme.HEADING, theme.TEXT, "centre")
            self.canvas.text(button.caption, caption._replace(y=caption.y - 7), theme.SMALL, theme.TEXT, "centre")
