"""Which definition a name means, by the pack in which it is written.

An id that unrelated packs both define becomes `PACK.ID` in the rules. Every other id stays as it is written.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from rondel.packs.pack import Pack
from rondel.source.fixes import Fix
from rondel.source.report import Report
from rondel.source.spans import Place, Source

Key = tuple[str, str]  # a namespace and an id
# The id of a kind, status or action is also a tag, and that of an enum stat is also a type.
_DEFINED_AS = {"tag": ("kind", "status", "action"), "type": ("stat",)}
_QUALIFIED = re.compile(r"[a-z_][a-z0-9_]*\.([a-z_][a-z0-9_]*)")


class Claim(NamedTuple):
    """One definition of an id."""

    namespace: str
    id: str
    source: Source
    yields: bool


def prefix_of(pack: str) -> str:
    """Returns a pack's id as a script can spell it."""
    return "_" * pack[:1].isdigit() + pack.replace("-", "_")


def unqualified(id_: str) -> str:
    match = _QUALIFIED.fullmatch(id_)
    return match[1] if match else id_


def name_from(id_: str) -> str:
    """Returns the name that players see for a definition that gives none."""
    return unqualified(id_).replace("_", " ").capitalize()


def report_ambiguous(name: str, ids: Sequence[str], place: Place, report: Report) -> None:
    hint = Fix.of(f"Say which: {' or '.join(ids)}.", name, *ids)
    report.error("ambiguous-name", place, f"More than one pack defines '{name}'.", hint)


class Names:
    def __init__(
        self,
        packs: Sequence[Pack],
        claims: Iterable[Claim],
        visible: Mapping[Source, frozenset[str]],
        predates: Callable[[Claim, str], bool],
    ) -> None:
        """`claims` are in load order. `predates` tells whether a claim is older than another pack's use of its id."""
        self._packs, self._visible = {pack.id: pack for pack in packs}, visible
        self._by_prefix = {prefix_of(pack.id): pack.id for pack in packs}
        self._claims: dict[Key, list[Claim]] = {}
        for claim in claims:
            self._claims.setdefault(claim[:2], []).append(claim)
        self.clashes: dict[Key, dict[str, str]] = {}  # each defining pack's id for it in the rules
        self._shadowed: set[tuple[Key, str, str]] = set()  # with the older pack, and the one whose id it hides
        for key, rivals in self._claims.items():
            if key[0] == "value":  # which may not share its id with a stat or a function
                keys = [key, ("stat", key[1]), ("function", key[1])]
                self._settle(keys, [each for other in keys for each in self._claims.get(other, ())], predates)
            elif len(rivals) > 1 and key not in self.clashes:
                self._settle([key], rivals, predates)

    def _settle(self, keys: list[Key], claims: list[Claim], predates: Callable[[Claim, str], bool]) -> None:
        order = list(self._packs)
        firm = sorted((each for each in claims if not each.yields), key=lambda each: order.index(each.source.pack))
        owners: dict[str, str] = {}  # a pack that redefines an id has the first one's, and so gets the usual error
        for claim in firm:
            pack = claim.source.pack
            related = [each.source.pack for each in firm if self._are_related(claim, each)]
            earlier = [other for other in related if other in owners and other != pack]
            hidden = [other for other in earlier if predates(claim, other)]
            self._shadowed |= {(key, pack, other) for key in keys for other in hidden}
            owners.setdefault(pack, next((owners[other] for other in earlier if other not in hidden), pack))
        if len(set(owners.values())) < 2:
            return
        name, keeps = keys[0][1], {other for key, _, other in self._shadowed if key == keys[0]}
        ids = {pack: name if owner in keeps else f"{prefix_of(owner)}.{name}" for pack, owner in owners.items()}
        for default in (each.source for each in claims if each.yields):
            ids.setdefault(default.pack, ids[next((p for p in owners if p in self._visible[default]), next(iter(ids)))])
        self.clashes |= dict.fromkeys(keys, ids)

    def _are_related(self, one: Claim, other: Claim) -> bool:
        return one.source.pack in self._visible[other.source] or other.source.pack in self._visible[one.source]

    @cached_property
    def state(self) -> Hashable:
        """Equal for two loads in which every bare name means the same."""
        clashes = tuple((key, *ids.items()) for key, ids in self.clashes.items())
        seen = tuple(tuple(pack.dependencies) for pack in self._packs.values())
        return (clashes, frozenset(self._shadowed), seen) if clashes else None

    @cached_property
    def _words(self) -> tuple[str, ...]:
        return (*(f"{prefix}." for prefix in self._by_prefix), *{id_ for _, id_ in self.clashes})

    def may_concern(self, source: Source) -> bool:
        """A quick test that spares most files any search for names."""
        return any(word in source.text for word in self._words)

    def is_defined(self, namespace: str, id_: str) -> bool:
        return (namespace, id_) in self._claims

    def owned(self) -> Iterable[tuple[str, Key, str]]:
        """Yields each pack with a key that it defines, and the id that this has in the rules."""
        for key, claims in self._claims.items():
            yield from ((c.source.pack, key, self.clashes.get(key, {}).get(c.source.pack, key[1])) for c in claims)

    def choices(self, namespace: str, name: str, source: Source | None = None) -> list[str]:
        """Returns the ids that a qualified or clashing name may mean in `source`, or anywhere. Otherwise none."""
        prefix, _, bare = name.rpartition(".")
        for key in ((each, bare) for each in _DEFINED_AS.get(namespace, (namespace,))):
            ids = self.clashes.get(key, {})
            if prefix:
                pack = self._by_prefix.get(prefix)
                if any(claim.source.pack == pack for claim in self._claims.get(key, ())):
                    return [ids.get(pack or "", bare)]
            elif ids and (packs := self._seen(key, source)):
                return list(dict.fromkeys(ids[pack] for pack in packs))
        return []

    def _seen(self, key: Key, source: Source | None) -> list[str]:
        """Returns the nearest packs that define `key`: the file's own, those it requires, or its optional ones."""
        seen = list(self.clashes[key])
        if source and source in self._visible:
            circles = ([source.pack], self._visible[source], self._packs[source.pack].dependencies)
            seen = next((found for circle in circles if (found := [pack for pack in seen if pack in circle])), [])
        return [pack for pack in seen if not any((key, other, pack) in self._shadowed for other in seen)]

    def resolve(self, namespace: str, name: str, place: Place, report: Report, *, anywhere: bool = False) -> str:
        """Returns the id that `name` means at `place`. With `anywhere`, it may be that of a pack that is not seen."""
        ids = self.choices(namespace, name, place.source) or (self.choices(namespace, name) if anywhere else [])
        if len(ids) > 1:
            report_ambiguous(name, ids, place, report)
        return ids[0] if ids else name

    def for_any_namespace(self, name: str, source: Source) -> str:
        """Returns the id that `name` means in `source`, where nothing says what it names."""
        found = (self.choices(namespace, name, source) for namespace, id_ in self._claims if id_ == unqualified(name))
        return next((ids[0] for ids in found if ids), name)
