"""Remembers each pack's parsed scripts from run to run, so that only an edited script is parsed again."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Any, TypeVar

from rondel import limits
from rondel.cache import keep, recall
from rondel.language.syntax import nodes as s
from rondel.version import VERSION

T = TypeVar("T")
_MOST_SCRIPTS = 30_000  # of one pack; those parsed longest ago make room
_MOST_PACKS = 64  # in memory
_DECIDE_THE_RESULT = ("grammar.lark", "builder.py", "line_breaks.py", "parser.py", "cache.py", "nodes.py")


class _Shelf:
    def __init__(self, pack: str) -> None:
        self.name = f"scripts-{pack}"
        self.encoded: dict[str, str] = recall(self.name, _parser_version()) or {}
        self.trees: dict[str, Any] = {}

    def save(self) -> None:
        if len(self.encoded) > _MOST_SCRIPTS:
            self.encoded, self.trees = dict(list(self.encoded.items())[-_MOST_SCRIPTS:]), {}
        keep(self.name, _parser_version(), self.encoded)


_shelf_of = lru_cache(maxsize=_MOST_PACKS)(_Shelf)
_unsaved: list[set[_Shelf]] = []  # one set for each `parses_kept` in force


def parsed(pack: str, parser: Callable[[str], T], text: str) -> T:
    """What the parser gives. The result is shared, and must not be changed."""
    catalog, key = _shelf_of(pack), f"{parser.__name__}:{text}"
    tree: T | None = catalog.trees.get(key)
    if tree is None:
        if key in catalog.encoded:
            tree = _DECODER.decode(catalog.encoded[key])
        else:
            tree = parser(text)
            catalog.encoded[key] = _ENCODER.encode(tree)
            if _unsaved and pack:
                _unsaved[0].add(catalog)
        catalog.trees[key] = tree
    assert tree is not None
    return tree


@contextmanager
def parses_kept() -> Iterator[None]:
    """Writes what was parsed meanwhile to the cache, as the outermost of these ends."""
    _unsaved.append(set())
    try:
        yield
    finally:
        for catalog in _unsaved.pop():
            catalog.save()


@cache
def _parser_version() -> str:
    sources = (s.GRAMMAR.with_name(name).read_bytes() for name in _DECIDE_THE_RESULT)
    return repr((VERSION, limits.SCRIPT_LENGTH, limits.SCRIPT_DEPTH, limits.NUMBER, *sources))


def _as_json(node: Any) -> dict[str, list[Any]]:
    return {type(node).__name__: [getattr(node, field) for field in node.__match_args__]}


def _as_node(written: dict[str, list[Any]]) -> Any:
    name, fields = written.popitem()
    return _CLASSES[name](*fields)


_CLASSES = {name: found for name, found in vars(s).items() if hasattr(found, "__dataclass_fields__")}
_ENCODER = json.JSONEncoder(default=_as_json, separators=(",", ":"), check_circular=False)
_DECODER = json.JSONDecoder(object_hook=_as_node)
