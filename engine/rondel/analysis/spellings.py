"""Tells a misspelt definition from a misspelt use: the slip is the spelling that is written only once."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import islice

from rondel.source.spans import Place, Source
from rondel.source.spelling import one_slip_apart

_SHORTEST = 3  # letters; shorter names are all one slip from each other
_DECLARES = re.compile(r"\b(?:let|for|each:) +$|\b(?:tags|options|stages|choose|maximum): *(?:\[[\w, ]*)?$")


class Spellings:
    def __init__(self, sources: Iterable[Source]) -> None:
        self._sources = list(sources)
        self._is_written_once, self._words_of = cache(self._has_one_mention), cache(self._count_words)

    def _has_one_mention(self, name: str) -> bool:
        pattern = re.compile(rf"\b{re.escape(name)}\b")
        mentions = (each for source in self._sources if name in source.text for each in pattern.finditer(source.text))
        return len(list(islice(mentions, 2))) == 1

    def _count_words(self, pack: str) -> Counter[str]:
        """`sun_stone` is two words."""
        return Counter(word for source in self._sources if source.pack == pack for word in _words(source.text))

    def misspelt_definition(self, name: str, known: Iterable[str]) -> tuple[str, Place] | None:
        """Returns an unused definition that is probably a typo of the unknown `name`, and its place, or None."""
        if len(name) < _SHORTEST:
            return None
        for other in known:
            if one_slip_apart(name, other) and self._is_written_once(other) and (place := self._declaration(other)):
                counts, used, defined = self._words_of(place.source.pack), set(_words(name)), set(_words(other))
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
