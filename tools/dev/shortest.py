"""Finds the fewest moves that win a level of the Dungeon in puzzle mode: python -m dev.shortest MAP...

It searches breadth first by playing the real rules, so it suits small levels with no enemies.
"""

from __future__ import annotations

import argparse
from collections import deque
from collections.abc import Hashable, Iterator

import rondel
from rondel.runtime import things
from rondel.runtime.board.steps import SIDES, end_of_step
from rondel.runtime.game import Game
from rondel.runtime.runtime import WON

Place = tuple[int, int]
_WALKED_OVER = ("switch", "wire", "player")


def _layout(game: Game) -> Hashable:
    """Where all but the player is. An opened door shows in its missing key."""
    others = (each for each in game.runtime.things.values() if each.kind.id not in ("wall", "player"))
    return frozenset(
        (each.kind.id if each.kind.id == "boulder" else each.id, str(each.cell), bool(each.statuses)) for each in others
    )


def _place(game: Game) -> Place:
    cell = game.runtime.player.cell
    assert cell
    return cell.x, cell.y


def _played(game: Game, place: Place, move: str) -> Game:
    after = game.copy(luck="")
    after.ask(things.move, after.runtime.player, after.runtime.grid.at(*place))
    after.act(move)
    return after


def _moves(game: Game, place: Place) -> Iterator[tuple[str, Game, Place]]:
    """A step that changes nothing but the player's place needs no copy of the game, which saves most of the time."""
    runtime = game.runtime
    here = runtime.grid.at(*place)
    assert here
    for way in SIDES:
        end = game.ask(end_of_step, runtime.player, here, way)
        if end and all(each.kind.id in _WALKED_OVER for each in end.things):
            yield way, game, (end.x, end.y)
        elif end:
            yield way, (after := _played(game, place, way)), _place(after)
    # A bomb that is not beside a switch or a wire would never go off.
    conductors = (each.cell for each in runtime.tag_index.on_boards("conductor"))
    is_wired = any(cell and abs(cell.x - here.x) + abs(cell.y - here.y) == 1 for cell in conductors)
    if is_wired and "use bomb" in game.actions():
        yield "use bomb", _played(game, place, "use bomb"), place


def shortest_win(start: Game) -> tuple[list[str] | None, int]:
    """Returns the moves, or None if there are none, and how many positions were seen."""
    frontier = deque([(start, _layout(start), _place(start), list[str]())])
    seen = {frontier[0][1:3]}
    while frontier:
        game, layout, place, moves = frontier.popleft()
        for move, after, end in _moves(game, place):
            if after.outcome == WON:
                return [*moves, move], len(seen)
            if (position := (layout if after is game else _layout(after), end)) not in seen:
                seen.add(position)
                frontier.append((after, *position, [*moves, move]))
    return None, len(seen)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="+")
    names, rules = parser.parse_args().maps, rondel.load("dungeon")
    for name in names:
        moves, positions = shortest_win(rules.new_game(map=name, mode="puzzle", seed=1))
        found = f"{len(moves)} moves: {', '.join(moves)}" if moves else "no solution"
        print(f"{name}, after {positions:,} positions, {found}", flush=True)


if __name__ == "__main__":
    main()
