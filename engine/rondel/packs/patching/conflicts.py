"""Warns when two independent mods patch the same value and one overrides the other."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from rondel import limits
from rondel.packs.graph import postorder
from rondel.packs.order import dependency_graph
from rondel.packs.pack import Pack
from rondel.packs.patching.definitions import Definitions
from rondel.packs.patching.history import History, Write
from rondel.packs.patching.merge import is_optional, merge_at, removes_all
from rondel.source.nodes import KeyPath, Node, Scalar, descend
from rondel.source.report import Report
from rondel.source.spans import Place

_ON_LISTS = ("append", "insert", "remove")
_IN_ANY_ORDER = ("add", "multiply", "append", "remove")
_LONGEST_VALUE = 30
_STEPS_TO_COMPARE = 20


class _Clash(NamedTuple):
    entry: KeyPath  # its section and id
    loser: Write
    winner: Write
    result: Node | None  # the whole entry in the end

    @property
    def below(self) -> KeyPath:
        return max(self.loser.path, self.winner.path, key=len)


class _Group(NamedTuple):
    """A group of patches to one path, which can be ruled out as conflicts without comparing each one."""

    operator: str
    settled_in: str  # the entry on which their results were laid in their place, if they were

    def agrees_with(self, first: Write) -> bool:
        undoes_nothing = self.settled_in in ("", first.owner) or self.settled_in in first.layer.selected
        return self.operator == first.operator and self.operator in _IN_ANY_ORDER and undoes_nothing


def report_conflicts(definitions: Definitions, packs: Sequence[Pack], report: Report) -> None:
    """One warning for two lines that clash, however many values a selector or inheritance carries them to."""
    if sum(not pack.is_game for pack in packs) < 2:
        return
    search, by_id = _Search(packs), {pack.id: pack for pack in packs}
    stop = search.run(definitions)
    for clashes in search.found.values():
        _warn(clashes, by_id, report)
    if stop:
        message = "So many patches meet that the search for conflicts between mods stops here."
        report.warning("limit", stop, message, "The mods still load. Validate fewer of them together to see the rest.")


class _Search:
    """Any two patches may clash, so the pairs can far outnumber the patches, and are counted against a limit."""

    def __init__(self, packs: Sequence[Pack]) -> None:
        graph = dependency_graph(packs)
        self.found: dict[frozenset[Place], list[_Clash]] = {}
        self._mods = {pack.id for pack in packs if not pack.is_game}
        self._below = cache(lambda name: set(postorder([name], graph)))

    def run(self, definitions: Definitions) -> Place | None:
        """Collects conflicts in `found`. Returns the place where a limit stopped the search, or None."""
        history, steps = History(definitions), 0
        for section, name in _contested(definitions):
            writes = _without_repeats(history.writes_to(section, name))
            steps += len(writes)
            for first, second in _meetings(writes):
                strangers = self._are_strangers(first.pack, second.pack)
                steps += _STEPS_TO_COMPARE if strangers else 1
                if strangers and _clash(first, second):
                    pair = frozenset((first.place, second.place))
                    if pair not in self.found and len(self.found) == limits.CONFLICTS:
                        return second.place
                    self.found.setdefault(pair, []).append(_Clash((section, name), first, second, writes[-1].after))
                if steps > limits.CONFLICT_STEPS:
                    return second.place
            if steps > limits.CONFLICT_STEPS:
                return writes[-1].place
        return None

    def _are_strangers(self, one: str, other: str) -> bool:
        """Whether both are mods and neither depends on the other, directly or indirectly."""
        return {one, other} <= self._mods and one not in self._below(other) and other not in self._below(one)


def _contested(definitions: Definitions) -> Iterator[tuple[str, str]]:
    """Yields the section and id of each entry that several packs patch, directly or through an ancestor."""
    for section, entries in definitions.sections.items():
        every = definitions.ever_defined(section)
        patchers = {name: {layer.place.source.pack for layer in each.layers} for name, each in every.items()}
        for name in every if len(set().union(*patchers.values())) > 1 else ():
            ancestors = definitions.ancestors(section, name) if name in entries else []
            if len(patchers[name].union(*(patchers[ancestor] for ancestor in ancestors))) > 1:
                yield section, name


def _without_repeats(writes: list[Write]) -> list[Write]:
    """Keeps only the last write of a selector patch that hit both an entry and its ancestor."""
    last = {(write.place, write.path): write for write in writes}
    return [write for write in writes if last[write.place, write.path] is write]


def _meetings(writes: list[Write]) -> Iterator[tuple[Write, Write]]:
    """Yields pairs of patches to one value, earlier first. An overwritten one pairs only with its last overwriter."""
    erasers: dict[KeyPath, int] = {}  # the last write that replaces each path
    defined: dict[KeyPath, int] = {}  # the last of those that is no patch
    at: dict[KeyPath, dict[_Group, list[int]]] = {}
    inside: dict[KeyPath, list[int]] = {}
    for index, write in enumerate(writes):
        if write.replaces:
            erasers[write.path] = index
            if not write.is_patch:
                defined[write.path] = index
        if write.is_patch:
            group = _Group("" if write.replaces else write.operator, write.owner if write.layer.written else "")
            at.setdefault(write.path, {}).setdefault(group, []).append(index)
            for length in range(len(write.path)):
                inside.setdefault(write.path[:length], []).append(index)
    for index, first in enumerate(writes):
        if not first.is_patch:
            continue
        covering = [first.path[:length] for length in range(len(first.path) + 1)]
        if any(defined.get(path, 0) > index for path in covering):
            continue
        if (eraser := max(erasers.get(path, 0) for path in covering)) > index:
            yield first, writes[eraser]
            continue
        lists = [inside.get(first.path, [])]
        lists += [each for path in covering[:-1] for each in at.get(path, {}).values()]
        lists += [each for group, each in at[first.path].items() if not group.agrees_with(first)]
        for later in sorted(later for each in lists for later in each[bisect_right(each, index) :]):
            yield first, writes[later]


def _clash(first: Write, second: Write) -> bool:
    if removes_all(second.node) and second.covers(first.path):
        takes_what_is_there = first.layer.selected or is_optional(first.node)
        return not (takes_what_is_there or removes_all(first.node))
    if first.owner != second.owner and second.owner not in first.layer.selected:
        # An entry's own patch follows its ancestor's in any load order, so it clashes only by undoing that.
        undoes = second.replaces or second.layer.written is not None
        path = max(first.path, second.path, key=len)
        inherited, own = _value(first.after, path), _value(second.after, path)
        return undoes and inherited != _value(first.before, path) and inherited != own
    if first.operator == second.operator and first.operator in ("add", "multiply", "remove"):
        return False
    path = min(first.path, second.path, key=len)
    outcomes = [_value(_applied(first.before, *order), path) for order in ((first, second), (second, first))]
    if first.operator in _ON_LISTS and second.operator in _ON_LISTS:
        outcomes = [sorted(map(str, each)) if isinstance(each, list) else each for each in outcomes]
    return bool(outcomes[0] != outcomes[1])


def _applied(entry: Node | None, *writes: Write) -> Node | None:
    for write in writes:
        entry = merge_at(entry, write.path, write.node, write.place, Report())
    return entry


def _value(entry: Node | None, path: KeyPath) -> Any:
    node = descend(entry, path)
    return node and node.plain()


def _warn(clashes: list[_Clash], packs: dict[str, Pack], report: Report) -> None:
    clash = clashes[0]
    loser, winner = packs[clash.loser.pack], packs[clash.winner.pack]
    lost, won = (f"'{pack.name if loser.name != winner.name else pack.id}'" for pack in (loser, winner))
    others = len({(each.entry, each.below) for each in clashes}) - 1
    more = f" (and {others} more value{'s' * (others > 1)})" if others else ""
    if clash.winner.owner == clash.loser.owner or clash.winner.owner in clash.loser.layer.selected:
        why = "it loads later"
        hint = "" if removes_all(clash.winner.node) else f"To have {lost} win, load it after {won}. "
    else:
        why = f"it changes {clash.winner.owner} itself, which only inherits from {clash.loser.owner}"
        hint = ""
    path = ".".join((*clash.entry, *clash.below))
    message = f"The mods {lost} and {won} both change {path}{more}. {won} wins because {why}{_outcome(clash, lost)}."
    hint += f"If this is meant, list {loser.id} under 'optional' in the pack.yaml of {winner.id}."
    report.warning("write-conflict", clash.winner.place, message, hint, (f"{lost} changes it here", clash.loser.place))


def _outcome(clash: _Clash, lost: str) -> str:
    node = descend(clash.result, clash.below)
    if node is None:
        return ", so it is removed"
    on_top = "" if clash.winner.replaces else f", so its change is made on top of that of {lost}"
    short = isinstance(node, Scalar) and len(node.text) <= _LONGEST_VALUE
    return f"{on_top}: the value is {node.text.strip()}" if short and isinstance(node, Scalar) else on_top
