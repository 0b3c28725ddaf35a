"""What is done when the window fails: save first, then write a report."""

from __future__ import annotations

import platform
import traceback
from datetime import datetime
from typing import TYPE_CHECKING

from rondel.storage.folders import user_folder
from rondel.version import VERSION

if TYPE_CHECKING:
    from rondel.window.scenes.base import Director

_ACTIONS_REPORTED = 30


def rescue(director: Director, error: Exception) -> str:
    """Gives the message for the player."""
    session = director.stage.session if director.stage else None
    news = ["Rondel met a fault of its own and had to close."]
    report = []
    if session:
        report.append(f"Packs: {', '.join(f'{pack.id} {pack.version}' for pack in session.rules.packs)}")
        report.append(f"Map {session.runtime.map.id}, seed {session.runtime.seed}")
        report.append(f"Last actions: {session.game.history[-_ACTIONS_REPORTED:]}")
        try:
            session.rewind_to_last_action()  # the fault may have struck halfway through one
            news += ["Your game was saved: choose Continue."] * session.autosave()
        except Exception as second:  # whatever broke the window may break this too
            news.append(f"Your game could not be saved ({second}).")
    return write_report(news, report, error)


def write_report(news: list[str], facts: list[str], error: Exception) -> str:
    """Gives the news, and where the report is."""
    versions = f"Rondel {VERSION}, Python {platform.python_version()}, {platform.platform()}"
    text = "\n".join([versions, *facts, "", *traceback.format_exception(error)])
    path = user_folder() / f"crash-{datetime.now():%Y%m%d-%H%M%S}.txt"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", errors="backslashreplace")
    except OSError:
        return f"{' '.join(news)}\n\n{text}"
    return f"{' '.join(news)} The report is in {path}"
