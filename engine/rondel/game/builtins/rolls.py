from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rondel.errors import ScriptFault
from rondel.game.runtime import Runtime
from rondel.language.inlining import inlined
from rondel.language.operations import whole
from rondel.language.vocabulary import Library, Power
from rondel.rules.definitions import Kind, Loot

library = Library()


@library.declare("chance(odds: number) -> flag", Power.ROLLS)
@inlined
def chance(game: Runtime, roll_name: str, odds: float) -> bool:
    """True as often as the odds say: `chance(30%)`."""
    return game.dice.roll(roll_name) < odds


@library.declare("roll(span: range) -> number", Power.ROLLS)
def roll(game: Runtime, roll_name: str, span: range) -> int:
    """A whole number from a range, both ends included: `roll(1..6)`."""
    if not len(span):
        raise ScriptFault(f"There is no number in {span.start}..{span.stop - 1}.")
    return span[game.dice.below(roll_name, len(span))]


@library.declare("pick(items: list of T) -> T", Power.ROLLS)
def pick(game: Runtime, roll_name: str, items: Sequence[Any]) -> Any:
    """One item at even odds, or `none`."""
    return items[game.dice.below(roll_name, len(items))] if len(items) else None


@library.declare("sample(items: list of T, most: number) -> list of T", Power.ROLLS, scans=True)
def sample(game: Runtime, roll_name: str, items: Sequence[Any], most: float) -> list[Any]:
    """So many different items, or all of them if there are fewer, in random order."""
    rest = list(items)
    return [rest.pop(game.dice.below(roll_name, len(rest))) for _ in range(min(whole(most), len(rest)))]


@library.declare("draw(table: loot) -> list of kind", Power.ROLLS)
def draw(game: Runtime, table: Loot) -> list[Kind]:
    """What a loot table gives this time."""
    prizes = _prizes(game, table)
    if game.observer:
        game.observer.drew(table, prizes)
    return prizes


def _prizes(game: Runtime, table: Loot) -> list[Kind]:
    entries = game.walk(list(table.entries.items()))
    if not table.picks_one:
        return [kind for kind, odds in entries if game.dice.roll(table.id) < odds]
    entries = [(kind, weight) for kind, weight in entries if weight]
    left = game.dice.roll(table.id) * table.total
    for kind, weight in entries:
        left -= weight
        if left < 0:
            return [kind]
    return [kind for kind, _ in entries[-1:]]


@library.declare("odds(table: loot, prize: kind) -> number")
def stated_odds(table: Loot, prize: Kind) -> float:
    """The chance that one draw from a table gives this kind."""
    return table.odds().get(prize, 0)
