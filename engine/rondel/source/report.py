"""Collects diagnostics, dropping duplicates and errors that only follow from an earlier one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NoReturn

from rondel import limits
from rondel.errors import ContentError
from rondel.source.diagnostics import Diagnostic, Facts, Loss, Unknown, WrongArity
from rondel.source.spans import Place
from rondel.source.spelling import suggestion

_MOST_NOTES = 20


def in_order(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    """Returns the diagnostics sorted by file and position, without duplicates."""
    distinct = {found.key: found for found in reversed(list(diagnostics))}
    return sorted(distinct.values(), key=lambda found: (found.file, found.line, found.column, *found.key[1:]))


def with_hints(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    """Adds "Did you mean" hints. The search is slow, so call this only on the diagnostics that will be shown."""

    def finished(found: Diagnostic) -> Diagnostic:
        if not (isinstance(facts := found.facts, Unknown) and facts.known):
            return found
        return replace(
            found, hint=found.hint or suggestion(facts.name, facts.known()), facts=replace(facts, known=None)
        )

    return in_order(map(finished, diagnostics))


class Report:
    """Collects diagnostics, and the names of the definitions that were dropped because of them."""

    def __init__(self, *parts: Report) -> None:
        self.found: dict[tuple[str, str, str], Diagnostic] = {}
        self.losses: set[Loss] = set()
        self._errors: set[object] = set()  # an unknown name is one error, however often it is used
        self._spent: dict[tuple[str, int], tuple[int, Place]] = {}
        for part in parts:
            self.absorb(part)

    @property
    def failed(self) -> bool:
        return bool(self._errors)

    @property
    def is_empty(self) -> bool:
        return not (self.found or self.losses or self._spent)

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return with_hints(self.independent())

    def independent(self) -> list[Diagnostic]:
        """Returns the diagnostics, omitting uses of dropped definitions and merging the uses of each unknown name."""
        found, uses = [], dict[str, list[Diagnostic]]()
        for each in in_order(self.found.values()):
            if self._follows_from_a_loss(each):
                continue
            if isinstance(each.facts, Unknown) and each.facts.known:
                uses.setdefault(each.facts.name, []).append(each)
            else:
                found.append(each)
        return [*found, *map(_as_one, uses.values())]

    def _follows_from_a_loss(self, found: Diagnostic) -> bool:
        if isinstance(facts := found.facts, WrongArity):  # the call may have resolved to a same-named definition
            facts = Unknown("function", facts.name)
        if not (self.losses and isinstance(facts, Unknown)):
            return False
        return any(loss.id == facts.name and facts.could_mean(loss.namespace) for loss in self.losses)

    def add(self, diagnostic: Diagnostic) -> None:
        if diagnostic.severity == "error":
            facts = diagnostic.facts
            if not (self._errors and self._follows_from_a_loss(diagnostic)):
                self._errors.add(facts.name if isinstance(facts, Unknown) and facts.known else diagnostic.key)
            if len(self._errors) > limits.ERRORS:
                message = f"There are more than {limits.ERRORS} errors, so the check stops here."
                self.give_up(diagnostic.place, message, "Mend these and check again.")
        self.found.setdefault(diagnostic.key, diagnostic)

    def absorb(self, other: Report) -> None:
        self.losses |= other.losses
        for diagnostic in other.found.values():
            self.add(diagnostic)
        for (what, most), (amount, place) in other._spent.items():
            self.count(what, amount, most, place)

    def give_up(self, place: Place, message: str, hint: str = "") -> NoReturn:
        """Aborts the load with ContentError, at a limit that guards against unbounded time or memory."""
        raise ContentError([*self.diagnostics, Diagnostic("error", "limit", place, message, hint)])

    def count(self, what: str, amount: int, most: int, place: Place) -> None:
        """Adds `amount` to this load's running total of `what`, and aborts the load if it exceeds `most`."""
        amount += self._spent.get((what, most), (0,))[0]
        self._spent[what, most] = amount, place
        if amount > most:
            self.give_up(place, f"The files hold more than {most:,} {what}.")

    def error(
        self,
        code: str,
        place: Place,
        message: str,
        hint: str = "",
        *related: tuple[str, Place],
        facts: Facts | None = None,
    ) -> None:
        self.add(Diagnostic("error", code, place, message, hint, related, facts))

    def warning(self, code: str, place: Place, message: str, hint: str = "", *related: tuple[str, Place]) -> None:
        self.add(Diagnostic("warning", code, place, message, hint, related))

    def unknown(
        self, what: str, name: str, place: Place, known: Iterable[str] | Callable[[], Iterable[str]], hint: str = ""
    ) -> None:
        facts = Unknown(what, name, known if callable(known) else list(known).copy)
        self.error(f"unknown-{what.replace(' ', '-')}", place, f"Unknown {what} '{name}'.", hint, facts=facts)

    def lose(self, losses: Iterable[Loss]) -> None:
        self.losses.update(Loss(namespace, each) for namespace, id_ in losses for each in (id_, id_.lower()))


def _as_one(uses: Sequence[Diagnostic]) -> Diagnostic:
    places = dict.fromkeys(
        each.place for each in uses if each.place.start != uses[0].place.start or each.file != uses[0].file
    )
    return replace(uses[0], related=tuple(("also used here", place) for place in list(places)[:_MOST_NOTES]))
