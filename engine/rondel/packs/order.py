"""Finds the packs that were asked for and those they require, and puts them in load order."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from pathlib import Path

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import Version

from rondel.packs.graph import Graph, postorder, strong_components
from rondel.packs.pack import Pack, read_pack
from rondel.shipped import shipped_packs
from rondel.source.nodes import Scalar
from rondel.source.report import Report
from rondel.source.spans import Place, outside_packs
from rondel.source.spelling import suggestion
from rondel.version import RELEASES, VERSION

PackName = str | os.PathLike[str]


def find_pack(name: PackName, report: Report) -> Pack | None:
    """Finds a pack by shipped id or by path. A local folder shadows a shipped id only if it has a pack.yaml."""
    shipped, path = shipped_packs(), Path(name)
    if isinstance(name, str) and name in shipped and not (path / "pack.yaml").is_file():
        return read_pack(shipped[name], report)
    if os.path.lexists(path):  # unlike Path.exists, this does not raise on an overlong name
        return read_pack(path, report)
    message = f"There is no pack, folder or zip called '{os.fspath(name)}'."
    report.error("unknown-pack", outside_packs(os.fspath(name)), message, suggestion(path.name, shipped))
    return None


def load_order(asked: Sequence[Pack], report: Report) -> list[Pack]:
    """Each pack comes after those it depends on; otherwise the given order holds. Empty if they are of two games."""
    packs = _with_requirements(asked, report)
    served = {name: _served_by(pack) for name, pack in packs.items()}
    for pack in packs.values():
        _check_versions(pack, packs, served, report)
    required = {name: [each for each, _ in _needs(pack, "requires") if each in packs] for name, pack in packs.items()}
    for group in strong_components(required):
        _report_cycle(group, required, packs, report)
    ordered = postorder(packs, _without_optional_cycles(dependency_graph(list(packs.values())), required))
    return [packs[name] for name in ordered] if _is_one_game(packs, report) else []


def dependency_graph(packs: Sequence[Pack]) -> Graph:
    """For each pack, those among them that it lists under `requires` or `optional`."""
    loaded = {pack.id for pack in packs}
    return {pack.id: [name for name in pack.dependencies if name in loaded] for pack in packs}


def _without_optional_cycles(graph: Graph, required: Graph) -> Graph:
    """Returns the graph with cycles of optional dependencies broken. Packs in such a cycle keep the given order."""
    result: dict[str, list[str]] = {}
    for group in strong_components(graph):
        members = set(group)
        result |= {name: [each for each in graph[name] if each not in members] for name in group}
        binding = {name: [each for each in required[name] if each in members] for name in group}
        for earlier, later in pairwise(postorder(group, binding)):
            result[later].append(earlier)
    return result


def _report_cycle(group: list[str], required: Graph, packs: dict[str, Pack], report: Report) -> None:
    """Reports a dependency cycle in a strongly connected group, if any. A single pack has one if it requires itself."""
    members, name = set(group), group[0]
    trail: dict[str, Place] = {}
    while name not in trail:
        following = next((each for each in required[name] if each in members), None)
        if following is None:
            return
        trail[name] = packs[name].manifest.map("requires").entries[following].place
        name = following
    cycle = list(trail)[list(trail).index(name) :]
    message = f"These packs depend on each other: {' -> '.join([*cycle, name])}."
    related = [(f"'{each}' depends on the next", trail[each]) for each in cycle[1:]]
    hint = "Remove one of the dependencies, or move it under 'optional'."
    report.error("dependency-cycle", trail[name], message, hint, *related)


def _is_one_game(packs: dict[str, Pack], report: Report) -> bool:
    """Returns False, and reports an error, if two games are loaded and neither is built on the other."""
    games = [pack for pack in packs.values() if pack.is_game]
    graph = dependency_graph(list(packs.values()))
    below = {game.id: postorder([game.id], graph) for game in games}
    for first, second in combinations(games, 2):
        if second.id not in below[first.id] and first.id not in below[second.id]:
            mod = next((pack for pack in packs.values() if second.id in pack.manifest.map("requires")), None)
            message = f"'{second.id}' is another game than '{first.id}'."
            place = second.manifest.entries["type"].place
            if mod:
                message = f"'{mod.id}' is for the game '{second.id}', and cannot be loaded with '{first.id}'."
                place = mod.manifest.map("requires").key_places[second.id]
            report.error("pack-conflict", place, message, "Name one game, and only its mods, in each command.")
            return False
    return True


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


def _admitted(wanted: Scalar, versions: list[Version], report: Report) -> list[Version] | None:
    """Returns the versions in the range `wanted`. Reports an error and returns None if the range is invalid."""
    text = wanted.text.strip()
    try:
        return versions if text == "*" else list(SpecifierSet(text).filter(versions, prereleases=True))
    except InvalidSpecifier:
        hint = 'Write one such as ">=1.0", ">=1.0,<2" or "*", in quotes.'
        report.error("bad-version", wanted.place, f"'{text}' is not a range of versions.", hint)
        return None


def _releases_up_to(version: Version) -> list[Version]:
    """A release keeps the ids and paths of those before it, so it serves any mod that was written for one of them."""
    releases = [Version(each) for each in RELEASES]
    return [each for each in releases if each <= version] if version in releases else [version]


def _served_by(pack: Pack) -> list[Version]:
    return _releases_up_to(pack.version) if pack.id in shipped_packs() else [pack.version]


def in_conflict(first: Pack, second: Pack) -> bool:
    """Whether either refuses to load beside the other."""
    return any(
        name == other.id and _admitted(refused, _served_by(other), Report()) == _served_by(other)
        for pack, other in ((first, second), (second, first))
        for name, refused in _needs(pack, "conflicts")
    )


def _check_versions(pack: Pack, packs: dict[str, Pack], served: dict[str, list[Version]], report: Report) -> None:
    engine = pack.manifest.scalar("engine")
    if engine and _admitted(engine, _releases_up_to(Version(VERSION)), report) == []:
        report.error("wrong-version", engine.place, f"'{pack.id}' needs Rondel {engine.text}, and this is {VERSION}.")
    for name, wanted in _needs(pack, "requires", "optional"):
        if name in packs and _admitted(wanted, served[name], report) == []:
            message = f"'{pack.id}' needs '{name}' {wanted.text}, and version {packs[name].version} is loaded."
            report.error("wrong-version", wanted.place, message, "Use another version of one of them.")
    for name, refused in _needs(pack, "conflicts"):
        if name in packs and packs[name].version in (hit := _admitted(refused, served[name], report) or []):
            message = f"'{pack.id}' does not work together with '{name}' {packs[name].version}."
            # If it loaded beside an earlier release, an upgrade must not stop it.
            tell = report.error if hit == served[name] else report.warning
            tell("pack-conflict", refused.place, message, "Load only one of them.")
