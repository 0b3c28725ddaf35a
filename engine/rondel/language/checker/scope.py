"""What a script is given, and what the checker asks about the rest of the rules."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NamedTuple, Protocol

from rondel.language.ir import Expression
from rondel.language.signatures import Parameter, Purity, Ref, Use
from rondel.language.syntax.nodes import Span
from rondel.language.types import Type
from rondel.source.nodes import Scalar
from rondel.source.report import Report
from rondel.source.spans import Place


class ScriptContext(NamedTuple):
    """Where a script stands: the names that it is given, and what it may do."""

    parameters: tuple[Parameter, ...] = ()
    purity: Purity = Purity.READS
    role: str = "This formula"  # how a message names it
    extras: tuple[tuple[str, Expression], ...] = ()  # names that are not passed in
    needs_result: bool = False
    action: Ref | None = None  # the one that it belongs to

    def given(self, /, *parameters: Parameter, **types: Type) -> ScriptContext:
        return self._replace(parameters=(*self.parameters, *parameters, *(Parameter(*pair) for pair in types.items())))

    def allowing(self, purity: Purity, role: str = "This formula") -> ScriptContext:
        return self._replace(purity=purity, role=role)


class Reference(NamedTuple):
    """One use of a name. The target of a `let` or a `for` is the namespace "local" and the offset of its name."""

    target: Ref
    node: Scalar
    span: Span | None = None  # None for the whole node
    use: Use = Use.NAMES

    @property
    def place(self) -> Place:
        return self.node.place_at(self.span.at, self.span.to) if self.span else self.node.place


class Scope(Protocol):
    """The rules as one definition sees them. It notes each question, to know when to check the definition again."""

    report: Report
    lost: frozenset[str]  # the words dropped from this definition because of an error

    def has(self, namespace: str, id_: str, trait: str = "") -> bool: ...

    def choices(self, namespace: str, name: str, node: Scalar) -> list[str]:
        """Returns the ids that a qualified or clashing name may mean where `node` is written. Otherwise none."""

    def id_of(self, namespace: str, node: Scalar, name: str = "", span: Span | None = None) -> str:
        """Returns the id that a name means in the pack that wrote `node`, and reports it if that is ambiguous."""

    def meanings(self, name: str, node: Scalar) -> dict[Type, Ref]:
        """Returns what a bare name in a script can refer to, by type, in order of precedence."""

    def signature(self, ref: Ref) -> Any:
        """Returns a definition's signature, or None if it is broken, so that its uses report nothing more."""

    def place_of(self, ref: Ref) -> Place: ...

    def tuning_value(self, id_: str) -> Scalar | None: ...

    def ids(self, *namespaces: str) -> list[str]: ...

    def refer(self, reference: Reference) -> None: ...

    def unknown(
        self, what: str, name: str, place: Place, namespaces: Iterable[str], others: Iterable[str] = (), hint: str = ""
    ) -> None:
        """Reports an unknown name, with a suggestion drawn from `namespaces` and `others`."""
