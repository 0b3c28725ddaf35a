"""What a stored state must be like under any rules. A hash shows accidents, but anyone can edit a file and its hash."""

from __future__ import annotations

from collections import Counter
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from rondel import limits
from rondel.runtime.runtime import PLAYING
from rondel.runtime.snapshot import Snapshot
from rondel.storage.files import Damage

_MOST_DICE = 10_000  # each costs a block of rolls to restore
_Count = Annotated[int, Meta(ge=0, lt=limits.NUMBER)]
_Number = Annotated[float, Meta(gt=-limits.NUMBER, lt=limits.NUMBER)]


class _Thing(Struct):
    id: int
    kind: str
    stats: dict[str, Any] | None = None
    statuses: list[tuple[str, _Number | None]] | None = None
    status_values: dict[str, dict[str, Any]] = {}  # by the position of the status
    containers: dict[str, list[int]] | None = None


class _Choice(Struct):
    name: str
    actor: int


class _Frame(Struct):
    procedure: str
    locals: dict[str, Any]
    step: str | None = None
    items: list[Any] | None = None
    repeats: _Count | None = None
    then: Annotated[list[_Frame], Meta(max_length=limits.QUEUED)] = []
    resumes: _Choice | None = None


class State(Struct):
    map: str
    seed: int
    outcome: Literal["playing", "won", "lost"]
    dice: Annotated[dict[str, _Count], Meta(max_length=_MOST_DICE)]
    forced_rolls: dict[str, list[Annotated[float, Meta(ge=0, le=1)]]]
    last_id: _Count
    player: int
    world: int
    things: Annotated[list[_Thing], Meta(max_length=limits.THINGS)]
    cells: list[tuple[str, int, int, list[int]]]
    stack: Annotated[list[_Frame], Meta(max_length=limits.PROCEDURE_DEPTH)]
    choice: _Choice | None = None
    verdict: Literal["", "won", "lost"] = ""


def check_consistency(state: Snapshot) -> None:
    """Checks what the types of `State` cannot say. Raises Damage."""
    _require(state["outcome"] == PLAYING or not state.get("choice"), "the game is over, and yet waits for a choice")
    ids = Counter(thing["id"] for thing in state["things"])
    for id_, times in ids.items():
        _require(times == 1, f"{times} things have the id {id_}")
        _require(0 < id_ <= state["last_id"], f"the id {id_} is not between 1 and state.last_id")
    held = [(id_, thing["id"]) for thing in state["things"] for id_ in held_by(thing)]
    placed = Counter([*(id_ for id_, _ in held), *(id_ for *_, here in state["cells"] for id_ in here)])
    actors = [state["choice"]["actor"]] if state.get("choice") else []
    for id_ in (state["player"], state["world"], *actors, *placed):
        _require(id_ in ids, f"it names the thing {id_}, which it does not hold")
        _require(placed[id_] <= 1, f"the thing {id_} is in {placed[id_]} places")
    holders = dict(held)
    for id_ in holders:
        outer: int | None = id_
        # Filled containers may be put into each other, so play can go somewhat deeper than the limit.
        for _ in range(limits.CONTAINER_DEPTH**2):
            if (outer := holders.get(outer or 0)) is None:
                break
        _require(outer is None, f"the thing {id_} is inside itself, or nested too deeply")


def held_by(thing: dict[str, Any]) -> list[int]:
    return [id_ for ids in (thing.get("containers") or {}).values() for id_ in ids]


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise Damage(otherwise)
