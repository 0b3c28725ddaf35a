"""Sound, display, keys, and when the game should pause by itself."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from rondel.play.words import tr
from rondel.storage.preferences import LARGEST_TEXT_SIZE
from rondel.window import theme
from rondel.window.bindings import FIXED_KEYS, named_jobs
from rondel.window.geometry import Box, centred
from rondel.window.scenes.base import BUTTON_HEIGHT, Director, Scene
from rondel.window.scenes.help import HelpScene
from rondel.window.stage import Stage
from rondel.window.ui import Handler

_ROW = 34
_VOLUMES = (0, 25, 50, 75, 100)
_TEXT_SIZES = (0, 2, LARGEST_TEXT_SIZE)
_Setting = tuple[str, str, str, Handler]  # key, what it is, its value, and what a click does


class SettingsScene(Scene):
    def __init__(self, director: Director, stage: Stage | None) -> None:
        super().__init__(director)
        self.stage, self.preferences = stage, director.preferences
        self.rebinding: str | None = None

    @property
    def wants_raw_keys(self) -> bool:
        return self.rebinding is not None

    def show_help(self) -> None:
        self.director.open(HelpScene(self.director, self.stage))

    def key(self, name: str, *, shift: bool = False) -> None:
        if self.rebinding is None:
            super().key(name, shift=shift)
            return
        if name not in FIXED_KEYS:
            self._set("keys", self.director.bindings.rebound(self.rebinding, name))
        self.rebinding = None

    def _set(self, name: str, value: object) -> None:
        setattr(self.preferences, name, value)
        self.director.remember()

    def _cycle(self, name: str, values: tuple[int, ...]) -> None:
        self._set(name, next((value for value in values if value > getattr(self.preferences, name)), values[0]))

    def _flag(self, name: str, label: str) -> _Setting:
        value = getattr(self.preferences, name)
        return name, label, tr("On") if value else tr("Off"), partial(self._set, name, not value)

    def _volume(self, name: str, label: str) -> _Setting:
        if self.preferences.muted:
            return name, label, tr("Muted"), partial(self._set, "muted", False)
        return name, label, f"{getattr(self.preferences, name)}%", partial(self._cycle, name, _VOLUMES)

    def _general(self) -> Iterator[_Setting]:
        chosen = self.preferences
        yield self._volume("volume", tr("Volume"))
        yield self._volume("music_volume", tr("Music"))
        yield self._flag("full_screen", tr("Full screen"))
        size = (
            tr("Normal")
            if chosen.text_size <= 0
            else tr("Large")
            if chosen.text_size < _TEXT_SIZES[-1]
            else tr("Largest")
        )
        yield "text_size", tr("Text size"), size, partial(self._cycle, "text_size", _TEXT_SIZES)
        yield self._flag("reduced_motion", tr("Reduced motion"))
        for cue, name in self.stage.session.interface.pauses.items() if self.stage else ():
            toggled = sorted(set(chosen.pauses) ^ {cue})
            yield cue, name, tr("On") if cue in chosen.pauses else tr("Off"), partial(self._set, "pauses", toggled)

    def _keys(self) -> Iterator[_Setting]:
        bindings = self.director.bindings
        for usual, text in named_jobs(self.stage.session.interface if self.stage else None).items():
            value = tr("Press a key") if self.rebinding == usual else bindings.label(usual)
            yield usual, text, value, partial(setattr, self, "rebinding", usual)

    def draw(self) -> None:
        groups = ((tr("General"), list(self._general())), (tr("Keys"), list(self._keys())))
        height = min(690, 156 + max(len(settings) for _, settings in groups) * (_ROW + 4))
        footer, room = self.ui.dialog(centred(self.canvas.screen.centre, 940, height), tr("Settings")).cut_bottom(
            BUTTON_HEIGHT, 10
        )
        for (title, settings), column in zip(groups, room.columns(2, 36), strict=True):
            heading, column = column.cut_top(22, 6)
            self.canvas.text(title, heading, theme.SMALL_BOLD, theme.MUTED)
            self._draw_settings(settings, column)
        self.button_row(footer, [(tr("Done"), self.go_back), (tr("Reset the keys"), partial(self._set, "keys", {}))])

    def _draw_settings(self, settings: list[_Setting], room: Box) -> None:
        height = min(_ROW, room.height / max(len(settings), 1) - 4)
        for key, label, value, click in settings:
            row, room = room.cut_top(height, 4)
            button, row = row.cut_right(130, 8)
            self.canvas.text(label, row, theme.BODY)
            self.ui.button(("setting", key), button, value, click, chosen=key == self.rebinding)
