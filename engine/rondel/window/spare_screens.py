"""A plain dialog for a choice that the packs have given no panel and no key, so that a game never waits unseen."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rondel.play.session import Session
from rondel.play.words import tr
from rondel.rules.model import Action
from rondel.rules.presentation.panels import ActionsPanel, Panel
from rondel.rules.presentation.screens import Screen
from rondel.runtime.ruleset import Ruleset


def spare_screens(ruleset: Ruleset) -> dict[str, Screen]:
    """By choice."""
    return {
        choice: Screen(choice, None, lambda _: tr("Choose"), (ActionsPanel(choice, "dialog", None, None, actions),))
        for choice, actions in ruleset.actions_by_choice.items()
    }


def can_answer(session: Session, screens: Sequence[Screen], choice: str) -> bool:
    """Whether a key, the clock or a panel of these screens takes any action of the choice."""
    interface = session.interface
    panels = (panel for screen in screens for panel in screen.panels if session.holds(panel.when))
    bound = {action.id for panel in panels for action in _actions_of(panel)}
    bound.update(text.partition(" ")[0] for key in interface.keys for text in key.actions)
    bound.update([interface.timer.action.id] if interface.timer else [])
    return any(action.id in bound for action in session.ruleset.actions_by_choice[choice])


def _actions_of(panel: Panel) -> Iterator[Action]:
    yield from getattr(panel, "actions", ())
    yield from (each.action for key in ("use", "drag") for each in getattr(panel, key, ()))
