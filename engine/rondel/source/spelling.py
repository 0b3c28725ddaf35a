"""Finds the name that was probably meant."""

from __future__ import annotations

import difflib
from collections.abc import Iterable

from rondel.source.fixes import did_you_mean

_MOST_COMPARED = 500
_LONGEST_COMPARED = 200
_LOOKS_ALIKE = 0.75  # below this, names of different meanings match, as `killed` does `skill_missed`
_SHORTEST_PART = 4


class WithAliases(dict[str, str]):
    """Maps each known name, and each of its aliases, to the canonical name."""


def nearest(name: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    folded = {candidate.lower(): candidate for candidate in known}
    wanted, candidates = name.lower()[:_LONGEST_COMPARED], list(folded)
    if len(candidates) > _MOST_COMPARED:  # comparing is slow, and one slip leaves one end of a name whole
        alike = [each for each in candidates if each.startswith(wanted[:3]) or each.endswith(wanted[-3:])]
        candidates = alike[:_MOST_COMPARED]
    matches = difflib.get_close_matches(wanted, candidates, n=1, cutoff=cutoff)
    return folded[matches[0]] if matches else None


def one_slip_apart(one: str, other: str) -> bool:
    """Whether they differ by one typo: a letter dropped, added or changed, or two adjacent letters swapped."""
    if one == other or abs(len(one) - len(other)) > 1:
        return False
    shorter = min(len(one), len(other))
    same = next((index for index in range(shorter) if one[index] != other[index]), shorter)
    one, other = one[same:], other[same:]
    return one[1:] in (other, other[1:]) or one == other[1:] or one == other[1::-1] + other[2:]


def likely_meant(name: str, known: Iterable[str]) -> str | None:
    """Returns a known name that is spelt like `name` or contains it as a whole word, or None."""
    names = known if isinstance(known, WithAliases) else {each: each for each in known}
    slips = (each for each in names if len(name) > 2 and one_slip_apart(name, each))
    longer = (each for each in names if len(name) >= _SHORTEST_PART and f"_{name}_" in f"_{each}_")
    match = nearest(name, names, _LOOKS_ALIKE) or next(slips, None) or next(longer, None)
    return match and names[match]


def suggestion(name: str, known: Iterable[str]) -> str:
    known = known if isinstance(known, WithAliases) else list(known)
    if match := likely_meant(name, known):
        return did_you_mean(name, match)
    names = list(dict.fromkeys(known.values() if isinstance(known, WithAliases) else known))
    return f"Known here: {', '.join(names[:12])}{' ...' if len(names) > 12 else '.'}" if names else ""
