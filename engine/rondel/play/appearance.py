"""How a thing is named and drawn at this moment, by its kind's looks."""

from __future__ import annotations

from typing import Any, NamedTuple

from rondel.play.session import Session
from rondel.play.words import tr
from rondel.rules.model import Function
from rondel.rules.presentation.looks import COLOUR
from rondel.rules.presentation.sprites import Colour, read_colour
from rondel.runtime.runtime import Runtime
from rondel.runtime.state import Thing
from rondel.source.text import one_line

_SMALLEST, _LARGEST = 0.5, 3


class ShownBadge(NamedTuple):
    sprite: str | None
    text: str
    tooltip: str


class Appearance(NamedTuple):
    name: str
    sprite: str | None
    colour: Colour | None = None
    caption: str = ""
    size: float = 1
    badges: tuple[ShownBadge, ...] = ()
    overlays: tuple[str, ...] = ()  # in the order of drawing


def appearance(session: Session, thing: Thing) -> Appearance:
    plain = Appearance(thing.kind.name, thing.kind.sprite)
    return session.ask(_by_looks, session, thing, otherwise=plain) if thing.kind.looks else plain


def colour_from(session: Session, formula: Function | None, *arguments: Any) -> Colour | None:
    """The colour that a formula gives, if it gives one."""
    text = session.text(formula, *arguments).strip()
    if COLOUR.fullmatch(text):
        return read_colour(text)
    if text:
        session.notice = tr("A formula gave '{text}', which is not a colour.", text=text)
    return None


def _by_looks(runtime: Runtime, session: Session, thing: Thing) -> Appearance:
    """Each formula is asked on its own, so that one which fails costs only its own part."""
    name, colour = runtime.name_of(thing), runtime.namer.colour(runtime, thing)
    looks = [look for look in thing.kind.looks if session.holds(look.when, thing)]
    sizes = (session.ask(look.size, thing, otherwise=None) for look in looks)
    badges = (
        ShownBadge(badge.sprite, one_line(session.text(badge.text, thing)), session.text(badge.tooltip, thing))
        for look in looks
        if (badge := look.badge)
    )
    return Appearance(
        name,
        next((look.sprite for look in looks if look.sprite), thing.kind.sprite),
        read_colour(colour) if colour else None,
        one_line(next(filter(None, (session.text(look.caption, thing) for look in looks)), "")),
        min(max(next((size for size in sizes if size is not None), 1), _SMALLEST), _LARGEST),
        tuple(badge for badge in badges if badge.sprite or badge.text),
        tuple(look.overlay for look in looks if look.overlay),
    )
