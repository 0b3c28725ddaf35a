"""The ways into a game. Each shows what goes wrong, and leaves the present scene in place if it does."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from rondel.errors import RondelError
from rondel.loader import Rules
from rondel.packs.patching.switches import is_about_settings
from rondel.play.progress import seed_for
from rondel.play.session import Session, resumed
from rondel.play.words import tr
from rondel.storage.archive import is_archived
from rondel.storage.catalog import PackCatalog
from rondel.storage.changes import Misfit
from rondel.storage.profiles import own_values
from rondel.storage.recordings import open_recording
from rondel.storage.saves import UnreadableSave, read_save
from rondel.storage.sharing import kind_of
from rondel.storage.slots import read_slot, runs_on
from rondel.window import theme
from rondel.window.scenes.base import Director
from rondel.window.scenes.dialogs import DialogScene, Message, show_fault
from rondel.window.scenes.story import StoryScene
from rondel.window.ui import Handler


def _new_session(
    director: Director, rules: Rules, map_id: str | None, mode: str | None, seed: int | None
) -> Session | None:
    try:
        ruleset = rules.ruleset(mode)
        profile, seed = own_values(rules.game_id, ruleset), seed_for(ruleset, map_id, seed)
        return Session(rules, rules.start(map_id, mode, seed, listening=True, profile=profile))
    except RondelError as error:
        show_fault(director, None, tr("The game cannot start"), str(error))
        return None


def start_new(director: Director, rules: Rules, map_id: str | None, mode: str | None, seed: int | None = None) -> None:
    if session := _new_session(director, rules, map_id, mode, seed):
        ask_and_begin(director, session)


def ask_and_begin(director: Director, session: Session) -> None:
    """A new run asks before it takes the place of one on the same map, with the same packs."""
    run = next((slot for slot in runs_on(session.rules, session.runtime.map.id) if not slot.is_finished), None)
    if run is None:
        _begin(director, session)
        return
    go_back = director.close if director.scenes else director.show_menu
    if not director.scenes:
        director.play(session, fade=False)  # as a backdrop: no time passes under a dialog
    question = Message(tr("You have a run here"), run.caption)
    buttons: list[tuple[str, Handler]] = [
        (tr("Continue that run"), partial(start_saved, director, session.rules.game_id, run.path)),
        (tr("Replace it"), partial(_begin, director, session, run.path)),
        (tr("Keep both"), partial(_begin, director, session)),
        (tr("Go back"), go_back),
    ]
    director.open(DialogScene(director, None, question, buttons))


def _play(director: Director, session: Session) -> None:
    if director.preferences.last_game != session.rules.game_id:
        director.preferences.last_game = session.rules.game_id
        director.remember()
    director.play(session)


def _begin(director: Director, session: Session, run_file: Path | None = None) -> None:
    session.run_file = run_file
    _play(director, session)
    if director.stage and session.chapter and session.chapter.story:
        session.paused = session.runs_by_itself  # to leave time for a look at the board
        director.open(StoryScene(director, director.stage, session.chapter))


def start_again(director: Director, session: Session) -> None:
    """It takes the place of this run. A shared seed is kept, so that the same challenge can be tried again."""
    seed = session.runtime.seed if session.chapter and session.chapter.is_seeded else None
    new = _new_session(director, _today(director, session), session.runtime.map.id, session.ruleset.tree.mode, seed)
    if new:
        new.speed = session.speed
    if new and session.run_file and not new.is_over:
        _begin(director, new, session.run_file)
    elif new:
        ask_and_begin(director, new)


def start_following(director: Director, session: Session, map_id: str) -> None:
    if new := _new_session(director, _today(director, session), map_id, session.ruleset.tree.mode, None):
        new.speed = session.speed
        ask_and_begin(director, new)


def _today(director: Director, session: Session) -> Rules:
    """Old rules are for finishing a run. The next one is by today's, where those have its map and mode."""
    rules, catalog = session.rules, PackCatalog(director.preferences)
    if any(map(is_archived, rules.packs)) and rules.game_id in catalog.packs:
        with suppress(RondelError):
            today = catalog.load(rules.game_id).with_settings(list(filter(is_about_settings, rules.settings)))
            if session.runtime.map.id in today.ruleset(session.ruleset.tree.mode).maps:
                return today
    return rules


def start_saved(
    director: Director, game_id: str, path: Path, *, drop_missing: bool = False, original: bool = False
) -> None:
    asked, news = PackCatalog(director.preferences).for_stored_game(game_id), list[str]()
    again = partial(start_saved, director, game_id)
    try:
        loaded = read_save(path, asked, listening=True, drop_missing=drop_missing, original=original, tell=news.append)
        session = resumed(*loaded, read_slot(path))
    except Misfit as misfit:
        ways: list[tuple[str, Handler]] = []
        if misfit.has_original:
            ways.append((tr("Go on by the old rules"), partial(again, path, original=True)))
        if misfit.can_drop:
            ways.append((tr("Go on without that"), partial(again, path, drop_missing=True, original=original)))
        _offer(director, tr("The rules have changed since this was saved"), "\n".join(misfit.lines), ways)
    except UnreadableSave as error:
        before = [(tr("Open the one before"), partial(again, error.previous))] if error.previous else []
        _offer(director, tr("The save cannot be opened"), str(error), before)
    except RondelError as error:
        _offer(director, tr("The save cannot be opened"), str(error), [])
    else:
        if news:
            session.say(tr("The rules have changed since this was saved."))
        _play(director, session)


def _offer(director: Director, title: str, text: str, ways: Sequence[tuple[str, Handler]]) -> None:
    def then(way: Handler) -> None:
        director.close()
        way()

    buttons: list[tuple[str, Handler]] = [(label, partial(then, way)) for label, way in ways]
    buttons.append((tr("Close"), director.close))
    director.open(DialogScene(director, None, Message(title, text, theme.BAD, is_diagnostic=True), buttons))


def open_file(director: Director, game_id: str, path: Path) -> None:
    """A save or a recording, as one that a friend has shared."""
    try:
        if kind_of(path) == "save":
            start_saved(director, game_id, path)
            return
        recording = open_recording(path, PackCatalog(director.preferences).for_stored_game(game_id), watching=True)
    except RondelError as error:
        show_fault(director, None, tr("This file cannot be opened"), str(error))
        return
    director.play(Session(recording.rules, recording.game, script=[action for action, _ in recording.steps]))


def start_replay(director: Director, session: Session) -> None:
    try:
        game, actions = session.chronicle.replay()
    except RondelError as error:
        show_fault(director, None, tr("The replay cannot start"), str(error))
        return
    director.play(Session(session.rules, game, script=actions))
