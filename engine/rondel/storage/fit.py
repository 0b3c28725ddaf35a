"""Whether a game can go on under changed rules, beyond having all of its ids."""

from __future__ import annotations

import random
from collections import Counter

from rondel.errors import IllegalAction, ScriptError
from rondel.rules.model import GameMap, Goal
from rondel.runtime.game import Game
from rondel.runtime.ruleset import Ruleset
from rondel.runtime.runtime import PLAYING
from rondel.runtime.state import Grid
from rondel.storage.changes import Changes, Unplayable, current_id

_ACTIONS_TRIED = 40
_FAILURES_IN_A_ROW = 20


def compare_maps(game: Game, old_rules: Ruleset, old_map: GameMap, changes: Changes) -> None:
    """Checks a save against a map whose path or goal may have changed. Notes a loss, or raises Unplayable."""
    runtime = game.runtime
    boards, added = {board.id: board for board in runtime.grids}, Counter[str]()
    for old in (old_map, *old_map.boards):
        if new := boards.get(current_id(old.id, boards, changes.renames)):
            if _path(Grid(old, runtime.seed)) != _path(runtime.grids[new]):
                raise Unplayable(f"The path of the map '{new.name}' has been redrawn.")
            before = Counter(
                current_id(each.kind.id, runtime.ruleset.kinds, changes.renames) for each in old.placements
            )
            added += Counter(each.kind.id for each in new.placements) - before
    lacking = ", ".join(f"'{kind}'" for kind in added)
    was, now = _leaves(old_map.goal, old_rules), _leaves(runtime.map.goal, runtime.ruleset)
    if added and was != now:
        raise Unplayable(
            f"The map '{runtime.map.name}' has a new goal and new things, which this game lacks: {lacking}."
        )
    if [leaf[0] for leaf in was] != [leaf[0] for leaf in now]:
        changes.lose(f"the goal that it was played for, as the map '{runtime.map.name}' has another")
    elif added:
        changes.differences[f"The map now starts with more things, which this game lacks: {lacking}."] = 1


def has_new_path(game: Game, before: Game) -> bool:
    return list(map(_path, game.runtime.grids.values())) != list(map(_path, before.runtime.grids.values()))


def _path(grid: Grid) -> list[tuple[int, int]]:
    return [(cell.x, cell.y) for cell in grid.path]


def _leaves(goal: Goal | None, ruleset: Ruleset) -> list[tuple[str, float, str, str]]:
    """Each part of a goal: its id and amount, and how it is measured."""
    if goal is None:
        return []
    written = ruleset.tree.root.map("goals").map(goal.id)
    leaves = [(goal.id, goal.amount, written.text("progress"), written.text("target"))]
    return sorted(leaves + [leaf for part in goal.parts for leaf in _leaves(part, ruleset)])


def try_ahead(game: Game) -> None:
    """Plays a little way on a copy, and raises Unplayable if the game gets stuck."""
    copy, dice = Game.restored(game.runtime.ruleset, game.state()), random.Random(0)
    timer = copy.runtime.ruleset.interface.timer
    for _ in range(_ACTIONS_TRIED):
        if copy.outcome != PLAYING:
            return
        try:
            offered = copy.actions()
            dice.shuffle(offered)
            _take_one(copy, [timer.action.id] if timer and timer.action.id in offered else offered)
        except ScriptError as error:
            fault = error.diagnostics[0]
            raise Unplayable(f"The game would get stuck. {fault.place}: {fault.message}") from None


def _take_one(game: Game, actions: list[str]) -> None:
    failure = None
    for action in actions[:_FAILURES_IN_A_ROW]:
        try:
            return game.act(action)
        except ScriptError as error:
            failure = error
        except IllegalAction:
            continue
    if failure:
        raise failure
    raise Unplayable("The game would come to a choice at which nothing can be chosen.")
