"""Walks the graph of packs' dependencies. Nothing here recurses, since a chain of mods may be of any length."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

Graph = Mapping[str, Sequence[str]]


def postorder(roots: Iterable[str], graph: Graph, seen: set[str] | None = None) -> list[str]:
    """Returns the nodes reachable from `roots`, dependencies first. Skips those in `seen`, and adds to it."""
    seen = set() if seen is None else seen
    finished: list[str] = []
    stack = [("", iter(roots))]
    while stack:
        name = next((each for each in stack[-1][1] if each not in seen), None)
        if name is None:
            finished.append(stack.pop()[0])
        else:
            seen.add(name)
            stack.append((name, iter(graph[name])))
    return finished[:-1]


def strong_components(graph: Graph) -> list[list[str]]:
    """The groups whose members all reach each other, by Kosaraju's algorithm. Members keep the graph's order."""
    backwards: dict[str, list[str]] = {name: [] for name in graph}
    for name, targets in graph.items():
        for target in targets:
            backwards[target].append(name)
    position, seen = {name: index for index, name in enumerate(graph)}, set[str]()
    groups = (postorder([name], backwards, seen) for name in reversed(postorder(graph, graph)))
    return [sorted(group, key=position.__getitem__) for group in groups if group]
