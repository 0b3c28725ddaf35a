"""Warns where two mods that know nothing of each other write one value, and one of them loses by it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from rondel.diagnostics import Place, Report
from rondel.packs.definitions import Definitions
from rondel.packs.history import Write, writes_to
from rondel.packs.merge import is_optional, merge_at, removes_all
from rondel.packs.nodes import KeyPath, Node, Scalar, descend
from rondel.packs.pack import Pack

_ON_LISTS = ("append", "insert", "remove")
_LONGEST_VALUE = 30


class _Clash(NamedTuple):
    entry: KeyPath  # its section and id
    loser: Write
    winner: Write
    result: Node | None  # the whole entry in the end

    @property
    def below(self) -> KeyPath:
        return max(self.loser.path, self.winner.path, key=len)


def report_conflicts(definitions: Definitions, packs: Sequence[Pack], report: Report) -> None:
    """One warning for two lines that clash, however many values a selector or inheritance carries them to."""
    strangers = _strangers(packs)
    if not strangers:
        return
    found: dict[frozenset[Place], list[_Clash]] = {}
    for section, name in _contested(definitions):
        writes = _without_repeats(writes_to(definitions, section, name))
        for first, second in _meetings(writes):
            if (first.pack, second.pack) in strangers and _clash(first, second):
                clash = _Clash((section, name), first, second, writes[-1].after)
                found.setdefault(frozenset((first.place, second.place)), []).append(clash)
    for clashes in found.values():
        _warn(clashes, {pack.id: pack for pack in packs}, report)


def _strangers(packs: Sequence[Pack]) -> set[tuple[str, str]]:
    """The pairs of mods of which neither depends on the other, even through a third. `packs` is in load order."""
    below: dict[str, set[str]] = {}
    for pack in packs:
        below[pack.id] = {pack.id}.union(*(below.get(name, ()) for name in pack.dependencies))
    mods = [pack.id for pack in packs if not pack.is_game]
    return {(one, other) for one in mods for other in mods if one not in below[other] and other not in below[one]}


def _contested(definitions: Definitions) -> Iterator[tuple[str, str]]:
    """The entries that patches of several packs reach."""
    for section, entries in definitions.sections.items():
        for name, definition in definitions.ever_defined(section).items():
            ancestors = definitions.ancestors(section, name) if name in entries else []
            chain = [definition, *(entries[ancestor] for ancestor in ancestors)]
            if len({layer.place.source.pack for link in chain for layer in link.layers}) > 1:
                yield section, name


def _without_repeats(writes: list[Write]) -> list[Write]:
    """A selector that wrote to both an entry and its ancestor counts where it wrote last."""
    last = {(write.place, write.path): write for write in writes}
    return [write for write in writes if last[write.place, write.path] is write]


def _meetings(writes: list[Write]) -> Iterator[tuple[Write, Write]]:
    """Patches to one value, the earlier first. One that is overwritten meets only what overwrites it last."""
    for index, first in enumerate(writes):
        if first.is_patch:
            later = [write for write in writes[index + 1 :] if write.covers(first.path) or first.covers(write.path)]
            erasers = [write for write in later if write.replaces and write.covers(first.path)]
            if all(write.is_patch for write in erasers):
                yield from ((first, second) for second in erasers[-1:] or later if second.is_patch)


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
