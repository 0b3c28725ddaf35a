"""Victory or defeat, with a recap of how it came to that."""

from __future__ import annotations

from functools import partial

from rondel.language.operations import show
from rondel.packs.names import name_from
from rondel.play.progress import map_after
from rondel.play.words import tr
from rondel.runtime.ruleset import NO_MAP
from rondel.runtime.runtime import WON
from rondel.window import theme
from rondel.window.geometry import Box, centred
from rondel.window.key_guard import KeyGuard
from rondel.window.scenes.base import BUTTON_HEIGHT, Director, Scene
from rondel.window.scenes.help import HelpScene
from rondel.window.scenes.starting import start_again, start_following, start_replay
from rondel.window.stage import Stage
from rondel.window.ui import Handler

_MOODS = {"good": (theme.ACCENT, "icon_victory"), "bad": (theme.BAD, "icon_defeat"), "calm": (theme.SKY, "")}
_RECAP_HEIGHT = 260
_MOST_BARS = 6
_MOST_COLUMNS = 60


class EndingScene(Scene):
    def __init__(self, director: Director, stage: Stage) -> None:
        super().__init__(director)
        self.stage, self.session = stage, stage.session
        self.won = self.session.game.outcome == WON
        session, interface, chapter = self.session, self.session.interface, self.session.chapter
        ending = session.ending
        self.colour, icon = _MOODS[ending.mood or ("good" if self.won else "bad")]
        self.sprite = ending.sprite or icon
        self.title = session.text(ending.title) or (tr("Victory") if self.won else tr("Defeat"))
        told = [
            chapter.ending if chapter and self.won else "",
            session.text(ending.text or interface.last_words.get(session.game.outcome)),
        ]
        self.text = "\n".join(filter(None, [*told, session.verdict]))
        lines = ((line.icon, session.text(line.text)) for line in interface.recap_lines if session.holds(line.when))
        self.reasons = [(icon, text) for icon, text in lines if text]
        self.following = map_after(session.rules, session.ruleset, session.runtime.map.id)
        self._key_guard = KeyGuard()
        self._key_guard.start()

    def update(self, seconds: float) -> None:
        self._key_guard.advance(seconds)

    def key(self, name: str, *, shift: bool = False) -> None:
        if not self._key_guard.stops(name):
            super().key(name, shift=shift)

    def show_help(self) -> None:
        self.director.open(HelpScene(self.director, self.stage))

    def draw(self) -> None:
        canvas, style = self.canvas, self.ui.prose(theme.BODY)
        text_height = min(5, len(canvas.wrap(self.text, style, 820))) * style.leading
        room = self.ui.dialog(centred(canvas.screen.centre, 1000, 208 + text_height + _RECAP_HEIGHT))
        head, room = room.cut_top(96, 6)
        self._draw_title(head)
        text, room = room.cut_top(text_height, 18)
        canvas.paragraph(self.text, text.inset((text.width - 820) / 2, 0), style, align="centre")
        footer, room = room.cut_bottom(BUTTON_HEIGHT, 16)
        self._draw_recap(room)
        self.button_row(footer, self._buttons())

    def _draw_title(self, box: Box) -> None:
        canvas, has_picture = self.canvas, self.sprite in self.stage.pictures.sprites
        style = theme.BANNER if canvas.width_of(self.title, theme.BANNER) + 104 <= box.width else theme.TITLE
        name = centred(box.centre, min(canvas.width_of(self.title, style) + 6 + 98 * has_picture, box.width), 96)
        if has_picture:
            picture, name = name.cut_left(80, 18)
            canvas.sprite(self.stage.pictures.texture(self.sprite), picture.centre, 80)
        canvas.text(self.title, name, style, self.colour)

    def _buttons(self) -> list[tuple[str, Handler]]:
        director, session = self.director, self.session
        buttons: list[tuple[str, Handler]] = [
            (tr("Play again"), partial(start_again, director, session)),
            (tr("Watch the replay"), partial(start_replay, director, session)),
            (tr("Main menu"), director.show_menu),
        ]
        if session.runtime.map.id != NO_MAP:
            buttons.insert(2, (tr("See the board"), director.close))
        if self.won and session.script is None and self.following:
            go_on = partial(start_following, director, session, self.following)
            buttons.insert(0, (tr("Next chapter") if session.chapter else tr("Next map"), go_on))
        elif self.won and session.chapter:
            buttons.insert(0, buttons.pop())
        return buttons

    def _draw_recap(self, box: Box) -> None:
        chronicle, clock = self.session.chronicle, self.session.chronicle.metrics.clock
        parts = [
            (tr("What decided it"), self._draw_reasons) if self.reasons else (tr("The last moments"), self._draw_log)
        ]
        if chronicle.sum and chronicle.totals:
            parts.append((chronicle.sum.name, self._draw_totals))
        if chronicle.gauge and clock and len(chronicle.series) > 1:
            parts.append(
                (
                    tr("{measure}, lowest by {time}", measure=chronicle.gauge.name, time=clock.name.lower()),
                    self._draw_series,
                )
            )
        first, rest = box.cut_left(box.width * (1, 0.55, 0.42)[len(parts) - 1], 10)
        for (title, draw), place in zip(parts, [first, *rest.columns(len(parts) - 1, 10)], strict=True):
            self.canvas.plate(place, theme.INK, theme.WELL)
            heading, room = place.inset(12, 8).cut_top(20, 6)
            self.canvas.text(title, heading, theme.SMALL_BOLD, theme.ACCENT)
            draw(room)

    def _draw_reasons(self, box: Box) -> None:
        """As many as fit, in the larger type if that shows them all."""
        canvas, indent = self.canvas, 40 * any(icon for icon, _ in self.reasons)
        for style in (theme.BODY, theme.SMALL):
            heights = [len(canvas.wrap(text, style, box.width - indent)) * style.leading for _, text in self.reasons]
            if sum(max(32, height) + 4 for height in heights) <= box.height + 4:
                break
        for (icon, text), height in zip(self.reasons, heights, strict=True):
            if box.height < 32:
                break
            row, box = box.cut_top(min(max(32, height), box.height), 4)
            picture, words = row.cut_left(indent)
            if icon:
                canvas.sprite(self.stage.pictures.texture(icon), (picture.x + 16, picture.centre[1]), 32)
            canvas.paragraph(text, words.inset(0, max(0, row.height - height) / 2), style)

    def _draw_log(self, box: Box) -> None:
        rows = [
            row for line in list(self.session.lines)[-20:] for row in self.canvas.wrap(line, theme.SMALL, box.width)
        ]
        self.canvas.paragraph("\n".join(rows[-int(box.height // theme.SMALL.leading) :]), box, theme.SMALL, theme.MUTED)

    def _draw_totals(self, box: Box) -> None:
        ranked = sorted(self.session.chronicle.totals.items(), key=lambda pair: -pair[1])[:_MOST_BARS]
        kinds = self.session.ruleset.kinds
        for name, amount in ranked:
            row, box = box.cut_top(26, 4)
            self.canvas.bar(row, amount / (ranked[0][1] or 1), theme.BLOOD)
            self.canvas.text(
                kinds[name].name if name in kinds else name_from(name),
                row.inset(8, 0),
                theme.SMALL_BOLD,
            )
            self.canvas.text(show(round(amount, 1)), row.inset(8, 0), theme.SMALL_BOLD, align="right")

    def _draw_series(self, box: Box) -> None:
        points = sorted(self.session.chronicle.series.items())
        size = -(-len(points) // _MOST_COLUMNS)
        lows = [min(value for _, value in points[start : start + size]) for start in range(0, len(points), size)]
        axis, plot = box.cut_bottom(18, 2)
        highest = max(*lows, 1)
        scale, plot = plot.cut_left(self.canvas.width_of(show(round(highest)), theme.SMALL), 6)
        self.canvas.text(show(round(highest)), scale.cut_top(14)[0], theme.SMALL, theme.FAINT, "right")
        self.canvas.text("0", scale.cut_bottom(14)[0], theme.SMALL, theme.FAINT, "right")
        for low, column in zip(lows, plot.columns(len(lows), 1 if len(lows) > 20 else 3), strict=True):
            self.canvas.fill(
                column.cut_bottom(max(2, column.height * low / highest))[0],
                theme.MOSS if low > highest / 3 else theme.BLOOD,
            )
        axis = axis.cut_left(scale.width, 6)[1]
        self.canvas.text(str(points[0][0] + 1), axis, theme.SMALL, theme.FAINT)
        self.canvas.text(str(points[-1][0] + 1), axis, theme.SMALL, theme.FAINT, "right")
