"""Every meaning of every id, kept up to date by the entries that come and go."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping

from rondel.packs.tree import Entry, Tree
from rondel.rules.symbols import Declaration, Symbol, declarations_of

_Declarers = dict[Entry, Declaration]
_NONE: Mapping[str, Symbol] = {}


class SymbolIndex:
    """An immutable index of symbols. `updated` returns a new one that shares the unchanged parts."""

    def __init__(self, predefined: Iterable[Symbol] = ()) -> None:
        self._symbols: dict[str, dict[str, Symbol]] = {}  # by id, and then by namespace
        self._declarers: dict[tuple[str, str], _Declarers] = {}
        self._listed: dict[str, list[Symbol]] = {}
        self._tree: Tree | None = None
        for symbol in predefined:
            self._symbols.setdefault(symbol.id, {})[symbol.namespace] = symbol

    def of(self, id_: str) -> Mapping[str, Symbol]:
        return self._symbols.get(id_, _NONE)

    def bearers(self, tag: str) -> Collection[Entry]:
        """Returns the kinds, statuses and actions that have this tag."""
        return self._declarers.get(("tag", tag), ())

    def in_namespace(self, namespace: str) -> list[Symbol]:
        """Returns a namespace's symbols in definition order, predefined ones first. "option" covers every enum."""
        if namespace not in self._listed:
            positions = self._tree.positions if self._tree else {}
            if namespace == "option":
                found = [
                    each for meanings in self._symbols.values() for name, each in meanings.items() if " of " in name
                ]
            else:
                found = [meanings[namespace] for meanings in self._symbols.values() if namespace in meanings]
            self._listed[namespace] = sorted(
                found, key=lambda each: (positions[each.entry], _position_in_entry(each)) if each.entry else (-1, 0)
            )
        return self._listed[namespace]

    def updated(self, tree: Tree, gone: Collection[Entry], new: Collection[Entry]) -> tuple[SymbolIndex, set[str]]:
        """Returns a new index without `gone` and with `new`, and the ids whose symbols changed."""
        index, touched = SymbolIndex(), dict[tuple[str, str], _Declarers]()
        for entry in (*gone, *new):
            for declaration in reversed(list(declarations_of(entry))):  # so that an entry's first one counts
                key = declaration.namespace, declaration.id
                if key not in touched:
                    touched[key] = dict(self._declarers.get(key, ()))
                if entry in new:
                    touched[key][entry] = declaration
                else:
                    touched[key].pop(entry, None)
        index._symbols, index._declarers, index._tree = dict(self._symbols), self._declarers | touched, tree
        changed = set()
        for (namespace, id_), declarers in touched.items():
            meanings = dict(index.of(id_))
            old = meanings.get(namespace)
            if old and old.entry is None:  # a predefined symbol; redefining it is an error
                continue
            if declarers:
                meanings[namespace] = _symbol(declarers, tree)
            else:
                del meanings[namespace], index._declarers[namespace, id_]
            index._symbols[id_] = meanings
            if not meanings:
                del index._symbols[id_]
            if meanings.get(namespace) != old:
                changed.add(id_)
        return index, changed


def _symbol(declarers: _Declarers, tree: Tree) -> Symbol:
    namesakes = [entry for entry, each in declarers.items() if each[:2] == ("tag", entry.id)]  # before their heirs
    first = min(namesakes or declarers, key=tree.positions.__getitem__)
    namespace, id_, place, trait, is_shared = declarers[first]
    if not is_shared:
        aliases = tuple(alias.text for alias in first.node.scalars("aliases") if first.id == id_)
        return Symbol(
            namespace, id_, first.path, frozenset([place.source.pack]), frozenset([trait]), (), first, place, aliases
        )
    packs = frozenset({each.place.source.pack for each in declarers.values()})
    traits = {each.trait for each in declarers.values()}
    acting = (
        [entry for entry in declarers if entry.namespace == "action" and not entry.abstract]
        if "action" in traits
        else []
    )
    actions = tuple(entry.id for entry in sorted(acting, key=tree.positions.__getitem__))
    return Symbol(namespace, id_, "", packs, frozenset(traits), actions, first, place)


def _position_in_entry(symbol: Symbol) -> int:
    assert symbol.entry
    if symbol.owner and symbol.id == symbol.entry.id:
        return 0
    return [declaration[:2] for declaration in declarations_of(symbol.entry)].index((symbol.namespace, symbol.id))
