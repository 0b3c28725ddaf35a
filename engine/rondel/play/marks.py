"""Which cells the pack's marks fall on at this moment, and what they say there."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NamedTuple

from rondel.play.appearance import colour_from
from rondel.play.session import Session
from rondel.rules.presentation.marks import ALWAYS, Mark
from rondel.rules.presentation.sprites import Colour
from rondel.runtime.runtime import Runtime
from rondel.runtime.state import Cell, Thing
from rondel.source.text import one_line


class MarkedCell(NamedTuple):
    cell: Cell
    colour: Colour | None
    text: str
    tooltip: str


class ShownMark(NamedTuple):
    style: str
    sprite: str | None
    origin: Cell | None
    cells: tuple[MarkedCell, ...]


def standing_marks(session: Session) -> list[ShownMark]:
    """Those that are shown wherever the pointer is."""
    return session.ask(_standing, session, otherwise=list[ShownMark]())


def marks_about(session: Session, show: str, subjects: Iterable[tuple[Thing, Cell]]) -> list[ShownMark]:
    """Those with this `show`, for each pair of `it` and `cell`."""
    return session.ask(_about, session, show, tuple(subjects), otherwise=list[ShownMark]())


def _standing(runtime: Runtime, session: Session) -> list[ShownMark]:
    shown = []
    for mark in session.interface.marks:
        if mark.show == ALWAYS and mark.each:
            placed = ((thing, _cell_of(runtime, thing)) for thing in session.listing(mark.each))
            shown += [_shown(session, mark, thing, cell) for thing, cell in placed if cell]
        elif mark.show == ALWAYS:
            shown.append(_shown(session, mark))
    return [each for each in shown if each.cells]


def _about(_game: Runtime, session: Session, show: str, subjects: tuple[tuple[Thing, Cell], ...]) -> list[ShownMark]:
    shown = (_shown(session, mark, *each) for mark in session.interface.marks if mark.show == show for each in subjects)
    return [each for each in shown if each.cells]


def _shown(session: Session, mark: Mark, *subject: Any) -> ShownMark:
    """Each formula is asked on its own, so that one which fails costs only its own part."""
    origin = subject[1] if subject else None
    places: Iterable[Cell | Thing | None] = ()
    if session.holds(mark.when, *subject):
        places = session.listing(mark.cells, *subject) if mark.cells else [origin]
    cells = dict.fromkeys(filter(None, (_cell_of(session.runtime, place) for place in places)))
    marked = (
        MarkedCell(
            cell,
            colour_from(session, mark.colour, *subject, cell),
            one_line(session.text(mark.text, *subject, cell)),
            session.text(mark.tooltip, *subject, cell),
        )
        for cell in cells
    )
    return ShownMark(mark.style, mark.sprite, origin, tuple(marked))


def _cell_of(runtime: Runtime, place: Cell | Thing | None) -> Cell | None:
    """Its cell, if that is on the player's board."""
    cell = place.position if isinstance(place, Thing) else place
    return cell if cell and cell.grid is runtime.grid else None
