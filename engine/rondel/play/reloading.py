"""`play --watch`: carries a running game over to the rules as they are on disk now."""

from __future__ import annotations

from rondel.errors import RondelError
from rondel.play.session import Session
from rondel.play.words import tr
from rondel.storage.changes import Changes, Unplayable
from rondel.storage.fit import has_new_path, try_ahead
from rondel.storage.moved_ids import moved_between
from rondel.storage.saves import resume
from rondel.storage.specs import LoadSpec
from rondel.storage.watching import Watcher

_SECONDS_BETWEEN_LOOKS = 0.15


class Reloader:
    def __init__(self, session: Session) -> None:
        self._watcher = Watcher([pack.files.location for pack in session.rules.packs])
        self._waited = 0.0
        self.fault = ""  # the latest edit's error; the last valid rules stay in use

    def poll(self, session: Session, seconds: float) -> Session | None:
        """Returns a session with the same game under the new rules after a valid edit, or else None."""
        self._waited += seconds
        if self._waited < _SECONDS_BETWEEN_LOOKS:
            return None
        self._waited = 0
        if not self._watcher.has_changed():
            return None
        changes, workspace = Changes(), session.rules.project.workspace
        workspace.next_revision()
        try:
            rules = LoadSpec.of(session.rules, session.ruleset).load(workspace)
            changes.moved = moved_between(session.ruleset.tree.names, rules.ruleset().tree.names)
            game = resume(rules, session.game.state(), changes, listening=True)
            if has_new_path(game, session.game):
                try_ahead(game)
        except (RondelError, Unplayable) as error:
            self.fault = str(error)
            return None
        if changes.losses:
            lost = ", ".join(changes.losses)
            self.fault = tr("The game in progress uses {name}, which this edit removes.", name=lost)
            return None
        self.fault = ""
        new = Session(rules, game, notes=session.notes())
        new.paused, new.run_file, new.is_practice = session.paused, session.run_file, session.is_practice
        new.say(tr("The rules were reloaded."))
        return new
