"""Follows the ids that gain or lose their pack's name as other packs come and go."""

from __future__ import annotations

from collections.abc import Mapping

from rondel.packs.claims import defined_by
from rondel.packs.names import Key, Names, prefix_of
from rondel.packs.pack import Pack


def moved_between(old: Names, new: Names) -> dict[str, list[str]]:
    """Like `moved_ids`, where the earlier rules are still loaded."""
    now, moved = {(pack, key): id_ for pack, key, id_ in new.owned()}, dict[str, list[str]]()
    for pack, key, was in old.owned():
        if now.get((pack, key), was) != was:
            moved.setdefault(was, []).append(now[pack, key])
    return moved


def moved_ids(names: Names, earlier: Mapping[str, Pack | None]) -> dict[str, list[str]]:
    """Returns what each stored id may be now, best first.

    `earlier` has the packs that the game was played with, as they were. None stands for one that was not kept.
    """
    moved: dict[str, list[str]] = {}
    defined = {id_: defined_by(pack) for id_, pack in earlier.items() if pack and names.clashes}
    heirs: dict[Key, list[str]] = {}
    for pack, key, now in names.owned():
        moved.setdefault(qualified := f"{prefix_of(pack)}.{key[1]}", [qualified]).append(now)
        if key in names.clashes and pack in earlier and key in defined.get(pack, [key]):
            heirs.setdefault(key, []).append(now)
    for (_, id_), ids in heirs.items():
        if id_ not in ids:  # or else it was, and still is, the id of the pack that keeps it bare
            moved.setdefault(id_, []).extend(ids)
    return moved
