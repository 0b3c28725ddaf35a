"""Parses, checks and compiles the scripts that stand in YAML values."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from rondel.language import checked as c
from rondel.language import types as t
from rondel.language.checker.checker import Checker
from rondel.language.checker.context import Value
from rondel.language.checker.names import GLOBALS
from rondel.language.syntax import nodes as s
from rondel.language.syntax.cache import parsed
from rondel.language.syntax.nodes import SyntaxFault
from rondel.language.syntax.parser import keywords, parse_formula, parse_script, parse_template
from rondel.language.types import Type
from rondel.language.vocabulary import Function, Parameter, Purity, Vocabulary
from rondel.runtime.codegen.compiler import compile_script
from rondel.source.diagnostics import Report
from rondel.source.nodes import Map, Scalar

T = TypeVar("T")
_GIVEN_NAMES = ("self", "holder", "actor", "action", "status", "value", "it", "tuning", *GLOBALS)


class ScriptContext(NamedTuple):
    """Where a script stands: the names that it is given, and what it may do."""

    parameters: Sequence[Parameter] = ()
    purity: Purity = Purity.READS
    role: str = "This formula"
    extras: tuple[tuple[str, Value], ...] = ()  # names that are not passed in

    def given(self, /, **types: Type) -> ScriptContext:
        return self._replace(parameters=(*self.parameters, *(Parameter(*pair) for pair in types.items())))

    def allowing(self, purity: Purity, role: str = "This formula") -> ScriptContext:
        return self._replace(purity=purity, role=role)


def _unbuilt(*_: object) -> None:
    """Stands in for a script that did not parse. Rules with an error are never played."""


class Scripts:
    def __init__(self, vocabulary: Vocabulary, report: Report) -> None:
        self.vocabulary = vocabulary
        self.report = report

    def parse(self, node: Scalar, parser: Callable[[str], T], start: int = 0) -> T | None:
        try:
            return parsed(node.place.source.pack, parser, " " * start + node.text[start:])
        except SyntaxFault as fault:
            self.report.error(
                "script-syntax", node.place_at(fault.at), fault.message, _yaml_cause(node, fault) or fault.hint
            )
            self.report.excuse(re.findall(r"\w+", node.text))
            return None

    def checker(self, node: Scalar, setting: ScriptContext) -> Checker:
        names = {parameter.name: Value(parameter.type, c.Local(parameter.name)) for parameter in setting.parameters}
        return Checker(
            self.vocabulary, self.report, node.place_at, names | dict(setting.extras), setting.purity, setting.role
        )

    def compile(
        self, node: Scalar, steps: list[c.Step], parameters: Sequence[Parameter], metered: bool = False
    ) -> Function:
        return compile_script(steps, [parameter.name for parameter in parameters], node.place_at, metered=metered)

    def script(self, node: Scalar | None, setting: ScriptContext) -> Function | None:
        if node is None:
            return None
        statements = self.parse(node, parse_script) or []
        checker = self.checker(node, setting.allowing(Purity.WRITES))
        return self.compile(node, checker.statements(statements), setting.parameters)

    def formula(self, node: Scalar | None, setting: ScriptContext, wanted: Type | None) -> Function | None:
        """With no type wanted, any will do."""
        return None if node is None else self.checked(node, self.parse(node, parse_formula), setting, wanted)

    def template(self, node: Scalar | None, setting: ScriptContext) -> Function | None:
        return None if node is None else self.checked(node, self.parse(node, parse_template), setting, t.TEXT)

    def checked(self, node: Scalar, formula: s.Formula | None, setting: ScriptContext, wanted: Type | None) -> Function:
        if formula is None:
            return _unbuilt
        return self.compile(node, self.checker(node, setting).formula(formula, wanted)[1], setting.parameters)

    def listing(self, node: Scalar, setting: ScriptContext, formula: s.Formula | None = None) -> tuple[Type, Function]:
        """A formula that gives a list, with the type of its items."""
        formula = formula or self.parse(node, parse_formula)
        if formula is None:
            return t.FAULTY, _unbuilt
        checker = self.checker(node, setting)
        lets = checker.open_statements(formula.lets)
        item, code = checker.items(formula.result)
        return item, self.compile(node, [*lets, c.Return(code)], setting.parameters)

    def type_named(self, node: Scalar) -> Type:
        found = t.read_type(node.text.strip(), self.vocabulary.types)
        if found is None:
            self.report.unknown("type", node.text.strip().removeprefix("list of "), node.place, self.vocabulary.types)
        return found or t.FAULTY

    def parameters(self, declared: Map) -> tuple[Parameter, ...]:
        self.check_names(declared)
        return tuple(Parameter(name, self.type_named(node)) for name, node in declared.scalar_entries())

    def check_names(self, declared: Map) -> None:
        for name, place in declared.key_places.items():
            if name in keywords() or name in _GIVEN_NAMES:
                self.report.error(
                    "duplicate-name", place, f"'{name}' already has a meaning in scripts.", "Pick another name."
                )
                self.report.excuse([name])

    def symbol(self, node: Scalar, type_: Type) -> object:
        """What a bare id in YAML names; None after an error."""
        meanings = self.vocabulary.symbols.get(node.text, {})
        if type_ not in meanings and type_ != t.FAULTY:
            what = type_.name if type_ in t.NAMED else "option"
            self.report.unknown(what, node.text, node.place, self.vocabulary.names_of(type_))
        return meanings.get(type_)

    def symbols(self, nodes: Sequence[Scalar], type_: Type, class_: type[T]) -> tuple[T, ...]:
        return tuple(found for node in nodes if isinstance(found := self.symbol(node, type_), class_))


def _yaml_cause(node: Scalar, fault: SyntaxFault) -> str:
    """YAML may have changed the script before the parser saw it."""
    last = node.place_at(len(node.text.rstrip()) - 1)
    if not node.style and last.source.line(last.line)[last.column :].lstrip().startswith("#") and '"' in node.text:
        return "YAML reads ' #' as the start of a comment. Write the script under a |."
    if node.style != "|" and node.place_at(fault.at).line > node.place.line:
        return "YAML joined these lines into one. Put a | after the key, and the script on the lines below."
    return ""
