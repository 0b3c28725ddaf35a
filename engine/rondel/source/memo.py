"""Keeps results from one load of the packs to the next."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from rondel.errors import ContentError
from rondel.source.report import Report

T = TypeVar("T")


class Memo:
    """Caches results by their inputs. Nodes are compared by identity, which is safe because they are immutable.

    What a whole revision has not asked for is forgotten, which keeps the memory flat over any number of edits.
    """

    def __init__(self) -> None:
        self._current: dict[Hashable, tuple[Any, Report | None]] = {}
        self._previous: dict[Hashable, tuple[Any, Report | None]] = {}

    def next_revision(self) -> None:
        self._previous, self._current = self._current, {}

    def get(self, report: Report, work: Callable[..., T], *inputs: Hashable, extra: Any = ()) -> T:
        """Returns the cached result of `work(*inputs, *extra, report)`. Its diagnostics are reported on each call."""
        key = (work, *inputs)
        if (found := self._current.get(key)) is None:
            found = self._current[key] = self._previous.get(key) or self._work_out(report, work, *inputs, *extra)
        if found[1]:
            report.absorb(found[1])
        result: T = found[0]
        return result

    @staticmethod
    def _work_out(report: Report, work: Callable[..., Any], *arguments: Any) -> tuple[Any, Report | None]:
        own = Report()
        try:
            return work(*arguments, own), None if own.is_empty else own
        except ContentError as error:
            raise ContentError([*report.diagnostics, *error.diagnostics]) from None
