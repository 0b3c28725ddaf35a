"""The Mods screen: tick, reorder, install, and read what goes wrong."""

from __future__ import annotations

import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from rondel.errors import ContentError, RondelError
from rondel.packs.pack import Pack
from rondel.packs.translations import languages_of
from rondel.play.words import speak, tr
from rondel.source.diagnostics import Diagnostic
from rondel.storage.catalog import PackCatalog
from rondel.storage.chosen_settings import ChosenSettings
from rondel.storage.folders import mods_folder
from rondel.window import theme
from rondel.window.geometry import Box, centred
from rondel.window.scenes.base import BUTTON_HEIGHT, Director, Scene
from rondel.window.scenes.dialogs import show_fault
from rondel.window.scenes.help import HelpScene
from rondel.window.scenes.options import OptionsScene
from rondel.window.ui import Handler, Line, Spot

_ROW = 52
_ROWS_ON_A_PAGE = 9
_SECONDS_BETWEEN_LOOKS = 1.0


class ModsScene(Scene):
    def __init__(self, director: Director, catalog: PackCatalog, game_id: str, done: Handler) -> None:
        super().__init__(director)
        self.catalog, self.game_id, self.done = catalog, game_id, done
        self.page = 0
        self.findings: Sequence[Diagnostic] = ()
        self.languages: dict[str, str] = {}
        self.chosen: ChosenSettings | None = None
        self._files, self._waited = catalog.own_files(), 0.0
        self._check()

    def _check(self) -> None:
        self.refusal = ""
        self._active = {mod.id: mod for mod in self.catalog.active(self.game_id)}
        self._rivals = {mod.id: self.catalog.rival_of(mod, self.game_id) for mod in self._listed()}
        try:
            rules = self.catalog.load(self.game_id)
        except ContentError as error:
            self.findings, self.chosen = error.diagnostics, None
        else:
            self.director.use_media(rules.ruleset().interface, rules.language)
            self.findings, self.languages = rules.warnings, languages_of(rules.ruleset().tree)
            self.chosen = ChosenSettings(self.catalog.preferences, rules)
            speak(rules.words)

    def _changed(self) -> None:
        self.director.remember()
        self._check()

    def update(self, seconds: float) -> None:
        self._waited += seconds
        if self._waited > _SECONDS_BETWEEN_LOOKS:
            self._waited = 0
            if (files := self.catalog.own_files()) != self._files:
                self._files = files
                self.catalog.scan()
                self._check()

    def drop_files(self, paths: Sequence[Path]) -> None:
        for path in paths:
            try:
                installed = self.catalog.install(path)
            except RondelError as error:
                show_fault(self.director, None, tr("This cannot be installed"), str(error))
            else:
                self.game_id = (self.catalog.game_of(installed) or self.catalog.packs[self.game_id]).id
                ids = [mod.id for mod in self._listed()]
                self.page = ids.index(installed.id) // _ROWS_ON_A_PAGE if installed.id in ids else 0
        self._changed()

    def _listed(self) -> list[Pack]:
        return [mod for mod in self.catalog.mods if self.catalog.fits(mod, self.game_id)]

    def toggle(self, mod: Pack) -> None:
        is_ticked = mod.id in self.catalog.preferences.mods_on
        if self._rivals.get(mod.id) and mod.id not in self._active:
            self.refusal = self._refusal_of(mod)
        else:
            self.catalog.switch(mod.id, on=not is_ticked)
            self._changed()

    def _refusal_of(self, mod: Pack) -> str:
        rival = self._rivals.get(mod.id)
        return tr("{mod} cannot be on with {other}.", mod=tr(mod.name), other=tr(rival.name)) if rival else ""

    def swap(self, mod: Pack, other: Pack) -> None:
        self.catalog.swap(mod.id, other.id)
        self._changed()

    def show_options(self, mod: Pack) -> None:
        assert self.chosen
        self.director.open(OptionsScene(self.director, self.chosen, mod.id))

    def next_language(self) -> None:
        codes, preferences = ["", *self.languages], self.catalog.preferences
        now = codes.index(preferences.language) if preferences.language in codes else 0
        preferences.language = codes[(now + 1) % len(codes)]
        self._changed()

    def open_folder(self) -> None:
        folder = mods_folder()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            if sys.platform == "win32":
                os.startfile(folder)
            else:
                subprocess.Popen(
                    ["open" if sys.platform == "darwin" else "xdg-open", folder], stderr=subprocess.DEVNULL
                )
        except OSError:
            show_fault(
                self.director, None, tr("No file manager could be started"), tr("The folder is {path}", path=folder)
            )

    def show_help(self) -> None:
        self.director.open(HelpScene(self.director, None))

    def go_back(self) -> None:
        self.director.close()
        self.done()

    def draw(self) -> None:
        title = tr("Mods for {game}", game=tr(self.catalog.packs[self.game_id].name))
        room = self.ui.dialog(centred(self.canvas.screen.centre, 1160, 672), title)
        footer, room = room.cut_bottom(BUTTON_HEIGHT, 6)
        hint, room = room.cut_bottom(24, 4)
        advice = tr("To add a mod, drop its zip on this window. Where two mods disagree, the lower one wins.")
        self.canvas.text(advice, hint, theme.SMALL, theme.MUTED, "centre")
        report, room = room.cut_right(440, 16)
        mods = self._listed()
        pages = max(1, -(-len(mods) // _ROWS_ON_A_PAGE))
        if not mods:
            self.canvas.text(tr("There are no mods for this game yet."), room, theme.BODY, theme.MUTED, "centre")
        for index in range(len(mods))[self.page % pages * _ROWS_ON_A_PAGE :][:_ROWS_ON_A_PAGE]:
            row, room = room.cut_top(_ROW, 4)
            self._draw_mod(mods, index, row)
        self._draw_report(report)
        buttons: list[tuple[str, Handler]] = [(tr("Done"), self.go_back), (tr("Open the folder"), self.open_folder)]
        if self.languages:
            name = self.languages.get(self.catalog.preferences.language, "English")
            buttons.append((tr("Language: {name}", name=name), self.next_language))
        if pages > 1:
            label = tr("More ({page} of {pages})", page=self.page % pages + 1, pages=pages)
            buttons.append((label, partial(setattr, self, "page", self.page + 1)))
        self.button_row(footer, buttons)

    def _draw_mod(self, mods: list[Pack], index: int, box: Box) -> None:
        canvas, mod = self.canvas, mods[index]
        is_on, about = mod.id in self._active, tr(mod.manifest.text("description"))
        if not is_on and (
            needing := [each for each in self.catalog.active(self.game_id) if mod in self.catalog.needs(each)]
        ):
            about = tr("Loaded anyway, because {mod} needs it.", mod=tr(needing[0].name))
        if rival := self._rivals.get(mod.id):
            about = tr("Cannot be on with {other}.", other=tr(rival.name))
        arrows, box = box.cut_right(68, 4)
        if self.chosen and any(setting.pack == mod.id for setting in self.chosen.settings):
            place, box = box.cut_right(96, 4)
            self.ui.button(("mod", mod.id, "options"), place, tr("Options"), partial(self.show_options, mod))
        is_cut_off = canvas.width_of(about, theme.SMALL) > box.width - 56  # a tip covers the buttons beside it
        tip = (lambda: [Line(about)]) if is_cut_off else None
        self.ui.button_plate(
            Spot(("mod", mod.id), box, partial(self.toggle, mod), tip), chosen=is_on, enabled=is_on or not rival
        )
        tick, room = box.inset(10, 5).cut_left(24, 12)
        canvas.plate(centred(tick.centre, 24, 24), theme.INK, theme.EDGE if rival else theme.MUTED)
        if is_on:
            canvas.fill(centred(tick.centre, 14, 14), theme.ACCENT)
        name, room = room.cut_top(room.height / 2)
        version, name = name.cut_right(120)
        canvas.text(tr(mod.name), name, theme.BOLD, theme.ACCENT if is_on else theme.FAINT if rival else theme.TEXT)
        canvas.text(str(mod.version), version, theme.SMALL, theme.FAINT, "right")
        canvas.text(about, room, theme.SMALL, theme.BAD if rival else theme.MUTED)
        for place, step, arrow in zip(arrows.columns(2, 4), (-1, 1), "\u25b2\u25bc", strict=True):
            if 0 <= index + step < len(mods):
                self.ui.button(("mod", mod.id, step), place, arrow, partial(self.swap, mod, mods[index + step]))

    def _draw_report(self, box: Box) -> None:
        self.canvas.plate(box, theme.INK, theme.WELL)
        room = box.inset(14, 12)
        for line in self._report():
            if room.height >= line.style.leading:
                used = self.canvas.paragraph(line.text, room, line.style, line.colour)
                room = room.cut_top(used, 6)[1]

    def _report(self) -> Iterator[Line]:
        errors = [found for found in self.findings if found.severity == "error"]
        if refusal := self.refusal or next(filter(None, map(self._refusal_of, self._active.values())), ""):
            yield Line(refusal, theme.BAD, theme.BOLD)
            return
        if errors:
            yield Line(tr("The game cannot start with these mods."), theme.BAD, theme.BOLD)
        elif self.findings:
            yield Line(tr("These mods load, with something to know."), theme.ACCENT, theme.BOLD)
        elif self.catalog.active(self.game_id):
            yield Line(tr("These mods work together."), theme.GOOD, theme.BOLD)
        else:
            yield Line(tr("No mod is on. Click one to switch it on."), theme.TEXT, theme.BOLD)
        for found in errors or self.findings:
            pack = self.catalog.packs.get(found.place.source.pack)
            where = f"{f'{tr(pack.name)}, ' if pack else ''}{Path(found.file).name}:{found.line}"
            yield Line(f"{found.message} {found.hint} ({where})", theme.TEXT)
        for each in self.catalog.passed_over:
            used, other = each.used.files.location.name, each.pack.files.location.name
            yield Line(tr("{mod} is here twice.", mod=tr(each.used.name)), theme.ACCENT, theme.BOLD)
            yield Line(tr("{used} is used, and {other} is not.", used=used, other=other), theme.TEXT)
        for broken in self.catalog.unreadable:
            yield Line(tr("{file} cannot be used.", file=broken.location.name), theme.BAD, theme.BOLD)
            yield from (Line(f"{found.message} {found.hint}", theme.TEXT) for found in broken.diagnostics[:2])
