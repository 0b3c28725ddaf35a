"""One line of a list of completions."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import NamedTuple

from rondel.analysis.analysis import Analysis
from rondel.rules.symbols import Symbol
from rondel_tools.lsp.ide.describing import about


class Rank(IntEnum):
    NEAR = 0  # it belongs to this script or this entry
    FITS = 1  # it has the type that is wanted
    POSSIBLE = 2
    UNLIKELY = 3


class Offer(NamedTuple):
    label: str
    kind: str  # a namespace, or one of section, key, option, keyword, variable, member and file
    rank: Rank
    detail: str = ""
    text: str = ""  # Markdown
    suffix: str = ""  # typed after the label


def offer_of(analysis: Analysis, symbol: Symbol, rank: Rank = Rank.FITS) -> Offer:
    return Offer(symbol.id, symbol.namespace.removeprefix("abstract "), rank, *about(analysis, symbol))


def offers_in(analysis: Analysis, namespaces: Iterable[str]) -> Iterator[Offer]:
    return (offer_of(analysis, symbol) for namespace in namespaces for symbol in analysis.symbols_in(namespace))
