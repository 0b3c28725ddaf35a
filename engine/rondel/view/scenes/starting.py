"""The ways into a game. Each shows what goes wrong, and leaves the present scene in place if it does."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from rondel.errors import RondelError
from rondel.loader import Rules
from rondel.storage.changes import NeedsConsent
from rondel.storage.recipes import Recipe
from rondel.storage.saves import UnreadableSave, read_notes, read_save
from rondel.view import theme
from rondel.view.scenes.base import Director
from rondel.view.scenes.dialogs import DialogScene, Message, show_fault
from rondel.view.session import Session
from rondel.view.ui import Handler
from rondel.view.words import tr


def start_new(director: Director, rules: Rules, map_id: str | None, mode: str | None, seed: int | None = None) -> None:
    try:
        session = Session(rules, rules.start(map_id, mode, seed, listening=True))
    except RondelError as error:
        show_fault(director, None, tr("The game cannot start"), str(error))
        return
    director.play(session)
    if session.chapter and session.chapter.story:
        session.paused = session.has_clock  # to leave time for a look at the board
        message = Message(session.chapter.name, session.chapter.story)
        director.open(DialogScene(director, director.stage, message, [(tr("Begin"), director.close)]))


def start_again(director: Director, session: Session) -> None:
    """A shared seed is kept, so that the same challenge can be tried again."""
    seed = session.runtime.seed if session.chapter and session.chapter.is_seeded else None
    start_new(director, session.rules, session.runtime.map.id, session.ruleset.tree.mode, seed)


def start_saved(director: Director, rules: Rules, path: Path, *, drop_missing: bool = False) -> None:
    today, news = Recipe(Recipe.of(rules, None).packs, language=rules.language), list[str]()
    try:
        loaded = read_save(path, today, listening=True, drop_missing=drop_missing, tell=news.append)
        session = Session(*loaded, notes=read_notes(path))
    except NeedsConsent as error:
        _offer(
            director,
            error,
            tr("Drop those and open it"),
            partial(start_saved, director, rules, path, drop_missing=True),
        )
    except UnreadableSave as error:
        previous = partial(start_saved, director, rules, error.previous) if error.previous else None
        _offer(director, error, tr("Open the one before"), previous)
    except RondelError as error:
        _offer(director, error, "", None)
    else:
        session.paused = session.has_clock
        if news:
            session.say(tr("The rules have changed since this was saved."))
        director.play(session)


def _offer(director: Director, error: RondelError, label: str, way_on: Handler | None) -> None:
    buttons: list[tuple[str, Handler]] = [(tr("Close"), director.close), *([(label, way_on)] if way_on else [])]
    message = Message(tr("The save cannot be opened"), str(error), theme.BAD, is_diagnostic=True)
    director.open(DialogScene(director, None, message, buttons))


def start_replay(director: Director, session: Session) -> None:
    try:
        game, actions = session.chronicle.replay()
    except RondelError as error:
        show_fault(director, None, tr("The replay cannot start"), str(error))
        return
    director.play(Session(session.rules, game, script=actions))
