"""Tells a misspelt definition from a misspelt use: the slip is the spelling that is written only once."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable

from rondel.source.spans import Place, Source
from rondel.source.spelling import one_slip_apart

_SHORTEST = 3  # letters; shorter names are all one slip from each other
_DECLARES = re.compile(r"\b(?:let|for|each:) +$|\b(?:tags|options|stages|choose|maximum): *(?:\[[\w, ]*)?$")


class Spellings:
    def __init__(self, sources: Iterable[Source]) -> None:
        self._sources = list(sources)
        self._names: Counter[str] = Counter()
        self._words: dict[str, Counter[str]] = {}  # by pack; `sun_stone` is two words
        for source in self._sources:
            self._names.update(re.findall(r"\w+", source.text))
            self._words.setdefault(source.pack, Counter()).update(_words(source.text))

    def misspelt_definition(self, name: str, known: Iterable[str]) -> tuple[str, Place] | None:
        """Returns an unused definition that is probably a typo of the unknown `name`, and its place, or None."""
        if len(name) < _SHORTEST:
            return None
        for other in known:
            if self._names[other] == 1 and one_slip_apart(name, other) and (place := self._declaration(other)):
                counts, used, defined = self._words[place.source.pack], set(_words(name)), set(_words(other))
                rarest = [min((counts[word] for word in only), default=0) for only in (used - defined, defined - used)]
                if rarest[0] > rarest[1] == 1:
                    return other, place
        return None

    def _declaration(self, name: str) -> Place | None:
        """Returns the place of the name's only mention if that declares it, or None if it is a use."""
        pattern = re.compile(rf"\b{re.escape(name)}\b(:)?")
        for source in self._sources:
            if match := pattern.search(source.text):
                above, _, before = source.text[: match.start()].rpartition("\n")
                line = above.count("\n") + 1 + (match.start() > len(before))
                return Place(source, line, len(before) + 1) if match[1] or _DECLARES.search(before) else None
        return None


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())
