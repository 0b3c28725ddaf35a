"""Asks the readers and the checker what they expect where the cursor's marker stands."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from rondel.analysis.analysis import Analysis
from rondel.language import ir
from rondel.language import types as t
from rondel.language.checker.checker import Checker
from rondel.language.checker.scope import ScriptContext
from rondel.language.signatures import Purity, Signature
from rondel.language.syntax import nodes as s
from rondel.language.syntax.unfinished import finish
from rondel.language.types import Type
from rondel.packs.tree import Entry
from rondel.rules.reader import P
from rondel.source.diagnostics import Unknown
from rondel.source.nodes import Scalar
from rondel.source.spans import Place
from rondel_tools.lsp.ide.cursor import MARKER, Cursor
from rondel_tools.lsp.ide.rereading import Rereader, entry_of


class AtName(NamedTuple):
    """A value or a statement starts here."""

    names: dict[str, Type]
    wanted: Type | None  # NOTHING for a statement
    allowed: Purity


class AtMember(NamedTuple):
    owner: Type | str  # or the word before the dot, where that is no value: `tuning`, `settings` or `profile`
    word: str  # the name before the dot, if it is one
    wanted: Type | None


class InCall(NamedTuple):
    signature: Signature
    argument: int


class Probe(Rereader):
    def __init__(self, analysis: Analysis, entry: Entry) -> None:
        super().__init__(analysis, entry)
        self.is_in_script = False
        self.keywords: frozenset[str] = frozenset()
        self.spot: AtName | AtMember | None = None
        self.call: InCall | None = None  # the innermost that is still open
        self.namespaces: tuple[str, ...] = ()  # where the marker was looked up
        self.others: tuple[str, ...] = ()  # and the words that would have done as well

    def read(self) -> None:
        super().read()
        for facts in (each.facts for each in self.report.found.values()):
            if isinstance(facts, Unknown) and facts.name == MARKER and facts.known:
                self.others += tuple(facts.known())

    @property
    def wants_a_file(self) -> bool:
        return any(
            each.code == "missing-asset" and MARKER in each.place.source.line(each.line)
            for each in self.report.found.values()
        )

    def parse(self, node: Scalar | None, parser: Callable[[str], P], start: int = 0) -> P | None:
        if node is None or MARKER not in node.text[start:]:
            return super().parse(node, parser, start)
        typed = " " * start + node.text[start : node.text.index(MARKER) + len(MARKER)]
        text, self.keywords = finish(typed, parser)
        self.is_in_script = True
        return super().parse(replace(node, text=text), parser) if text else None

    def command(self, node: Scalar, namespace: str) -> str:
        self.namespaces += tuple(of for match, of in self.arguments_in(node) if match[0] == MARKER)
        return super().command(node, namespace)

    def unknown(
        self, what: str, name: str, place: Place, namespaces: Iterable[str], others: Iterable[str] = (), hint: str = ""
    ) -> None:
        if name == MARKER:
            self.namespaces, self.others = tuple(namespaces), tuple(others)

    def checker(self, node: Scalar, context: ScriptContext) -> Checker:
        return _ProbingChecker(self, node, context) if MARKER in node.text else Checker(self, node, context)


def probe(cursor: Cursor) -> Probe | None:
    if not (cursor.snapshot and cursor.word.write):
        return None
    if (entry := entry_of(cursor.snapshot.analysis.tree, cursor.word.write)) is None:
        return None
    found = Probe(cursor.snapshot.analysis, entry)
    found.read()
    return found


class _ProbingChecker(Checker):
    scope: Probe

    def _evaluate(self, node: s.Evaluate) -> ir.Statement:
        if isinstance(node.expression, s.Name):
            return ir.Evaluate(node.span, self._name(node.expression, t.NOTHING))
        return super()._evaluate(node)

    def _expression(self, node: s.Expression, wanted: Type | None = None) -> ir.Expression:
        if isinstance(node, s.Member) and node.name == MARKER:
            word = node.owner.name if isinstance(node.owner, s.Name) else ""
            is_heading = word == "tuning" or self._names_a_setting(node) or self._is_profile(node.owner)
            owner = word if is_heading else self.value(node.owner).type
            self.scope.spot = self.scope.spot or AtMember(owner, word, wanted)
        return super()._expression(node, wanted)

    def _name(self, node: s.Name, wanted: Type | None) -> ir.Expression:
        if node.name == MARKER and not self.scope.spot:
            names = {name: each.type for name, each in self.names.items()}
            names |= {name: each.type for name, each in self._extras.items()}
            self.scope.spot = AtName(names, wanted, self.allowed)
        return super()._name(node, wanted)

    def _arguments(self, node: s.Call, signature: Signature) -> tuple[list[ir.Expression], Type]:
        cursor = self.node.text.index(MARKER)
        if not node.span.to <= cursor < node.span.end:
            return super()._arguments(node, signature)
        self.scope.call = InCall(signature, max(len(node.arguments) - 1, 0))
        so_far = tuple(each._replace(optional=True) for each in signature.parameters)
        return super()._arguments(node, replace(signature, parameters=so_far))
