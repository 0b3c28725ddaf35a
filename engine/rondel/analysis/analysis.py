"""The definitions of one tree, each read against the others."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from rondel import limits
from rondel.analysis.readers import DEFINITIONS, ON_DEMAND, SIGNATURES, Read
from rondel.analysis.symbol_index import SymbolIndex
from rondel.language.signatures import Ref
from rondel.packs.names import prefix_of, unqualified
from rondel.packs.tree import Entry, Tree
from rondel.rules.reader import FILES, Analysed, Reader, ids_of_pack
from rondel.rules.stats import signature_of_stat
from rondel.rules.symbols import Symbol, declarations_of
from rondel.source.report import Report


class Analysis:
    """Incremental: reuses another analysis, and rereads only new or changed entries and those that depend on them.

    A result with a diagnostic is never kept, since that may point at or list other definitions.
    """

    def __init__(self, tree: Tree, report: Report, start: Analysis | SymbolIndex) -> None:
        self.tree, self.report = tree, report  # the report has the faults that came before the tree
        self.entries = set(tree.positions)
        self.shared: dict[Hashable, Analysed] = {}
        self._signatures: dict[Entry, Analysed] = {}
        self._results: dict[Entry, Analysed] = {}
        self._by_namespace: dict[str, dict[Analysed, Entry]] = {}
        self._calling: list[Entry] = []
        self._call_faults = Report()
        if isinstance(start, SymbolIndex):
            self.symbols, _ = start.updated(tree, (), self.entries)
            self._read_signatures()
        else:
            self._carry_over(start)
        for entry in self.entries - self._results.keys():
            if entry.namespace in DEFINITIONS:
                self.result(entry)

    def _carry_over(self, old: Analysis) -> None:
        gone, new = old.entries - self.entries, self.entries - old.entries
        self.symbols, changed = old.symbols.updated(self.tree, gone, new)
        if self.tree.packs is not old.tree.packs:
            changed |= {FILES, *(ids_of_pack(prefix_of(pack.id)) for pack in (*old.tree.packs, *self.tree.packs))}
        doubtful = changed | _ids_of(entry for entry in (*gone, *new) if entry.namespace in SIGNATURES)
        self._signatures = {entry: each for entry, each in old._signatures.items() if entry not in gone}
        while stale := {entry for entry, each in self._signatures.items() if each.report or each.asked & doubtful}:
            doubtful |= _ids_of(stale)
            self._signatures = {entry: each for entry, each in self._signatures.items() if entry not in stale}
        self._read_signatures()
        if self._call_faults.failed:  # where a circle or too long a chain is reported depends on where it was entered
            self._signatures, self._call_faults = {}, Report()
            self._read_signatures()
        before = {entry.path: each.value for entry, each in old._signatures.items()}
        reread = {entry for entry, each in self._signatures.items() if old._signatures.get(entry) is not each}
        changed |= _ids_of(entry for entry in reread if before.get(entry.path) != self._signatures[entry].value)
        self._results = dict(old._results)
        stale = {entry for entry, each in old._results.items() if each.report or not changed.isdisjoint(each.asked)}
        for entry in (*gone, *reread, *stale):
            self._results.pop(entry, None)

    def _read_signatures(self) -> None:
        for entry in self.tree.of(*SIGNATURES):
            self._signature_of(entry)

    def _signature_of(self, entry: Entry) -> Any:
        """Returns the entry's signature, reading it on demand. Recursion is an error, so that every script ends."""
        if entry not in self._signatures:
            if entry in self._calling:
                circle = [each.id for each in self._calling[self._calling.index(entry) :]]
                message = f"These call each other without end: {' -> '.join([*circle, entry.id])}."
                self._call_faults.error("recursion", entry.place, message, "Go through a list with 'for' instead.")
                return None
            if entry.namespace in ("function", "action") and len(self._calling) >= limits.FUNCTION_DEPTH:
                self._too_deep(entry)
                return None
            self._calling.append(entry)
            faults = len(self._call_faults.found)
            result = self.read(entry, SIGNATURES[entry.namespace])
            self._calling.pop()
            if getattr(result.value, "depth", 0) == limits.FUNCTION_DEPTH + 1:
                self._too_deep(entry)
            if len(self._call_faults.found) > faults:
                result = Analysed(result.value, result.references, result.report or Report(), result.asked)
            self._signatures[entry] = result
        return self._signatures[entry].value

    def _too_deep(self, entry: Entry) -> None:
        self._call_faults.error(
            "limit", entry.place, f"Functions call functions more than {limits.FUNCTION_DEPTH} deep."
        )

    def read(self, entry: Entry, read: Read) -> Analysed:
        """Reads an entry without keeping the result. The entry need not be in the tree."""
        return Reader(self, entry).run(read)

    def result(self, entry: Entry) -> Analysed:
        if entry not in self._results:
            self._results[entry] = self.read(entry, DEFINITIONS.get(entry.namespace) or ON_DEMAND[entry.namespace])
        return self._results[entry]

    def results_of(self, entry: Entry) -> Iterator[Analysed]:
        """The results for the entry's signature and for its body, whichever exist."""
        if entry in self._signatures:
            yield self._signatures[entry]
        if entry.namespace in DEFINITIONS or entry.namespace in ON_DEMAND:
            yield self.result(entry)

    def results_in(self, namespace: str) -> dict[Analysed, Entry]:
        if namespace not in self._by_namespace:
            entries = self.tree.of(namespace)
            self._by_namespace[namespace] = dict(zip(map(self._results.__getitem__, entries), entries, strict=True))
        return self._by_namespace[namespace]

    def values(self, namespace: str) -> Iterator[tuple[Entry, Any]]:
        return ((entry, self.result(entry).value) for entry in self.tree.of(namespace))

    @cached_property
    def played(self) -> list[Analysed]:
        """The results of all signatures and definitions that are needed to play."""
        return [*self._signatures.values(), *map(self._results.__getitem__, self.tree.of(*DEFINITIONS))]

    @cached_property
    def faults(self) -> Report:
        """The diagnostics from loading the packs, building the tree, and reading the entries needed to play."""
        reports = [each.report for each in self.played if each.report]
        first = (
            min(((found.file, found.place.start) for found in each.found.values()), default=("", (0, 0)))
            for each in reports
        )
        in_order = sorted(zip(first, reports, strict=True), key=lambda pair: pair[0])  # in case there are too many
        return Report(self.report, self._call_faults, *(report for _, report in in_order))

    @cached_property
    def joiners(self) -> list[tuple[Ref, str, float]]:
        """Each loot table that a kind names under its own `loot`, with that kind's id and its share."""
        kinds = [(entry, each.value.loot) for each, entry in self.results_in("kind").items() if each.value.loot]
        return [(table, entry.id, share) for entry, loot in kinds if not entry.abstract for table, share in loot]

    @cached_property
    def roll_names(self) -> frozenset[str]:
        return frozenset(unqualified(entry.id) for entry in self.tree.of("loot")).union(
            *(each.ids("roll") for each in self.played)
        )

    def find(self, ref: Ref) -> Symbol | None:
        return self.symbols.of(ref.id).get(ref.namespace)

    def symbols_of(self, id_: str) -> Mapping[str, Symbol]:
        return self.symbols.of(id_)

    def symbols_in(self, namespace: str) -> Sequence[Symbol]:
        return self.symbols.in_namespace(namespace)

    def signature(self, symbol: Symbol) -> Any:
        if symbol.entry is None:
            return symbol.signature
        own = self._signature_of(symbol.entry) if symbol.entry.namespace in SIGNATURES else None
        return signature_of_stat(symbol, own) if symbol.namespace == "stat" else own


def _ids_of(entries: Iterable[Entry]) -> set[str]:
    return {declaration.id for entry in entries for declaration in declarations_of(entry) if not declaration.is_shared}
