"""A button for each thing that the player may do, and a reason on each that is disabled."""

from __future__ import annotations

import math
from collections.abc import Hashable, Sequence
from functools import partial
from typing import NamedTuple

from rondel.language import types as t
from rondel.language.operations import show
from rondel.play.appearance import appearance
from rondel.play.session import Session
from rondel.play.words import tr
from rondel.rules.model import Action
from rondel.rules.presentation.panels import ActionsPanel, Batch
from rondel.runtime import actions
from rondel.runtime.actions import GIVEN, Call
from rondel.runtime.runtime import Runtime
from rondel.runtime.state import Thing
from rondel.window import badges, theme, tooltips
from rondel.window.geometry import Box
from rondel.window.panels.base import PanelView
from rondel.window.stacks import likeness
from rondel.window.stage import Stage
from rondel.window.ui import Line, Spot

_GAP = 4
_NARROWEST, _WIDEST = 190, 300
_ONE_LINE, _TWO_LINES, _TIGHT_TWO_LINES = 32, 50, 40
_MOST_ROWS_AT_THE_BOTTOM = 3
_MOST_BUTTONS = 60


class _Button(NamedTuple):
    action: Action
    call: Call
    label: str
    summary: str
    reason: str  # why it is disabled
    subject: Thing | None = None  # the first thing that it takes, other than the target
    batch: tuple[Thing, ...] | None = None  # then it takes the action for each of these


def _buttons(session: Session, panel: ActionsPanel, target: Thing | None) -> list[_Button]:
    """Each script is asked on its own, so that one which fails costs no more than its text or its action."""
    choice, unlike = session.runtime.choice, dict[Hashable, _Button]()
    for action in panel.actions:
        for provider in actions.providers(choice.actor, action) if choice and choice.name in action.during else ():
            for call, reason in session.listing(_calls, action, (choice and choice.actor, provider), target):
                button = _button(session, action, call, reason, target)
                about = () if reason else tuple(likeness(session, each) for each in _things_named(button))
                unlike.setdefault((action, button.label, button.summary, reason, about), button)
    buttons = list(unlike.values())
    if panel.priority:
        buttons.sort(key=lambda each: (bool(each.reason), -_priority(session, panel, each, target)))
    batches = (_batch_button(session, each) for each in panel.batches if session.begin_call(each.action))
    return [*buttons, *batches][:_MOST_BUTTONS]


def _priority(session: Session, panel: ActionsPanel, button: _Button, target: Thing | None) -> float:
    option = next((show(each) for each in button.call[GIVEN:] if not isinstance(each, Thing)), "")
    return session.ask(panel.priority, button.action, button.subject or target, option, otherwise=0.0)


def _batch_button(session: Session, batch: Batch) -> _Button:
    action, listed = batch.action, dict.fromkeys(filter(None, session.listing(batch.each)))
    things = tuple(each for each in listed if not session.refusal(action, session.begin_call(action, each)))
    reason = "" if things else tr("{action} is not possible right now.", action=action)
    return _Button(action, (), session.text(batch.label), session.text(batch.summary), reason, batch=things)


def _named(action: Action, call: Call) -> Call:
    return call[GIVEN - (action.source == "nearby") :]


def _things_named(button: _Button) -> list[Thing]:
    return [each for each in _named(button.action, button.call) if isinstance(each, Thing)]


def _button(session: Session, action: Action, call: Call, reason: str, target: Thing | None) -> _Button:
    if len(call) - GIVEN < len(action.parameters):
        return _Button(action, call, action.name, "", reason)
    named = [each for each in _named(action, call) if each is not target and each is not None]
    words = (appearance(session, each).name if isinstance(each, Thing) else show(each) for each in named)
    plain, subject = " ".join([action.name, *words]), next((each for each in named if isinstance(each, Thing)), None)
    label = session.text(action.label, *call) or plain
    summary = session.text(action.summary, *call) or (appearance(session, subject).caption if subject else "")
    return _Button(action, call, label, summary, reason, subject)


def _calls(runtime: Runtime, action: Action, call: Call, target: Thing | None) -> list[tuple[Call, str]]:
    """With why each is disabled. A line-up's target fills the parameter that it fits, so one button is enough."""
    refused = actions.refusal(runtime, action, call)
    if refused and refused.hidden:
        return []
    known = len(call) - GIVEN
    if known == len(action.parameters):
        return [(call, refused.reason if refused else "")]
    options = actions.candidates(runtime, action, call)
    if refused:
        return [(call, refused.reason)] if options else []
    aimed = target is not None and action.parameters[known].type == t.THING and target in options
    if aimed and (calls := _calls(runtime, action, (*call, target), target)):
        return calls
    calls = [each for option in options[:_MOST_BUTTONS] for each in _calls(runtime, action, (*call, option), target)]
    return calls[:_MOST_BUTTONS]


class ActionsView(PanelView[ActionsPanel]):
    def __init__(self, panel: ActionsPanel, stage: Stage) -> None:
        super().__init__(panel, stage)
        self._page = 0
        self._rows_at_the_bottom = 2  # it only grows, so that the board does not jump to and fro

    @property
    def bottom_height(self) -> float:
        if sum(bool(button.summary) for button in self.buttons) > 6:
            self._rows_at_the_bottom = _MOST_ROWS_AT_THE_BOTTOM
        return self._rows_at_the_bottom * (_TIGHT_TWO_LINES + 2 + 2 * self.ui.text_size + _GAP) - _GAP + 16

    @property
    def buttons(self) -> Sequence[_Button]:
        return self.session.listing(self._list_buttons, self.stage.targeted)

    def _list_buttons(self, _game: Runtime, target: Thing | None) -> list[_Button]:
        return _buttons(self.session, self.panel, target)

    def _grid(self, width: float) -> tuple[int, float]:
        """Columns, and the height of a button."""
        buttons = self.buttons
        columns = max(1, min(len(buttons), int((width + _GAP) // (_NARROWEST + _GAP))))
        rows = self._rows_at_the_bottom if self.panel.area == "bottom" else math.ceil(len(buttons) / columns)
        if rows:  # as few columns as fill those rows, since wide buttons show more of their text
            columns = min(columns, max(3, math.ceil(len(buttons) / rows)))
        if any(button.summary for button in buttons):
            return columns, _TWO_LINES + 2 * self.ui.text_size
        is_tall = self.panel.area == "dialog" or any(button.action.sprite for button in buttons)
        return columns, _ONE_LINE + 6 * is_tall + self.ui.text_size

    def body_height(self, width: float) -> float:
        columns, height = self._grid(width)
        return max(0, math.ceil(len(self.buttons) / columns) * (height + _GAP) - _GAP)

    def draw_body(self, box: Box) -> None:
        buttons, (columns, height) = self.buttons, self._grid(box.width)
        box = box.inset(max(0, box.width - columns * (_WIDEST + _GAP)) / 2, 0)
        lowest = min(height, _TIGHT_TWO_LINES)
        rows = max(1, min(math.ceil(len(buttons) / columns), int((box.height + _GAP + 1) // (lowest + _GAP))))
        height = max(lowest, min(height, (box.height + _GAP) / rows - _GAP))
        places = [
            place
            for row in range(rows)
            for place in Box(box.x, box.y + row * (height + _GAP), box.width, height).columns(columns, _GAP)
        ]
        if len(buttons) > len(places) > 1:
            more = places.pop()
            pages = math.ceil(len(buttons) / len(places))
            buttons = buttons[self._page % pages * len(places) :]
            self.ui.button(
                (self.panel, "more"),
                more,
                tr("More ({page} of {pages})", page=self._page % pages + 1, pages=pages),
                self._turn_page,
            )
        for index, (button, place) in enumerate(zip(buttons, places, strict=False)):
            self._draw_button(index, button, place, box)

    def _turn_page(self) -> None:
        self._page += 1

    def _press(self, button: _Button) -> None:
        session, action = self.session, button.action
        if button.batch is None:
            session.attempt(action, button.call)
        for thing in button.batch or ():
            if session.is_over or not session.attempt(action, session.begin_call(action, thing)):
                break

    def _draw_button(self, index: int, button: _Button, box: Box, around: Box) -> None:
        canvas, stage, enabled = self.canvas, self.stage, not button.reason
        press = partial(self._press, button)
        spot = Spot((self.panel, index), box, press, partial(self._tip, button), surroundings=around)
        is_main = enabled and button.action is self.panel.primary
        self.ui.button_plate(spot, enabled=enabled, main=is_main)
        key, room = box.inset(6, 3).cut_left(18, 6)
        if not self.panel.is_numbered:
            room = self._draw_own_key(button.action, box.inset(8, 3), enabled=enabled)
        elif number := stage.number(press):
            self.ui.draw_number(number, key.centre, enabled=enabled)
        if button.action.sprite:
            icon, room = room.cut_left(32, 6)
            tint = theme.faded(theme.WHITE, 1 if enabled else 0.4)
            canvas.sprite(stage.pictures.texture(button.action.sprite), icon.centre, 32, tint)
        colour = theme.TEXT
        if button.subject:
            looks = stage.looks_of(button.subject)
            row = room.cut_right(room.width / 3)[0].inset(0, (room.height - badges.SMALL) / 2)
            room = room.cut_right(badges.draw_badges(stage, looks.badges, row, "right"))[1]
            colour = looks.colour or colour
        if box.height >= _TIGHT_TWO_LINES and (text := button.summary or button.reason):
            detail, room = room.cut_bottom(room.height / 2)
            tone = theme.FAINT if not enabled else theme.TEXT if is_main else theme.MUTED
            canvas.text(
                text, detail.inset(0, -1)._replace(y=detail.y - 2), self.ui.fitted(text, theme.SMALL, detail), tone
            )
        style = theme.BOLD if canvas.width_of(button.label, theme.BOLD) <= room.width else theme.SMALL
        canvas.text(button.label, room, self.ui.fitted(button.label, style, room), colour if enabled else theme.FAINT)

    def _draw_own_key(self, action: Action, box: Box, *, enabled: bool) -> Box:
        """Returns the room that is left."""
        names = (key.names[0] for key in self.session.interface.keys if action.id in key.actions)
        if (name := next(names, None)) is None:
            return box
        label = self.stage.label_of_key(name)
        place, box = box.cut_right(self.canvas.width_of(label, theme.SMALL_BOLD) + 10, 4)
        self.ui.draw_key(label, place.centre, place.width, enabled=enabled)
        return box

    def _tip(self, button: _Button) -> list[Line]:
        if button.batch is not None:
            names = ", ".join(self.stage.looks_of(thing).name for thing in button.batch)
            return [tooltips.title(button.label), Line(names or button.summary or button.reason, theme.TEXT)]
        lines = [tooltips.title(button.label), *tooltips.about_action(self.session, button.action)[1:]]
        if button.summary not in ("", *(line.text for line in lines)):  # the button may have cut it short
            lines.insert(1, Line(button.summary, theme.TEXT))
        if sum(each.label == button.label for each in self.buttons) > 1:  # only their things tell them apart
            lines += [line for thing in _things_named(button) for line in tooltips.about_thing(self.session, thing)]
        return [*lines, Line(button.reason, theme.BAD)] if button.reason else lines
