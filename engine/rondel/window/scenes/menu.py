"""The main menu: a game, a mode and a map, over that game's own board."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from rondel.errors import ContentError, RondelError
from rondel.language.operations import show
from rondel.loader import Rules
from rondel.packs.expansions import in_campaign
from rondel.packs.pack import Pack
from rondel.play.progress import Progress, progress_in
from rondel.play.session import Session
from rondel.play.words import speak, tr
from rondel.runtime.ruleset import Ruleset
from rondel.storage.catalog import PackCatalog
from rondel.storage.chosen_settings import ChosenSettings
from rondel.storage.profiles import own_values
from rondel.storage.slots import Slot, playing_ids, saves_of, tend_archive
from rondel.version import VERSION
from rondel.window import lettering, theme
from rondel.window.geometry import Box, centred
from rondel.window.panels.board import BoardView
from rondel.window.scenes.base import BUTTON_HEIGHT, Director, Scene
from rondel.window.scenes.codex import CodexScene
from rondel.window.scenes.dialogs import DialogScene, Message, show_fault
from rondel.window.scenes.help import HelpScene
from rondel.window.scenes.mods import ModsScene
from rondel.window.scenes.options import OptionsScene
from rondel.window.scenes.picker import Option, Picker
from rondel.window.scenes.play import PlayScene
from rondel.window.scenes.saves import SavesScene
from rondel.window.scenes.settings import SettingsScene
from rondel.window.scenes.starting import map_after, open_file, start_new, start_saved
from rondel.window.typefaces import Typeface
from rondel.window.ui import Handler

_TITLE_HEIGHT = 140
_LONGEST_SEED = 9


class MenuScene(Scene):
    def __init__(self, director: Director, first_game: str) -> None:
        super().__init__(director)
        self.catalog = PackCatalog(director.preferences)
        self.first_game = first_game
        self.game_id = director.last_game if director.last_game in self.catalog.packs else first_game
        self.rules: Rules | None = None
        self.preview: PlayScene | None = None
        self.fault: RondelError | None = None
        self.modes = Picker(self.ui, "mode", lambda: None)
        self.maps = Picker(self.ui, "map", self._pick_map)
        self._picked_map: str | None = None  # by the player, as against offered
        self.seed = ""
        self.saves: list[Slot] = []
        self._loaded: dict[str, Rules] = {}
        tend_archive()
        self.choose_game(self.game_id)

    def choose_game(self, game_id: str) -> None:
        self.game_id = self.director.last_game = game_id
        self.rules = self.preview = None
        self.saves = saves_of(game_id, {game.id for game in self.catalog.games})
        self.modes.offer([], None)
        self.maps.offer([], None)
        try:
            self.rules = self._loaded[game_id] = self._loaded.get(game_id) or self.catalog.load(game_id)
        except RondelError as error:
            self.fault = error
            return
        speak(self.rules.words)
        ruleset = self.rules.ruleset()
        modes = [Option(entry.id, entry.name, entry.node.text("description")) for entry in ruleset.tree.of("modes")]
        self.director.use_media(ruleset.interface, self.rules.language)
        self.modes.offer(modes, self.rules.mode)
        self.maps.offer(*_map_options(ruleset, progress_in(self.rules, ruleset)))
        self._picked_map = None
        self._preview()

    def _pick_map(self) -> None:
        self._picked_map = self.maps.chosen
        self._preview()

    def _preview(self) -> None:
        assert self.rules
        try:
            profile = own_values(self.game_id, self.rules.ruleset())
            game = self.rules.start(self.maps.chosen, None, int(self.seed or 1), profile=profile)
            self.preview = PlayScene(self.director, Session(self.rules, game))
        except RondelError as error:
            self.fault = error

    def reload(self, game_id: str) -> None:
        self._loaded.clear()
        self.choose_game(game_id if game_id in self.catalog.packs else self.first_game)

    def update(self, seconds: float) -> None:
        if self.fault:
            fault, self.fault = self.fault, None
            self._show(fault)
        if self.preview:
            self.preview.stage.motion.advance(seconds, lambda _: None)

    def _show(self, fault: RondelError) -> None:
        blamed = self.catalog.to_blame(self.game_id, fault.diagnostics) if isinstance(fault, ContentError) else []
        if not blamed:
            show_fault(self.director, None, tr("The game cannot start"), str(fault))
            return
        title = tr("The game cannot start with {mods}", mods=", ".join(tr(mod.name) for mod in blamed))
        buttons: list[tuple[str, Handler]] = [
            (tr("Disable and continue"), partial(self._disable, blamed)),
            (tr("Close"), self.director.close),
        ]
        self.director.open(
            DialogScene(self.director, None, Message(title, str(fault), theme.BAD, is_diagnostic=True), buttons)
        )

    def _disable(self, mods: Sequence[Pack]) -> None:
        self.director.close()
        for mod in mods:
            self.catalog.switch(mod.id, on=False)
        self.director.remember()
        self.reload(self.game_id)

    @property
    def _asks_for_a_seed(self) -> bool:
        chapter = self.preview.session.chapter if self.preview else None
        return chapter is not None and chapter.is_seeded

    def start(self) -> None:
        assert self.rules
        seed = int(self.seed) if self.seed and self._asks_for_a_seed else None
        self._start(self.maps.chosen, self.modes.chosen, seed)

    def _start(self, map_id: str | None, mode: str | None, seed: int | None = None) -> None:
        if chosen := self._chosen_settings(mode):
            start_new(self.director, chosen.rules(), map_id, mode, seed)

    def _chosen_settings(self, mode: str | None) -> ChosenSettings | None:
        assert self.rules
        try:
            return ChosenSettings(self.director.preferences, self.rules, mode)
        except RondelError as error:
            show_fault(self.director, None, tr("The game cannot start"), str(error))
            return None

    def show_options(self) -> None:
        if (chosen := self._chosen_settings(self.modes.chosen)) and chosen.settings:
            self.director.open(OptionsScene(self.director, chosen))

    def _way_on(self) -> tuple[str, Handler] | None:
        """What Continue leads to: the newest save, on the picked map and with the mods that are on if there is one."""
        packs = set(playing_ids(self.rules)) if self.rules else set()
        saves = [slot for slot in self.saves if self.game_id in slot.game_ids({self.game_id})]
        if not saves:
            return None
        slot = max(saves, key=lambda slot: (slot.map_id == self._picked_map, set(slot.pack_ids) == packs))
        following = map_after(self.rules, self.rules.ruleset(), slot.map_id) if self.rules and slot.is_won else None
        if self.rules is None or following is None:
            return slot.caption, partial(start_saved, self.director, self.game_id, slot.path)
        name = next((option.name for option in self.maps.options if option.id == following), "")
        if run := next((each for each in saves if each.map_id == following and not each.is_finished), None):
            return run.caption, partial(start_saved, self.director, self.game_id, run.path)
        mode = slot.file.rules.mode if slot.file and slot.file.rules.mode in self.rules.content.modes else None
        return name, partial(self._start, following, mode)

    def key(self, name: str, *, shift: bool = False) -> None:
        digit = name.removeprefix("NUM_")
        if self._asks_for_a_seed and (digit.isdigit() or name == "BACKSPACE"):
            self.seed = self.seed[:-1] if name == "BACKSPACE" else (self.seed + digit)[:_LONGEST_SEED]
            self._preview()
        else:
            super().key(name, shift=shift)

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
        self.director.open(HelpScene(self.director, self.preview.stage if self.preview else None))

    def go_back(self) -> None:
        self.ui.focus = None

    def draw(self) -> None:
        canvas, screen = self.canvas, self.canvas.screen
        for view in self.preview.renderer.views.values() if self.preview else ():
            if isinstance(view, BoardView):
                view.is_backdrop = True
                view.stage.begin_frame()
                view.draw(screen)
        self.ui.spots = []
        canvas.fill(screen, theme.faded(theme.INK, 0.7))
        title, room = centred(screen.centre, 800, 700).cut_top(_TITLE_HEIGHT, 6)
        self._draw_title(title)
        self._draw_choices(room)
        version = tr("Version {number}", number=VERSION)
        canvas.text(version, screen.inset(12, 8).cut_bottom(18)[0], theme.SMALL, theme.FAINT, "right")

    def _draw_title(self, box: Box) -> None:
        canvas = self.canvas
        letters = lettering.texture_of("RONDEL", Typeface("Serif_Bold"), 22, False)
        pixel = canvas.snapped(16 * 5) / 16
        place = centred((box.centre[0], box.y + 62), letters.width * pixel, letters.height * pixel)
        for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 2), (-1, 1), (1, 1)):
            canvas.stretch(letters, place._replace(x=place.x + dx * pixel, y=place.y + dy * pixel), theme.INK)
        canvas.stretch(letters, place._replace(y=place.y + pixel), theme.BRASS)
        canvas.stretch(letters, place, theme.ACCENT)
        motto = tr("A game whose every rule is yours to change")
        canvas.text(motto, box.cut_bottom(30)[0], theme.BOLD, theme.TEXT, "centre", shadow=True)

    def _draw_choices(self, box: Box) -> None:
        room = self.ui.dialog(box._replace(height=292 + self.modes.height + self.maps.height)).inset(0, 4)
        games = sorted(self.catalog.games, key=lambda pack: pack.id != self.first_game)
        tabs, room = room.cut_top(BUTTON_HEIGHT, 8)
        for pack, place in zip(games, tabs.columns(len(games), 6), strict=True):
            self.ui.button(
                pack.id, place, tr(pack.name), partial(self.choose_game, pack.id), chosen=pack.id == self.game_id
            )
        cast, room = room.cut_top(72, 4)
        self._draw_cast(cast)
        blurb, room = room.cut_top(26, 8)
        about = tr(self.catalog.packs[self.game_id].manifest.text("description"))
        self.canvas.paragraph(about, blurb, theme.BODY, theme.TEXT, "centre")
        has_chapters = self.preview and self.preview.session.interface.chapters
        for picker, label in ((self.maps, tr("Chapter") if has_chapters else tr("Map")), (self.modes, tr("Mode"))):
            place, room = room.cut_top(picker.height)
            picker.draw(place, label)
        self._draw_buttons(room)

    def _draw_buttons(self, box: Box) -> None:
        director, rules, stage = self.director, self.rules, self.preview.stage if self.preview else None
        active = len(self.catalog.active(self.game_id))
        lesser: dict[str, tuple[str, Handler]] = {
            "mods": (tr("Mods ({count} on)", count=active) if active else tr("Mods"), self.show_mods)
        }
        lesser["saves"] = (tr("Load"), self.show_saves)
        if stage:
            lesser["codex"] = (tr("Codex"), lambda: director.open(CodexScene(director, stage)))
        lesser["settings"] = (tr("Settings"), lambda: director.open(SettingsScene(director, stage)))
        lesser |= {"help": (tr("Help"), self.show_help), "quit": (tr("Quit"), director.quit)}
        row, box = box.cut_bottom(32, 8)
        for (key, (label, handler)), place in zip(lesser.items(), row.columns(len(lesser), 6), strict=True):
            self.ui.button(key, place, label, handler)
        self.main_action, buttons = None, list[tuple[str, Handler]]()
        row, box = box.cut_bottom(BUTTON_HEIGHT, 4)
        if rules:
            seeded = tr("New game, seed {seed}", seed=self.seed) if self.seed else tr("New game (type a seed)")
            buttons.append((seeded if self._asks_for_a_seed else tr("New game"), self.start))
        if way_on := self._way_on():
            buttons.append((tr("Continue"), way_on[1]))
            about = tr("Continue: {game}", game=way_on[0]) if way_on[0] else ""
            self.canvas.text(about, box.cut_bottom(20)[0], theme.SMALL, theme.TEXT, "centre")
        if rules and (chosen := ChosenSettings(director.preferences, rules)).settings:
            count = len(chosen.changed)
            buttons.append(
                (tr("Options ({count} changed)", count=count) if count else tr("Options"), self.show_options)
            )
        if buttons:
            self.button_row(row, buttons)

    def _draw_cast(self, box: Box) -> None:
        if self.preview:
            cast = self.preview.session.interface.cast[:8]
            for index, sprite in enumerate(cast):
                x = box.centre[0] + (index - (len(cast) - 1) / 2) * 80
                self.preview.stage.figure(-index - 1, sprite, (x, box.centre[1]), 64, left=index >= len(cast) / 3)


def _map_options(ruleset: Ruleset, progress: Progress) -> tuple[list[Option], str]:
    """The chapters and then any other maps, and the one to offer first."""
    chapters, results = ruleset.interface.chapters, progress.results()
    unlocked, options = progress.unlocked(), []
    won = {id_ for id_, result in results.items() if result.won}
    for chapter in chapters:
        result, about = results.get(chapter.id), chapter.map.description
        if chapter.score and result and result.best is not None:
            about += " " + tr("Your best: {score} {unit}.", score=show(result.best), unit=chapter.score.unit)
        lock = "" if chapter in unlocked else tr("Win the chapter before it to unlock this one.")
        options.append(Option(chapter.map.id, chapter.name, about, lock, chapter.id in won))
    tree = ruleset.tree
    own = in_campaign(tree.root.map("maps"), tree.root.map("chapters"), tree.packs, tree.visible)
    others = (
        each
        for each in ruleset.maps.values()
        if each.id in own and not each.hidden and all(chapter.map is not each for chapter in chapters)
    )
    options += [Option(each.id, each.name, each.description) for each in others]
    to_play = (chapter.map for chapter in unlocked if not (chapter.is_open or chapter.id in won))
    usual = ruleset.default_map if ruleset.default_map.id in own or not chapters else chapters[0].map
    return options, next(to_play, usual).id
