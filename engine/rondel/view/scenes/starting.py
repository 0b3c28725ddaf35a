"""The ways into a game. Each shows what goes wrong, and leaves the present scene in place if it does."""

from __future__ import annotations

from pathlib import Path

from rondel.errors import RondelError
from rondel.loader import Rules
from rondel.storage.recipes import Recipe
from rondel.storage.saves import read_notes, read_save
from rondel.view.scenes.base import Director
from rondel.view.scenes.dialogs import DialogScene, Message, show_fault
from rondel.view.session import Session
from rondel.view.words import tr


def start_new(director: Director, rules: Rules, map_id: str | None, mode: str | None, seed: int | None = None) -> None:
    try:
        session = Session(rules, rules.start(map_id, mode, seed, listening=True))
    except RondelError as error:
        show_fault(director, None, tr("The game cannot start"), str(error))
        return
    director.play(session)
    if session.chapter and session.chapter.story:
        message = Message(session.chapter.name, session.chapter.story)
        director.open(DialogScene(director, director.stage, message, [(tr("Begin"), director.close)]))


def start_again(director: Director, session: Session) -> None:
    """A shared seed is kept, so that the same challenge can be tried again."""
    seed = session.runtime.seed if session.chapter and session.chapter.is_seeded else None
    start_new(director, session.rules, session.runtime.map.id, session.ruleset.tree.mode, seed)


def start_saved(director: Director, rules: Rules, path: Path) -> None:
    try:
        today = Recipe(Recipe.of(rules, None).packs, language=rules.language)
        session = Session(*read_save(path, today, listening=True), notes=read_notes(path))
    except RondelError as error:
        show_fault(director, None, tr("The save cannot be opened"), str(error))
        return
    session.paused = session.has_clock
    director.play(session)


def start_replay(director: Director, session: Session) -> None:
    try:
        game, actions = session.chronicle.replay()
    except RondelError as error:
        show_fault(director, None, tr("The replay cannot start"), str(error))
        return
    director.play(Session(session.rules, game, script=actions))
