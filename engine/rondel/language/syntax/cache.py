"""Remembers each pack's parsed scripts from run to run, so that only an edited script is parsed again."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import TypeVar, cast

import msgspec

from rondel import limits
from rondel.cache import keep, recall
from rondel.language.syntax import nodes as s
from rondel.version import VERSION

Parsed = s.Effect | s.Script | s.Formula
T = TypeVar("T", bound=Parsed)
_FORMAT = 2  # increase it whenever the same text and grammar give a different tree
_MOST_SCRIPTS = 30_000  # of one pack; those parsed longest ago make room
_MOST_PACKS = 64  # in memory


class _PackCache:
    def __init__(self, pack: str) -> None:
        self.name, stored = f"scripts-{pack}", recall(f"scripts-{pack}", _parser_version())
        self.trees = msgspec.json.decode(stored, type=dict[str, Parsed]) if stored else {}
        self.is_saved = False  # save only once per process, which may see many edits

    def save(self) -> None:
        self.is_saved = True
        if len(self.trees) > _MOST_SCRIPTS:
            self.trees = dict(list(self.trees.items())[-_MOST_SCRIPTS:])
        try:
            keep(self.name, _parser_version(), msgspec.json.encode(self.trees))
        except UnicodeEncodeError:  # a YAML escape can produce a lone surrogate
            return


_cache_of = lru_cache(maxsize=_MOST_PACKS)(_PackCache)
_unsaved: list[set[_PackCache]] = []  # one set for each `parses_kept` in force
_passing: list[list[tuple[_PackCache, str]]] = []  # one list for each `parses_forgotten` in force


def parsed(pack: str, parser: Callable[[str], T], text: str) -> T:
    """Returns the cached result of `parser(text)`. It is shared, and must not be changed."""
    known, key = _cache_of(pack), f"{parser.__name__}:{text}"
    if key not in known.trees:
        known.trees[key] = parser(text)
        if _passing:
            _passing[0].append((known, key))
        elif _unsaved and pack and not known.is_saved:
            _unsaved[0].add(known)
    return cast(T, known.trees[key])


@contextmanager
def parses_kept() -> Iterator[None]:
    """Saves newly parsed scripts to the disk cache when the outermost such block exits."""
    _unsaved.append(set())
    try:
        yield
    finally:
        for known in _unsaved.pop():
            known.save()


@contextmanager
def parses_forgotten() -> Iterator[None]:
    """Drops newly parsed scripts when the outermost such block exits. Those of an editor are mostly half typed."""
    _passing.append([])
    try:
        yield
    finally:
        for known, key in _passing.pop():
            known.trees.pop(key, None)


@cache
def _parser_version() -> str:
    return repr((VERSION, _FORMAT, limits.SCRIPT_LENGTH, limits.SCRIPT_DEPTH, limits.NUMBER, s.GRAMMAR.read_bytes()))
