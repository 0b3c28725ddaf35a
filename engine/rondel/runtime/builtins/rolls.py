from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rondel.errors import ScriptFault
from rondel.language.operations import whole
from rondel.language.signatures import Purity
from rondel.packs.names import unqualified
from rondel.rules.model import Kind, Loot
from rondel.runtime.builtins.library import Library
from rondel.runtime.listeners import detach
from rondel.runtime.runtime import Runtime
from rondel.runtime.state import Container
from rondel.runtime.things import note_contents

library = Library()
_BLOCK = 4096
_WORK_PER_DRAW = 48  # a draw is charged like copying this many items


@library.declare("chance(odds: chance) -> flag", Purity.ROLLS, aliases="maybe probability")
def chance(runtime: Runtime, roll_name: str, odds: float) -> bool:
    """True as often as the odds say: `chance(30%)`."""
    return runtime.dice.roll(roll_name) < odds


@library.declare("roll(span: range) -> number", Purity.ROLLS, aliases="random rand randint dice")
def roll(runtime: Runtime, roll_name: str, span: range) -> int:
    """A whole number from a range, both ends included: `roll(1..6)`."""
    if not (count := len(span)):
        raise ScriptFault(f"There is no number in {span.start}..{span.stop - 1}.")
    return span[runtime.dice.below(roll_name, count)]


@library.declare("pick(items: list of T) -> T", Purity.ROLLS, aliases="choose choice")
def pick(runtime: Runtime, roll_name: str, items: Sequence[Any]) -> Any:
    """One item at even odds, or `none`."""
    return items[runtime.dice.below(roll_name, len(items))] if len(items) else None


@library.declare("sample(items: list of T, most: number) -> list of T", Purity.ROLLS, scans=True)
def sample(runtime: Runtime, roll_name: str, items: Sequence[Any], most: float) -> list[Any]:
    """So many different items, or all of them if there are fewer, in random order."""
    total = len(items)
    wanted = min(whole(most), total)
    rest: list[Any] | _Blocks
    if total > _BLOCK:
        runtime.spend_on_bulk(wanted * _WORK_PER_DRAW)
        rest = _Blocks(items)
    else:
        rest = list(items)
    return [rest.pop(runtime.dice.below(roll_name, total - drawn)) for drawn in range(wanted)]


@library.declare("shuffled(items: list of T) -> list of T", Purity.ROLLS, scans=True, yields=True)
def shuffled(runtime: Runtime, roll_name: str, items: Sequence[Any]) -> list[Any]:
    """The items in random order."""
    return sample(runtime, roll_name, items, len(items))


@library.declare("shuffle(container: container)", Purity.WRITES, yields=True)
def shuffle(runtime: Runtime, roll_name: str, container: Container) -> None:
    """Puts what is in a container in random order. For a list, use `shuffled`."""
    container.things = tuple(shuffled(runtime, roll_name, runtime.walk(container.things)))
    note_contents(runtime, container)
    detach(container.holder)


class _Blocks:
    """A long list that is quick to pop from anywhere.

    Swapping with the last item would be simpler, but a seed must keep drawing the same items.
    """

    def __init__(self, items: Sequence[Any]) -> None:
        self._blocks = [list(items[start : start + _BLOCK]) for start in range(0, len(items), _BLOCK)]
        self._depth = (len(self._blocks) - 1).bit_length()
        # A binary tree over the blocks, laid out as a heap, of how many items lie below each node.
        self._sizes = sizes = [0] * (2 << self._depth)
        for node, block in enumerate(self._blocks, 1 << self._depth):
            sizes[node] = len(block)
        for node in reversed(range(1, 1 << self._depth)):
            sizes[node] = sizes[2 * node] + sizes[2 * node + 1]

    def pop(self, index: int) -> Any:
        sizes, node = self._sizes, 1
        for _ in range(self._depth):
            node *= 2
            if index >= sizes[node]:
                index -= sizes[node]
                node += 1
            sizes[node] -= 1
        return self._blocks[node - (1 << self._depth)].pop(index)


@library.declare("draw(table: loot) -> list of kind", Purity.ROLLS)
def draw(runtime: Runtime, table: Loot) -> list[Kind]:
    """What a loot table gives this time."""
    prizes = _prizes(runtime, table)
    if runtime.observer:
        runtime.observer.drew(table, prizes)
    return prizes


def _prizes(runtime: Runtime, table: Loot) -> list[Kind]:
    entries = runtime.walk(list(table.entries.items()))
    name = unqualified(table.id)
    if not table.picks_one:
        return [kind for kind, odds in entries if runtime.dice.roll(name) < odds]
    entries = [(kind, weight) for kind, weight in entries if weight]
    left = runtime.dice.roll(name) * table.total
    for kind, weight in entries:
        left -= weight
        if left < 0:
            return [kind]
    return [kind for kind, _ in entries[-1:]]


@library.declare("odds(table: loot, prize: kind) -> number")
def stated_odds(table: Loot, prize: Kind) -> float:
    """The chance that one draw from a table gives this kind."""
    return table.odds().get(prize, 0)
