"""What the reader of one definition works with: the other definitions, as symbols, and the checker.

A reader gives the model's own classes, with a `Ref` where a definition belongs and an `ir.Script` where a function
belongs. That is plain data, which the linker later turns into the real thing; so the methods here give `Any`.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, Protocol, TypeVar

from rondel.language import ir
from rondel.language import types as t
from rondel.language.checker.checker import BARE_NAMESPACES, Checker
from rondel.language.checker.scope import Reference, ScriptContext
from rondel.language.signatures import GLOBALS, Parameter, Purity, Ref, Use
from rondel.language.syntax.cache import Parsed, parsed
from rondel.language.syntax.nodes import ScriptSyntaxError, Span
from rondel.language.syntax.parser import keywords, parse_formula, parse_script, parse_template
from rondel.language.types import Type
from rondel.packs.names import report_ambiguous
from rondel.packs.tree import Entry, Tree
from rondel.rules.symbols import Symbol
from rondel.source.nodes import Map, Scalar
from rondel.source.report import Report
from rondel.source.spans import Place
from rondel.source.spelling import WithAliases
from rondel.source.wording import untranslated

P = TypeVar("P", bound=Parsed)
T = TypeVar("T")
FILES = "(files)"  # a pseudo-id in `asked`, marking a definition that read a file of a pack
PLAIN = ScriptContext()
_GIVEN_NAMES = ("self", "holder", "actor", "action", "status", "value", "it", "tuning", *GLOBALS)
_TYPES = {each.name: each for each in t.NAMED}


def ids_of_pack(prefix: str) -> str:
    """A pseudo-id in `asked`, marking a definition that has a name with this before its dot."""
    return f"{prefix}."


@dataclass(frozen=True, eq=False)
class Analysed:
    """The result of reading one definition."""

    value: Any
    references: tuple[Reference, ...]
    report: Report | None  # None if there is nothing to report
    asked: frozenset[str]  # every id looked up, found or not; the result is valid until one changes

    def ids(self, namespace: str, use: Use = Use.NAMES) -> frozenset[str]:
        """The ids in `namespace` that this definition refers to with that `use`."""
        return self._ids.get((namespace, use), frozenset())

    @cached_property
    def namespaces(self) -> frozenset[str]:
        """Those that it refers to at all."""
        return frozenset(namespace for namespace, _ in self._ids)

    @cached_property
    def _ids(self) -> dict[tuple[str, Use], frozenset[str]]:
        found: dict[tuple[str, Use], set[str]] = {}
        for target, _, _, use in self.references:
            found.setdefault((target.namespace, use), set()).add(target.id)
        return {key: frozenset(ids) for key, ids in found.items()}


class Index(Protocol):
    tree: Tree
    shared: dict[Hashable, Analysed]

    def symbols_of(self, id_: str) -> Mapping[str, Symbol]: ...

    def symbols_in(self, namespace: str) -> Sequence[Symbol]: ...

    def signature(self, symbol: Symbol) -> Any: ...


class Reader:
    def __init__(self, index: Index, entry: Entry) -> None:
        self.entry, self.tree, self.lost, self.report = entry, index.tree, entry.lost, Report()
        self.asked: set[str] = set()
        self._index = index
        self._references: dict[Hashable, Reference] = {}

    def run(self, read: Callable[[Reader], Any]) -> Analysed:
        value = read(self)
        report = None if self.report.is_empty and not self.lost else self.report
        return Analysed(value, tuple(self._references.values()), report, frozenset(self.asked))

    def once(self, key: Hashable, read: Callable[[Reader], Any]) -> Any:
        """Caches `read` under `key`, for a part that many definitions inherit and that means the same in each."""
        shared, key = self._index.shared, (key, self.lost)
        if key not in shared:
            shared[key] = Reader(self._index, self.entry).run(read)
        found = shared[key]
        self.asked |= found.asked
        self._references.update(((key, index), each) for index, each in enumerate(found.references))
        if found.report:
            self.report.absorb(found.report)
        return found.value

    # Other definitions

    def symbol(self, namespace: str, id_: str) -> Symbol | None:
        self.asked.add(id_)
        return self._index.symbols_of(id_).get(namespace)

    def has(self, namespace: str, id_: str, trait: str = "") -> bool:
        symbol = self.symbol(namespace, id_)
        return symbol is not None and (not trait or trait in symbol.traits)

    def choices(self, namespace: str, name: str, node: Scalar) -> list[str]:
        """Returns the ids that a qualified or clashing name may mean where `node` is written. Otherwise none."""
        if "." in name:
            self.asked.add(ids_of_pack(name.rpartition(".")[0]))  # no symbol says which packs have a default for it
        elif not self.tree.names.clashes:
            return []
        return self.tree.names.choices(namespace, name, node.place.source)

    def id_of(self, namespace: str, node: Scalar, name: str = "", span: Span | None = None) -> str:
        """Returns the id that `node`, or `name` within it, means in the pack that wrote it."""
        name = name or node.text
        ids = self.choices(namespace, name, node)
        if len(ids) > 1:
            start = span.at if span else max(node.text.find(name), 0)
            report_ambiguous(name, ids, node.place_at(start, start + len(name)), self.report)
        return ids[0] if ids else name

    def meanings(self, name: str, node: Scalar) -> dict[Type, Ref]:
        self.asked.add(name)
        ids = dict.fromkeys(self._index.symbols_of(name), name)
        for namespace in BARE_NAMESPACES if "." in name or self.tree.names.clashes else ():
            if choices := self.choices(namespace, name, node):
                ids.pop(namespace, None)
                ids |= {namespace: choices[0]} if self.has(namespace, choices[0]) else {}
        found = ((each.partition(" of "), each) for each in ids)
        order = BARE_NAMESPACES
        ranked = sorted((order.index(head), enum, each) for (head, _, enum), each in found if head in order)
        return {Type(enum) if enum else _TYPES[each]: Ref(each, ids[each]) for _, enum, each in ranked}

    def signature(self, ref: Ref) -> Any:
        symbol = self.symbol(*ref)
        return symbol and self._index.signature(symbol)

    def own_signature(self) -> Any:
        """Returns this entry's signature, or None if it is broken or another definition has taken its id."""
        symbol = self.symbol(self.entry.namespace, self.entry.id)
        return self._index.signature(symbol) if symbol and symbol.entry is self.entry else None

    def place_of(self, ref: Ref) -> Place:
        return self._index.symbols_of(ref.id)[ref.namespace].place

    def tuning_value(self, id_: str) -> Scalar | None:
        return self.tree.root.map("tuning").scalar(id_)

    def ids(self, *namespaces: str) -> list[str]:
        """Lists the ids in these namespaces. It records no dependency, so use it only for the hint of an error."""
        return [symbol.id for namespace in namespaces for symbol in self._index.symbols_in(namespace)]

    def refer(self, reference: Reference) -> None:
        target, node, span, use = reference
        self._references[node, span and span.at, target.namespace, use] = reference
        symbol = self._index.symbols_of(target.id).get(target.namespace)
        visible = self.tree.visible.get(node.place.source)
        if symbol and symbol.packs and visible and symbol.packs.isdisjoint(visible):
            warn_of_undeclared_pack(target.id, reference.place, symbol.place, self.tree, self.report)

    def unknown(
        self, what: str, name: str, place: Place, namespaces: Iterable[str], others: Iterable[str] = (), hint: str = ""
    ) -> None:
        namespaces = tuple(namespaces)
        for ids in (self.tree.names.choices(namespace, name) for namespace in namespaces):
            if len(ids) > 1:  # of packs that this one does not require
                return report_ambiguous(name, ids, place, self.report)
        return self.report.unknown(what, name, place, partial(_known, self._index, namespaces, tuple(others)), hint)

    def use(self, namespace: str, node: Scalar | None, how: Use = Use.NAMES, *, name: str = "", hint: str = "") -> Any:
        """Resolves an id in YAML to a `Ref`; None if absent or unknown. Pass `name` if the id is part of the text."""
        if node is None:
            return None
        start = max(node.text.find(name), 0)
        span = Span(start, start + len(name), start, start + len(name)) if name else None
        reference = Reference(Ref(namespace, self.id_of(namespace, node, name, span)), node, span, how)
        if self.has(*reference.target):
            self.refer(reference)
            return reference.target
        self.unknown(namespace.partition(" of ")[0], reference.target.id, reference.place, [namespace], (), hint)
        return None

    def uses(self, namespace: str, nodes: Iterable[Scalar]) -> tuple[Any, ...]:
        return tuple(filter(None, (self.use(namespace, node) for node in nodes)))

    def command(self, node: Scalar, namespace: str) -> str:
        """Returns a text such as `ACTION KIND` with the ids that its pack means. `namespace` is the first word's."""
        first, *others = words = node.text.split() or [""]
        meant = [self.id_of(namespace, node, first)]
        for name, mark, number in (word.partition("#") for word in others):
            of = next((each for each in BARE_NAMESPACES if self.choices(each, name, node)), "")
            meant.append(self.id_of(of, node, name) + mark + number if of else name + mark + number)
        return node.text.strip() if meant == words else " ".join(meant)

    def type_named(self, node: Scalar, *others: str) -> Type:
        """`others` are the further words that the caller takes, for the hint of an error."""
        name = node.text.strip().removeprefix("list of ").strip()
        if name not in _TYPES and not self.has("type", self.id_of("type", node, name)):
            self.unknown("type", name, node.place, ["type"], (*_TYPES, *others))
            return t.FAULTY
        item = _TYPES.get(name) or Type(self.use("type", node, name=name).id)
        return t.list_of(item) if node.text.strip().startswith("list of ") else item

    def parameter(self, name: Scalar, type_: Type) -> Parameter:
        if name.text in keywords() or name.text in _GIVEN_NAMES:
            message = f"'{name.text}' already has a meaning in scripts."
            self.report.error("duplicate-name", name.place, message, "Pick another name.")
        return Parameter(name.text, type_, Ref("parameter", f"{self.entry.path}.params.{name.text}"))

    def parameters(self) -> tuple[Parameter, ...]:
        declared = self.entry.node.map("params")
        typed = ((name, declared.scalar(name.text)) for name in declared.key_nodes())
        return tuple(self.parameter(name, self.type_named(node)) for name, node in typed if node)

    # Scripts. Each gives None where the key is absent or its text does not parse.

    def parse(self, node: Scalar | None, parser: Callable[[str], P], start: int = 0) -> P | None:
        try:
            return (
                parsed(node.place.source.pack, parser, " " * start + untranslated(node).text[start:]) if node else None
            )
        except ScriptSyntaxError as error:
            assert node
            self.report.error(
                "script-syntax", node.place_at(error.at), error.message, _yaml_cause(node, error) or error.hint
            )
            self.lost |= set(re.findall(r"\blet +(\w+)", node.text))
            return None

    def checker(self, node: Scalar, context: ScriptContext) -> Checker:
        return Checker(self, node, context)

    def script(self, node: Scalar | None, context: ScriptContext = PLAIN) -> Any:
        syntax = self.parse(node, parse_script)
        return node and syntax and self.checker(node, context.allowing(Purity.WRITES)).script(syntax.statements)

    def formula(self, node: Scalar | None, wanted: Type | None, context: ScriptContext = PLAIN) -> Any:
        """Parses and checks a formula against the type `wanted`. None accepts any type."""
        syntax = self.parse(node, parse_formula)
        return node and syntax and self.checker(node, context).formula(syntax, wanted)

    def template(self, node: Scalar | None, context: ScriptContext = PLAIN) -> Any:
        syntax = self.parse(node, parse_template)
        return node and syntax and self.checker(node, context).formula(syntax, t.TEXT)

    def listing(self, node: Scalar, context: ScriptContext, start: int = 0) -> tuple[Type, ir.Script | None]:
        """Parses and checks a formula that gives a list. Returns its item type and the script."""
        syntax = self.parse(node, parse_formula, start)
        return self.checker(node, context).listing(syntax) if syntax else (t.FAULTY, None)


def warn_of_undeclared_pack(id_: str, use: Place, definition: Place, tree: Tree, report: Report) -> None:
    own, other = use.source.pack, definition.source.pack
    if own in tree.visible.get(definition.source, ()):  # a pack that builds on this one has replaced the definition
        return
    message = f"'{id_}' comes from the pack '{other}', which '{own}' does not require."
    hint = f"Add '{other}' to 'requires' in pack.yaml, or to 'optional' and put this in a file with only_with: {other}"
    report.warning("undeclared-pack", use, message, hint, ("defined here", definition))


def _known(index: Index, namespaces: tuple[str, ...], others: tuple[str, ...]) -> WithAliases:
    symbols = [symbol for namespace in namespaces for symbol in index.symbols_in(namespace)]
    names = {name: name for name in (*others, *(symbol.id for symbol in symbols))}
    return WithAliases(names | {alias: each.id for each in symbols for alias in each.aliases if alias not in names})


def _yaml_cause(node: Scalar, error: ScriptSyntaxError) -> str:
    """Returns a hint if YAML's comments or line folding may have caused the syntax error, or else ""."""
    last = node.place_at(len(node.text.rstrip()) - 1)
    if not node.style and last.source.line(last.line)[last.column :].lstrip().startswith("#") and '"' in node.text:
        return "YAML reads ' #' as the start of a comment. Write the script under a |."
    if node.style != "|" and node.place_at(error.at).line > node.place.line:
        return "YAML joined these lines into one. Put a | after the key, and the script on the lines below."
    return ""


def scalar_items(node: Map) -> Iterable[tuple[Scalar, Scalar]]:
    """The keys of a mapping that have a single value, with that value."""
    return ((key, value) for key in node.key_nodes() if (value := node.scalar(key.text)))
