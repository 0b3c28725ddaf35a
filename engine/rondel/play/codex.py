"""What the codex lists: the tabs that the packs declare, or else every kind that has a picture."""

from __future__ import annotations

from typing import NamedTuple

from rondel.play.session import Session
from rondel.play.words import tr
from rondel.rules.model import Kind, Status
from rondel.rules.presentation.codex import CodexTab
from rondel.runtime.ruleset import Ruleset


class Page(NamedTuple):
    subject: Kind | Status
    is_known: bool = True
    is_hidden: bool = False  # even its name
    hint: str = ""


class Tab(NamedTuple):
    name: str
    pages: list[Page]
    is_counted: bool = False  # whether it has things to discover
    shows_loot: bool = True

    @property
    def tally(self) -> str:
        return f"{sum(page.is_known for page in self.pages)} / {len(self.pages)}" if self.is_counted else ""


def tabs_of(session: Session) -> list[Tab]:
    tabs = [_declared(session, tab) for tab in session.interface.codex] or _by_section(session.ruleset)
    return [tab for tab in tabs if tab.pages]


def _declared(session: Session, tab: CodexTab) -> Tab:
    subjects: list[Kind | Status] = list(dict.fromkeys(filter(None, session.listing(tab.of))))
    pages = [
        Page(each)
        if session.holds(tab.known, each)
        else Page(each, False, tab.hides_names, session.text(tab.hint, each))
        for each in subjects
    ]
    return Tab(tab.name, pages, tab.known is not None, tab.shows_loot)


def _by_section(ruleset: Ruleset) -> list[Tab]:
    titles = {"enemies": tr("Enemies"), "items": tr("Items"), "buildings": tr("Buildings"), "allies": tr("Allies")}
    groups: dict[str, list[Page]] = {title: [] for title in titles.values()}
    for entry in ruleset.tree.of("kind"):
        kind = ruleset.kinds.get(entry.id)
        if kind and kind.sprite and kind is not ruleset.world:
            groups.setdefault(titles.get(entry.section, tr("Other things")), []).append(Page(kind))
    return [Tab(title, pages) for title, pages in groups.items()]
