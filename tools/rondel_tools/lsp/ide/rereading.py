"""Reads one definition or patch again with the engine's own readers, and notes what they find in its scripts.

So an editor knows a new section or key as soon as the engine does.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

from rondel.analysis.analysis import Analysis
from rondel.analysis.readers import DEFINITIONS, ON_DEMAND, SIGNATURES
from rondel.language import ir
from rondel.language.checker.checker import Checker
from rondel.language.checker.scope import Reference, ScriptContext
from rondel.language.signatures import Ref
from rondel.language.syntax import nodes as s
from rondel.language.syntax.cache import parsed, parses_forgotten
from rondel.language.syntax.nodes import ScriptSyntaxError
from rondel.language.syntax.parser import parse_template
from rondel.language.syntax.unfinished import finish
from rondel.language.types import THING, Type
from rondel.packs.patching.merge import merge, merge_at
from rondel.packs.patching.selectors import is_selector
from rondel.packs.schema.repair import conform
from rondel.packs.sections import sections
from rondel.packs.tree import Entry, Tree
from rondel.rules.reader import P, Reader
from rondel.source.nodes import KeyPath, Map, Node, Scalar, descend
from rondel.source.report import Report
from rondel_tools.lsp.ide.shapes import filled_in
from rondel_tools.lsp.ide.words import Write


def selected(tree: Tree, path: KeyPath) -> list[tuple[KeyPath, Node]]:
    """Returns what stands at a path, which may have selectors."""
    found: list[tuple[KeyPath, Node]] = [((), tree.root)]
    for key in path:
        bearers = {each.id for each in tree.entries.get(path[0], ()) if key[1:] in each.tags} if key[:1] == "#" else ()
        found = [
            ((*above, name), node.entries[name])
            for above, node in found
            if isinstance(node, Map)
            for name in (node.entries if is_selector(key) else [key] * (key in node))
            if not key.startswith("#") or name in bearers
        ]
    return found


def entry_of(tree: Tree, write: Write) -> Entry | None:
    """The entry as this one write leaves it, whatever later patches do. For a selector, the first that it hits."""
    (section, *_), path, report = write.path, write.path, Report()
    if last := max((index for index, key in enumerate(path) if is_selector(key)), default=0):
        path = next((hit for hit, _ in selected(tree, path[: last + 1])), path[: last + 1]) + path[last + 1 :]
    is_fixed = "properties" in sections()[section]
    own, schema = (
        (path[:1], sections()[section]) if is_fixed else (path[:2], sections()[section]["additionalProperties"])
    )
    if write.is_patch or is_fixed:
        node = merge_at(descend(tree.root, own), path[len(own) :], write.node, write.place, report)
    else:
        parent = write.node.text("extends") if isinstance(write.node, Map) else ""
        node = merge(descend(tree.root, (section, parent)), write.node, report)
    valid = isinstance(node, Map) and conform(filled_in(node.without("abstract"), schema), schema, report)
    if not isinstance(valid, Map):
        return None
    ancestors = tree.definitions.ancestors(section, own[-1]) if own[-1] in tree.root.map(section) and own[1:] else ()
    return Entry(section, own[-1], write.place, valid, ancestors)


class Script(NamedTuple):
    node: Scalar
    is_text: bool  # with formulas in braces


class Typed(NamedTuple):
    """A name in a script, and its type."""

    node: Scalar
    span: s.Span
    type: Type
    role: str  # "member", "given" by the place of the script, "local", or "declaration" of a local
    origin: tuple[Scalar, s.Span] | None = None  # a local's declaration


class Rereader(Reader):
    def __init__(self, analysis: Analysis, entry: Entry) -> None:
        super().__init__(analysis, entry)
        self.scripts: list[Script] = []
        self.typed: list[Typed] = []
        self.references: list[Reference] = []
        self.declared: dict[str, tuple[Scalar, s.Span]] = {}  # a scenario's names last from one script to the next

    @parses_forgotten()
    def read(self) -> None:
        self.own_signature()
        if read := DEFINITIONS.get(self.entry.namespace) or ON_DEMAND.get(self.entry.namespace):
            read(self)

    @cached_property
    def _signature(self) -> Any:
        return (read := SIGNATURES.get(self.entry.namespace)) and read(self)

    def own_signature(self) -> Any:
        return self._signature

    def once(self, key: Hashable, read: Callable[[Reader], Any]) -> Any:
        return read(self)

    def refer(self, reference: Reference) -> None:
        self.references.append(reference)

    def command(self, node: Scalar, namespace: str) -> str:
        """The engine looks an action's arguments up only in play."""
        for match, of in self.arguments_in(node) if namespace == "action" else ():
            if self.has(of, match[0]):
                self.refer(Reference(Ref(of, match[0]), node, s.Span(*match.span(), *match.span())))
        return super().command(node, namespace)

    def arguments_in(self, node: Scalar) -> Iterator[tuple[re.Match[str], str]]:
        """The words after the first in `ACTION ARGUMENT ...`, each with the namespace that it may be an id of."""
        words = list(re.finditer(r"(?<!\S)[^\s#]+", node.text))
        signature = self.signature(Ref("action", words[0][0])) if words else None
        for match, parameter in zip(words[1:], signature.parameters if signature else (), strict=False):
            yield match, "kind" if parameter.type == THING else parameter.type.namespace

    def parse(self, node: Scalar | None, parser: Callable[[str], P], start: int = 0) -> P | None:
        """A script that is half typed is read as far as it goes."""
        if node is None:
            return None
        self.scripts.append(Script(node, parser is parse_template))
        text = " " * start + node.text[start:]
        try:
            return parsed(node.place.source.pack, parser, text)
        except ScriptSyntaxError as error:
            whole, cut = (finish(each.rstrip(), parser).text for each in (text, text[: error.at]))
            return super().parse(replace(node, text=whole or cut or ""), parser)

    def checker(self, node: Scalar, context: ScriptContext) -> Checker:
        return _NotingChecker(self, node, context)


class _NotingChecker(Checker):
    scope: Rereader

    def _bind(self, name: str, type_: Type, span: s.Span) -> None:
        super()._bind(name, type_, span)
        if self.node.text[span.at : span.to] == name:  # `it` has no declaration
            self.scope.declared[name] = self.node, span
            self.scope.typed.append(Typed(self.node, span, type_, "declaration", (self.node, span)))

    def _name(self, node: s.Name, wanted: Type | None) -> ir.Expression:
        value, local = super()._name(node, wanted), self.names.get(node.name)
        if isinstance(value, ir.Local | ir.Global) or node.name in self._extras:
            is_passed = local and local.origin and local.origin.namespace != "local"
            origin = None if is_passed else self._declaration(node.name, local and local.origin)
            self.scope.typed.append(Typed(self.node, node.span, value.type, "local" if origin else "given", origin))
        return value

    def _declaration(self, name: str, origin: Ref | None) -> tuple[Scalar, s.Span] | None:
        if origin is None or name == "it":
            return self.scope.declared.get(name)
        at, to = map(int, origin.id.split(":"))
        return self.node, s.Span(at, to, at, to)

    def _member(self, node: s.Member) -> ir.Expression:
        if isinstance(value := super()._member(node), ir.Member):
            self.scope.typed.append(Typed(self.node, node.span, value.type, "member"))
        return value
