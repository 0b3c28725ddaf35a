"""Finds the packs that were asked for and those they require, and puts them in load order."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from itertools import combinations
from pathlib import Path

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import Version

from rondel.diagnostics import Report, outside_packs, suggestion
from rondel.packs.nodes import Scalar
from rondel.packs.pack import Pack, read_pack
from rondel.shipped import shipped_packs
from rondel.version import VERSION

PackName = str | os.PathLike[str]


def find_pack(name: PackName, report: Report) -> Pack | None:
    """By a shipped id or a path. A folder here that has such an id's name wins only if it is a pack."""
    shipped, path = shipped_packs(), Path(name)
    if isinstance(name, str) and name in shipped and not (path / "pack.yaml").is_file():
        return read_pack(shipped[name], report)
    if os.path.lexists(path):  # unlike Path.exists, this takes an overlong name calmly
        return read_pack(path, report)
    message = f"There is no pack, folder or zip called '{os.fspath(name)}'."
    report.error("unknown-pack", outside_packs(os.fspath(name)), message, suggestion(path.name, shipped))
    return None


def load_order(asked: Sequence[Pack], report: Report) -> list[Pack]:
    """Each pack comes after those it depends on; otherwise the given order holds. Empty if they are of two games."""
    packs = _with_requirements(asked, report)
    for pack in packs.values():
        _check_versions(pack, packs, report)
    ordered: dict[str, Pack] = {}
    for pack in packs.values():
        _visit(pack, packs, ordered, [], report)
    return list(ordered.values()) if _is_one_game(packs, report) else []


def _is_one_game(packs: dict[str, Pack], report: Report) -> bool:
    """A game may be built on another. Two that are not would clash in hundreds of places."""
    games = [pack for pack in packs.values() if pack.is_game]
    for first, second in combinations(games, 2):
        if not (_builds_on(first, second.id, packs) or _builds_on(second, first.id, packs)):
            mod = next((pack for pack in packs.values() if second.id in pack.manifest.map("requires")), None)
            message = f"'{second.id}' is another game than '{first.id}'."
            place = second.manifest.entries["type"].place
            if mod:
                message = f"'{mod.id}' is for the game '{second.id}', and cannot be loaded with '{first.id}'."
                place = mod.manifest.map("requires").key_places[second.id]
            report.error("pack-conflict", place, message, "Name one game, and only its mods, in each command.")
            return False
    return True


def _builds_on(pack: Pack, other: str, packs: dict[str, Pack]) -> bool:
    reached = [pack.id]
    for name in reached:
        reached += [each for each in packs[name].dependencies if each in packs and each not in reached]
    return other in reached


def _needs(pack: Pack, *keys: str) -> Iterator[tuple[str, Scalar]]:
    for key in keys:
        yield from pack.manifest.map(key).scalar_entries()


def _with_requirements(asked: Sequence[Pack], report: Report) -> dict[str, Pack]:
    packs: dict[str, Pack] = {}
    for pack in asked:
        first = packs.setdefault(pack.id, pack)
        if first.files.location.resolve() != pack.files.location.resolve():
            other = ("the other one", first.manifest.entries["id"].place)
            message = f"Two packs have the id '{pack.id}'."
            report.error("duplicate-pack", pack.manifest.entries["id"].place, message, "Give each its own id.", other)
    shipped, queue = shipped_packs(), list(packs.values())
    for pack in queue:
        for name, _ in _needs(pack, "requires"):
            if name in packs:
                continue
            if name not in shipped:
                hint = f"Name its folder or zip in the same command. {suggestion(name, {**packs, **shipped})}"
                place = pack.manifest.map("requires").key_places[name]
                report.error("missing-pack", place, f"'{pack.id}' requires '{name}', which is not loaded.", hint)
            elif found := read_pack(shipped[name], report):
                packs[name] = found
                queue.append(found)
    return packs


def _allows(wanted: Scalar, version: Version, report: Report) -> bool | None:
    text = wanted.text.strip()
    try:
        return text == "*" or SpecifierSet(text).contains(version, prereleases=True)
    except InvalidSpecifier:
        hint = 'Write one such as ">=1.0", ">=1.0,<2" or "*", in quotes.'
        report.error("bad-version", wanted.place, f"'{text}' is not a range of versions.", hint)
        return None


def _check_versions(pack: Pack, packs: dict[str, Pack], report: Report) -> None:
    engine = pack.manifest.scalar("engine")
    if engine and _allows(engine, Version(VERSION), report) is False:
        report.error("wrong-version", engine.place, f"'{pack.id}' needs Rondel {engine.text}, and this is {VERSION}.")
    for name, wanted in _needs(pack, "requires", "optional"):
        if name in packs and _allows(wanted, packs[name].version, report) is False:
            message = f"'{pack.id}' needs '{name}' {wanted.text}, and version {packs[name].version} is loaded."
            report.error("wrong-version", wanted.place, message, "Use another version of one of them.")
    for name, refused in _needs(pack, "conflicts"):
        if name in packs and _allows(refused, packs[name].version, report):
            message = f"'{pack.id}' does not work together with '{name}' {packs[name].version}."
            report.error("pack-conflict", refused.place, message, "Load only one of them.")


def _visit(
    pack: Pack, packs: dict[str, Pack], ordered: dict[str, Pack], trail: list[tuple[str, Scalar]], report: Report
) -> None:
    if pack.id in ordered:
        return
    ids = [name for name, _ in trail]
    if pack.id in ids:
        cycle = trail[ids.index(pack.id) :]
        message = f"These packs depend on each other: {' -> '.join([*(name for name, _ in cycle), pack.id])}."
        related = [(f"'{name}' depends on the next", need.place) for name, need in cycle[1:]]
        report.error("dependency-cycle", cycle[0][1].place, message, "Remove one of the dependencies.", *related)
        return
    for name, need in _needs(pack, "requires", "optional"):
        if name in packs:
            _visit(packs[name], packs, ordered, [*trail, (pack.id, need)], report)
    ordered[pack.id] = pack
