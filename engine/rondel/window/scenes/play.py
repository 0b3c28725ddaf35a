"""A game in progress: its time and its input."""

from __future__ import annotations

from rondel.errors import RondelError
from rondel.play.session import SPEEDS, Session
from rondel.play.words import speak, tr
from rondel.window import theme
from rondel.window.key_guard import ANSWERING_KEYS
from rondel.window.pictures import Pictures
from rondel.window.renderer import Renderer
from rondel.window.scenes.base import Director, Scene
from rondel.window.scenes.codex import CodexScene
from rondel.window.scenes.controls import Control, draw_banner, draw_controls, game_controls, width_of
from rondel.window.scenes.dialogs import DialogScene, Message, draw_fault_over, show_fault
from rondel.window.scenes.ending import EndingScene
from rondel.window.scenes.help import HelpScene
from rondel.window.scenes.pause import PauseScene
from rondel.window.stage import Question, Stage
from rondel.window.ui import ARROWS, Spot

_NOTICE_SECONDS = 3.0
_ENDING_DELAY = 0.5
_TIDY_EVERY = 5.0


class PlayScene(Scene):
    def __init__(self, director: Director, session: Session) -> None:
        super().__init__(director)
        self.session = session
        speak(session.rules.words)
        self.stage = Stage(session, self.ui, Pictures(session.ruleset.sprites))
        self.renderer = Renderer(self.stage)
        self.ending: EndingScene | None = None
        self._notice, self._notice_until = "", 0.0
        self._over_for = 0.0
        self._tidied = 0.0

    def update(self, seconds: float) -> None:
        session, motion, director = self.session, self.stage.motion, self.director
        if director.reloader and (reloaded := director.reloader.poll(session, seconds)):
            director.play(reloaded, fade=False)
            return
        if question := self.stage.question:
            self.stage.question = None
            self._ask(question)
            return
        session.pauses_wanted, motion.reduced = director.preferences.pauses, director.preferences.reduced_motion
        if not (self.stage.carried or self.renderer.holds_the_timer):
            session.pass_time(seconds)
            self._walk_on(seconds)
        self._catch_up()
        self.renderer.key_guard.advance(seconds)
        motion.advance(seconds, lambda sound: director.sounds.play(sound, session.ruleset.sounds))
        is_settled = motion.now >= motion.settles_at and not (motion.is_holding or self.renderer.is_lingering)
        self.renderer.banners.advance(seconds, may_start=is_settled)
        if motion.now > self._tidied + _TIDY_EVERY and not self.renderer.dialog_box:
            self._tidied = motion.now
            motion.forget_all_but(lambda id_: session.thing(id_) is not None)
        if session.autosave_is_due:
            self._autosave()
        if session.failure:
            text, session.failure = f"{session.failure}\n\n{tr('The game is back to before that action.')}", ""
            show_fault(director, self.stage, tr("A rule failed"), text)
        elif not session.is_over:
            self.ending, self._over_for = None, 0
        elif self.ending is None and not self.renderer.holds_the_timer:
            self._over_for += seconds
            if self._over_for >= _ENDING_DELAY:
                self.show_ending()

    def _walk_on(self, seconds: float) -> None:
        if walk := self.stage.walk:
            walk.advance(seconds)
            if walk.is_over or self.renderer.dialog_box:
                self.stage.walk = None

    def _ask(self, question: Question) -> None:
        def go_ahead() -> None:
            self.director.close()
            question.go_ahead()

        buttons = [(tr("Go back"), self.director.close), (question.label, go_ahead)]
        self.director.open(DialogScene(self.director, self.stage, Message(question.title, question.text), buttons))

    def _autosave(self) -> None:
        self.session.autosave_is_due = False
        try:
            self.on_quit()
        except RondelError as error:
            self.session.notice = str(error)

    def _catch_up(self) -> None:
        session, motion = self.session, self.stage.motion
        if session.is_animated:
            motion.show(session.cues, session.speed)
        self.renderer.banners.add(session.cues)
        session.cues = []
        if session.notice:
            self._notice, self._notice_until, session.notice = session.notice, motion.now + _NOTICE_SECONDS, ""

    def draw(self) -> None:
        self._catch_up()
        session, canvas, bindings = self.session, self.canvas, self.director.bindings
        self.stage.label_of_key = bindings.label
        self.renderer.peek_tip = bindings.renamed(tr("Hide or show the dialog (V)"), "V")
        controls = [
            *game_controls(session, bindings),
            Control("help", "?", 28, self.show_help, tr("Help (F1)")),
            Control("menu", "\u2261", 28, self.go_back, tr("Menu (Esc)")),
        ]
        draw_controls(self.ui, controls, self.renderer.draw(width_of(controls)).inset(0, 4))
        main, dialog, pilot = self.renderer.main, self.renderer.dialog_box, session.pilot
        if dialog and pilot and pilot.is_offered and session.script is None:
            box = dialog.inset(18, 12).cut_top(30)[0].cut_right(190)[0]
            label = tr("Autopilot is on") if session.is_piloted else tr("Leave it to the autopilot")
            self.ui.button("autopilot", box, label, session.switch_pilot_for_now, chosen=session.is_piloted)
        if self.stage.motion.now < self._notice_until:
            draw_banner(canvas, main, main.bottom - 30, self._notice, theme.BAD)
        elif (
            session.paused and not (dialog or self.stage.carried) and self.director.top is self and not session.is_over
        ):
            text = bindings.renamed(tr("Paused. Press Space to go on."), "SPACE")
            draw_banner(canvas, main, main.bottom - 24, text, theme.ACCENT)
        elif self.ending and self.director.top is self:
            draw_banner(canvas, main, main.bottom - 24, tr("Press Esc to go back."), theme.ACCENT)
        elif session.script is not None:
            draw_banner(
                canvas,
                main,
                main.bottom - 24,
                tr("Replay: {count} {count|action|actions} to go", count=len(session.script)),
                theme.SKY,
            )
        if self.director.reloader and self.director.reloader.fault:
            title = tr("The edit was not applied. The last good rules go on.")
            draw_fault_over(canvas, main, title, self.director.reloader.fault)

    def key(self, name: str, *, shift: bool = False) -> None:
        session, stage = self.session, self.stage
        stage.walk = None
        is_stale = self._was_for_another_dialog(name)
        self.renderer.hurry()
        if is_stale:
            return
        steering = self.ui.focus is not None and name in (*ARROWS, "ENTER")
        if not steering and session.script is None and self._game_key(name):
            self.ui.focus = None
            return
        if not steering and name in ("LEFT", "RIGHT") and self.renderer.aim(ARROWS[name][0]):
            return
        handlers = stage.numbered or stage.pickable
        if name in tuple("123456789"[: len(handlers)]):
            handlers[int(name) - 1]()
        elif name == "SPACE" and session.has_clock:
            session.switch_pause()
        elif name in ("PLUS", "MINUS") and session.has_clock:
            index = SPEEDS.index(session.speed) + (1 if name == "PLUS" else -1)
            session.set_speed(SPEEDS[min(max(index, 0), len(SPEEDS) - 1)])
        elif name == "P":
            session.next_pilot_mode()
        elif name in ("U", "BACKSPACE") and session.interface.can_undo:
            session.undo()
        elif name == "V":
            self.renderer.switch_peeking()
        elif name == "F2":
            self.director.open(CodexScene(self.director, stage))
        else:
            super().key(name, shift=shift)

    def _was_for_another_dialog(self, key: str) -> bool:
        if key == "SPACE" and self.session.runs_by_itself:  # then it pauses, which cannot wait
            return False
        return (key in ANSWERING_KEYS and self.renderer.is_lingering) or self.renderer.key_guard.stops(key)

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
        self.stage.walk = None
        self.renderer.hurry()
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
        self.renderer.hurry()
        if self.stage.carried:
            self.go_back()
        else:
            super().other_press(spot)

    def show_help(self) -> None:
        self.director.open(HelpScene(self.director, self.stage))

    def go_back(self) -> None:
        if self.stage.carried or self.ui.focus is not None:
            self.stage.carried = self.ui.focus = None
        elif self.renderer.is_peeking:
            self.renderer.switch_peeking()
        elif self.session.is_over:
            self.show_ending()
        else:
            self.director.open(PauseScene(self.director, self.stage))

    def show_ending(self) -> None:
        self.ending = self.ending or EndingScene(self.director, self.stage)
        self.director.open(self.ending)

    def on_quit(self) -> None:
        self.session.autosave()
