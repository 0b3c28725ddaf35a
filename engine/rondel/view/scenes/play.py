"""A game in progress: time, input, and the window's own controls around the pack's panels."""

from __future__ import annotations

from functools import partial

from rondel.errors import RondelError, SaveError
from rondel.game.runtime import WON
from rondel.rules.sprites import Colour
from rondel.storage.folders import resume_file
from rondel.storage.saves import may_save, write_save
from rondel.view import theme
from rondel.view.geometry import Box, centred
from rondel.view.pictures import Pictures
from rondel.view.scenes.base import Director, Scene
from rondel.view.scenes.dialogs import DialogScene, Message, draw_fault_over, show_fault
from rondel.view.scenes.help import HelpScene
from rondel.view.session import SPEEDS, Session
from rondel.view.stage import Stage
from rondel.view.table import Table
from rondel.view.ui import ARROWS, Handler, Spot
from rondel.view.words import speak, tr

_NOTICE_SECONDS = 3.0
_ENDING_DELAY = 0.5
_TIDY_EVERY = 5.0


class PlayScene(Scene):
    def __init__(self, director: Director, session: Session) -> None:
        super().__init__(director)
        self.session = session
        speak(session.rules.words)
        self.stage = Stage(session, self.ui, Pictures(session.ruleset.art))
        self.table = Table(self.stage)
        self._notice, self._notice_until = "", 0.0
        self._ending_in: float | None = _ENDING_DELAY
        self._tidied = 0.0

    def update(self, seconds: float) -> None:
        session, motion = self.session, self.stage.motion
        if self.director.reloader and (reloaded := self.director.reloader.poll(session, seconds)):
            self.director.replace_all(PlayScene(self.director, reloaded))
            return
        if not (self.stage.carried or self.table.is_lingering):
            session.pass_time(seconds)
        self._catch_up()
        motion.advance(seconds, lambda sound: self.director.sounds.play(sound, session.ruleset.sounds))
        if motion.now > self._tidied + _TIDY_EVERY and not self.table.dialog_box:
            self._tidied = motion.now
            motion.forget_all_but(lambda id_: session.thing(id_) is not None)
        if session.failure:
            text, session.failure = f"{session.failure}\n\n{tr('The game is back to before that action.')}", ""
            show_fault(self.director, self.stage, tr("A rule failed"), text)
        elif not session.is_over:
            self._ending_in = _ENDING_DELAY
        elif self._ending_in is not None and not self.table.is_lingering:
            self._ending_in -= seconds
            if self._ending_in <= 0:
                self.show_ending()

    def _catch_up(self) -> None:
        session, motion = self.session, self.stage.motion
        motion.show(session.cues, session.speed)
        session.cues = []
        if session.notice:
            self._notice, self._notice_until, session.notice = session.notice, motion.now + _NOTICE_SECONDS, ""

    def draw(self) -> None:
        self._catch_up()
        controls = self._controls()
        strip = self.table.draw(sum(width + 4 for _, width, *_ in controls)).inset(0, 4)
        for label, width, handler, chosen, tip in controls:
            place, strip = strip.cut_left(width, 4)
            self.ui.button(("control", tip), place, label, handler, chosen=chosen, tip=tip)
        if (dialog := self.table.dialog_box) and self.session.pilot_is_offered:
            label = tr("Autopilot: on") if self.session.autopilot else tr("Autopilot: off")
            box = Box(dialog.right - 148, dialog.y + 12, 130, 30)
            self.ui.button(
                "autopilot",
                box,
                label,
                self.switch_autopilot,
                chosen=self.session.autopilot,
                tip=tr("Lets a bot choose (P)"),
            )
        if self.stage.motion.now < self._notice_until:
            self._banner(self._notice, self.table.main.bottom - 30, theme.BAD)
        if self.session.paused and not self.table.dialog_box and self.director.top is self:
            self._banner(tr("Paused. Press Space to go on."), self.table.main.y + 24, theme.ACCENT)

        if self.director.reloader and self.director.reloader.fault:
            title = tr("The edit was not applied. The last good rules go on.")
            draw_fault_over(self.canvas, self.table.main, title, self.director.reloader.fault)

    def _banner(self, text: str, y: float, edge: Colour) -> None:
        width = min(self.canvas.width_of(text, theme.BOLD) + 32, self.table.main.width - 16)
        box = centred((self.table.main.centre[0], y), width, 34)
        self.canvas.plate(box, theme.faded(theme.INK, 0.92), edge)
        self.canvas.text(text, box.inset(12, 0), theme.BOLD, align="centre")

    def _controls(self) -> list[tuple[str, float, Handler, bool, str]]:
        session, interface = self.session, self.session.interface
        controls: list[tuple[str, float, Handler, bool, str]] = []
        if interface.autopilot:
            controls.append((tr("Auto"), 46, self.switch_autopilot, session.autopilot, tr("Autopilot on or off (P)")))
        if interface.timer:
            controls.append(("II", 30, self.switch_pause, session.paused, tr("Pause (Space)")))
            for speed in SPEEDS:
                chosen = session.speed == speed and not session.paused
                controls.append(
                    (
                        f"{speed}\u00d7",
                        38 if speed > 9 else 32,
                        partial(self.set_speed, speed),
                        chosen,
                        tr("Speed {speed} (+ and -)", speed=speed),
                    )
                )
        if interface.can_undo:
            controls.append((tr("Undo"), 60, session.undo, False, tr("Take back a move (U)")))
        return [
            *controls,
            ("?", 30, self.show_help, False, tr("Help (F1)")),
            ("\u2261", 30, self.go_back, False, tr("Menu (Esc)")),
        ]

    def switch_pause(self) -> None:
        self.session.paused = not self.session.paused

    def switch_autopilot(self) -> None:
        self.session.autopilot = not self.session.autopilot
        if self.session.autopilot and self.session.pilot_is_offered:
            self.session.paused = False

    def set_speed(self, speed: int) -> None:
        self.session.speed, self.session.paused = speed, False

    def key(self, name: str, *, shift: bool = False) -> None:
        session, stage = self.session, self.stage
        if self.table.is_lingering:
            self.table.stop_lingering()
        steering = self.ui.focus is not None and name in (*ARROWS, "ENTER")
        if not steering and self._game_key(name):
            return
        handlers = stage.numbered or stage.pickable
        if name.isdigit() and 0 < int(name) <= len(handlers):
            handlers[int(name) - 1]()
            stage.numbered, stage.pickable = [], []  # they are stale until the next frame
        elif name == "SPACE" and session.interface.timer:
            self.switch_pause()
        elif name in ("PLUS", "MINUS") and session.interface.timer:
            index = SPEEDS.index(session.speed) + (1 if name == "PLUS" else -1)
            self.set_speed(SPEEDS[min(max(index, 0), len(SPEEDS) - 1)])
        elif name == "P" and session.interface.autopilot:
            self.switch_autopilot()
        elif name in ("U", "BACKSPACE") and session.interface.can_undo:
            session.undo()
        else:
            super().key(name, shift=shift)

    def _game_key(self, name: str) -> bool:
        """Takes the first of a key's actions that is allowed; the last refusal is shown."""
        session, choice = self.session, self.session.runtime.choice
        bound = [text for key in session.interface.keys if name in key.names for text in key.actions]
        offered = [text for text in bound if choice and choice.name in session.ruleset.actions[text.split()[0]].during]
        for text in offered:
            session.notice = ""
            if session.act(text):
                break
        return bool(offered)

    def press(self, spot: Spot | None) -> None:
        if self.table.is_lingering:
            self.table.stop_lingering()
        super().press(spot)
        if spot and spot.grab:
            spot.grab()

    def release(self, spot: Spot | None) -> None:
        carried = self.stage.carried
        if carried and not carried.home.holds(self.ui.pointer):
            self.stage.put_down(self.ui.pointer)
        else:
            super().release(spot)

    def other_press(self, spot: Spot | None) -> None:
        if self.stage.carried:
            self.go_back()
        else:
            super().other_press(spot)

    def show_help(self) -> None:
        self.director.open(HelpScene(self.director, self.stage))

    def go_back(self) -> None:
        if self.stage.carried or self.ui.focus is not None:
            self.stage.carried = self.ui.focus = None
        elif self.session.is_over:
            self.show_ending()
        else:
            director = self.director
            buttons = [
                (tr("Go on"), director.close),
                (tr("Help"), self.show_help),
                (tr("Start again"), self.restart),
                (tr("Save and leave") if may_save(self.session.game) else tr("Leave"), self.leave),
            ]
            game_map = self.session.runtime.map
            director.open(
                DialogScene(
                    director, self.stage, Message(tr("Paused"), f"{game_map.name}. {game_map.description}"), buttons
                )
            )

    def show_ending(self) -> None:
        session, outcome = self.session, self.session.game.outcome
        self._ending_in = None
        text = session.text(session.interface.endings.get(outcome))
        message = (
            Message(tr("Victory"), text, theme.ACCENT, "icon_victory")
            if outcome == WON
            else Message(tr("Defeat"), text, theme.BAD, "icon_defeat")
        )
        buttons: list[tuple[str, Handler]] = [
            (tr("Play again"), self.restart),
            (tr("See the board"), self.director.close),
            (tr("Main menu"), self.director.show_menu),
        ]
        listed = [game_map for game_map in session.ruleset.maps.values() if not game_map.hidden]
        if outcome == WON and session.runtime.map in listed[:-1]:
            buttons.insert(0, (tr("Next map"), partial(self.restart, listed[listed.index(session.runtime.map) + 1].id)))
        self.director.open(DialogScene(self.director, self.stage, message, buttons))

    def restart(self, map_id: str | None = None) -> None:
        old = self.session
        try:
            game = old.rules.start(map_id or old.runtime.map.id, old.ruleset.tree.mode, None, listening=True)
        except RondelError as error:
            show_fault(self.director, self.stage, tr("The game cannot start"), str(error))
            return
        self.director.replace_all(PlayScene(self.director, Session(old.rules, game)))

    def leave(self) -> None:
        try:
            if not may_save(self.session.game):
                raise SaveError(tr("These rules do not allow saving here. Your last save stays as it is."))
            self.on_quit()
        except RondelError as error:
            message = Message(tr("The game was not saved"), str(error), theme.BAD, is_diagnostic=True)
            buttons = [(tr("Go back"), self.director.close), (tr("Leave anyway"), self.director.show_menu)]
            self.director.open(DialogScene(self.director, self.stage, message, buttons))
        else:
            self.director.show_menu()

    def on_quit(self) -> None:
        session = self.session
        if session.game.history and not session.is_over and may_save(session.game):
            write_save(resume_file(session.rules), session.rules, session.game)
