"""Matches names whatever their case and punctuation."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from rondel.source.nodes import Map

_WORD_START = re.compile(r"(?<=[a-z0-9])(?=[A-Z])")
_LONGEST_PREFIX = 12  # in words


def words(name: str) -> list[str]:
    spaced = _WORD_START.sub(" ", unicodedata.normalize("NFKC", name))
    return re.findall(r"[^\W_]+", spaced.casefold())


@lru_cache(maxsize=1024)  # a file repeats a few names for each of its things
def fold(name: str) -> str:
    return "".join(words(name))


class Names:
    """Some ids and their aliases. An alias of anything else is left out, since a mod may have removed its target."""

    def __init__(self, ids: Iterable[str], aliases: Map) -> None:
        self.ids = list(ids)
        self._meanings = {fold(name): name for name in self.ids}
        for alias, target in aliases.scalar_entries():
            if target.text in self.ids:
                self._meanings[fold(alias)] = target.text

    def find(self, name: str) -> str | None:
        """Returns the id that `name` matches, or None. For a dotted class name, the last part is tried too."""
        return self._meanings.get(fold(name)) or self._meanings.get(fold(name.rpartition(".")[2]))

    def find_prefix(self, name: str) -> str | None:
        """Returns the id matched by the longest run of leading words in `name`, or None."""
        parts = words(name)[:_LONGEST_PREFIX]
        prefixes = ("".join(parts[:length]) for length in range(len(parts), 0, -1))
        return next((self._meanings[prefix] for prefix in prefixes if prefix in self._meanings), None)
