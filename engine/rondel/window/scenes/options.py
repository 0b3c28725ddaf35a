"""The Options screen: the settings that the game and its mods declare."""

from __future__ import annotations

from functools import partial

from rondel.errors import ContentError
from rondel.play.words import tr
from rondel.rules.settings import Setting
from rondel.storage.chosen_settings import ChosenSettings
from rondel.window import theme
from rondel.window.geometry import Box, centred
from rondel.window.pictures import Pictures
from rondel.window.scenes.base import BUTTON_HEIGHT, Director, Scene
from rondel.window.scenes.help import HelpScene
from rondel.window.ui import Handler, Line, Spot

_ROW = 52
_ROWS_ON_A_PAGE = 8
_LONG_STEP = 10  # for a right click


class OptionsScene(Scene):
    def __init__(self, director: Director, chosen: ChosenSettings, pack_id: str | None = None) -> None:
        """With `pack_id`, it shows only that pack's."""
        super().__init__(director)
        self.chosen = chosen
        self.settings = [setting for setting in chosen.settings if pack_id in (None, setting.pack)]
        self.pictures = Pictures(chosen.ruleset.sprites)
        self.page, self.fault = 0, ""
        self._check()

    def _check(self) -> None:
        rules = self.chosen.rules()
        self._pack_names = {pack.id: pack.name for pack in rules.packs}
        try:
            rules.ruleset(self.chosen.mode)
        except ContentError as error:
            cause = next(found.message for found in error.diagnostics if found.severity == "error")
            self.fault = tr("The game cannot start with these options. {cause}", cause=cause)
        else:
            self.fault = ""

    def step(self, setting: Setting, steps: int) -> None:
        self.chosen.choose(setting, setting.stepped(self.chosen.value(setting), steps))
        self.director.remember()
        self._check()

    def reset(self) -> None:
        for setting in self.settings:
            self.chosen.choose(setting, setting.value)
        self.director.remember()
        self._check()

    def show_help(self) -> None:
        self.director.open(HelpScene(self.director, None))

    def draw(self) -> None:
        pages = -(-len(self.settings) // _ROWS_ON_A_PAGE)
        height = 160 + min(len(self.settings), _ROWS_ON_A_PAGE) * (_ROW + 4)
        room = self.ui.dialog(centred(self.canvas.screen.centre, 900, height), tr("Options"))
        footer, room = room.cut_bottom(BUTTON_HEIGHT, 6)
        note, room = room.cut_bottom(40, 4)
        for setting in self.settings[self.page % pages * _ROWS_ON_A_PAGE :][:_ROWS_ON_A_PAGE]:
            row, room = room.cut_top(_ROW, 4)
            self._draw_setting(setting, row)
        advice = tr("These apply to new games. A saved game keeps the options that it began with.")
        self.canvas.paragraph(
            self.fault or advice, note, theme.SMALL, theme.BAD if self.fault else theme.MUTED, "centre"
        )
        buttons: list[tuple[str, Handler]] = [(tr("Done"), self.go_back), (tr("Reset"), self.reset)]
        if pages > 1:
            label = tr("More ({page} of {pages})", page=self.page % pages + 1, pages=pages)
            buttons.append((label, partial(setattr, self, "page", self.page + 1)))
        self.button_row(footer, buttons)

    def _draw_setting(self, setting: Setting, box: Box) -> None:
        canvas, about = self.canvas, setting.entry.node.text("description")
        canvas.plate(box, theme.INK, theme.WELL)
        control, room = box.inset(10, 5).cut_right(240, 16)
        if any(map(self.chosen.sprite_of, self.settings)):
            picture, room = room.cut_left(42, 10)
            if sprite := self.chosen.sprite_of(setting):
                tint = theme.EDGE if self.chosen.lock_of(setting) else theme.WHITE
                canvas.sprite(self.pictures.texture(sprite), picture.centre, 48, tint)
        self.ui.add(Spot(("option", setting.entry.id, "about"), room, tip=(lambda: [Line(about)]) if about else None))
        name, room = room.cut_top(room.height / 2)
        pack, name = name.cut_right(180)
        is_changed = self.chosen.value(setting) != setting.value
        canvas.text(setting.entry.name, name, theme.BOLD, theme.ACCENT if is_changed else theme.TEXT)
        canvas.text(tr(self._pack_names.get(setting.pack, "")), pack, theme.SMALL, theme.FAINT, "right")
        canvas.text(" ".join(about.split()), room, theme.SMALL, theme.MUTED)
        self._draw_control(setting, control.inset(0, 4))

    def _draw_control(self, setting: Setting, box: Box) -> None:
        key, value = ("option", setting.entry.id), self.chosen.value(setting)
        if lock := self.chosen.lock_of(setting):
            self.canvas.paragraph(tr("Locked: {goal}", goal=lock.label), box, theme.SMALL, theme.FAINT, "centre")
            return
        if isinstance(value, bool):
            self.ui.button(key, box, tr("On") if value else tr("Off"), partial(self.step, setting, 1), chosen=value)
            return
        back, box = box.cut_left(40, 4)
        forth, box = box.cut_right(40, 4)
        label = setting.option_name(value) if isinstance(value, str) else setting.spell(value)
        self.canvas.text(label, box, theme.BOLD, theme.TEXT, "centre")
        for place, steps, sign in ((back, -1, "<"), (forth, 1, ">")):
            can_move = setting.stepped(value, steps) != value
            far = partial(self.step, setting, steps * _LONG_STEP) if setting.type == "number" else None
            spot = Spot((*key, steps), place, partial(self.step, setting, steps), other_click=far)
            self.ui.button_plate(spot, enabled=can_move)
            self.canvas.text(sign, place, theme.BOLD, theme.TEXT if can_move else theme.FAINT, "centre")
