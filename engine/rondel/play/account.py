"""Pays what a run changes into the player's profile, as it happens, and never twice.

Several runs may be open, each with its own copy of the profile, so only changes are written. The profile notes the most
that each run has earned and spent, so a save that is played again pays only for going beyond that.
"""

from __future__ import annotations

from typing import Any
from uuid import uuid4

from rondel.language import types as t
from rondel.runtime.game import Game
from rondel.runtime.ruleset import Ruleset
from rondel.runtime.snapshot import digest, encode, profile_of
from rondel.storage.notes import StoredAccount
from rondel.storage.profiles import Profile, fitted, own_profile, profile_file, write_profile


class Account:
    def __init__(self, game_id: str, game: Game, stored: StoredAccount | None) -> None:
        self.game_id, self.game = game_id, game
        # A save from the command line names no run, and must be the same one each time that it is opened.
        self.run = stored.run if stored else digest(game.origin) if game.origin else uuid4().hex
        self.totals = dict(stored.totals) if stored else {}
        self._settled = profile_of(game.runtime) if game.origin else game.runtime.first_profile

    def stored(self) -> StoredAccount | None:
        return StoredAccount(self.run, self.totals) if self._settled else None

    def settle(self) -> None:
        """Call this after each action. Raises SaveError, and then the next call tries again."""
        ruleset, now = self.game.runtime.ruleset, profile_of(self.game.runtime)
        if now == self._settled:
            return
        profile, totals = own_profile(self.game_id), dict(self.totals)
        usable = fitted(profile.values, ruleset)
        for name, stat in ruleset.profile.items():
            old, new, kept = self._settled[name], now[name], usable.get(name, encode(stat.default))
            if old == new:
                continue
            if stat.type == t.NUMBER and stat.combine == "add":
                earned, spent = totals.get(name, (0, 0))
                totals[name] = earned + max(new - old, 0), spent + max(old - new, 0)
                new = encode(round(kept + self._unpaid(profile, name, totals[name]), 9))
            elif stat.type == t.NUMBER and name in usable:
                new = (max if stat.combine == "greatest" else min)(kept, new)
            elif stat.type.item:
                new = _merged(old, new, kept) + _of_absent_mods(profile, name, ruleset)
            profile.values[name] = new
        write_profile(profile_file(self.game_id), profile)
        self._settled, self.totals = now, totals

    def _unpaid(self, profile: Profile, name: str, totals: tuple[float, float]) -> float:
        paid = profile.paid.setdefault(self.run, {})
        earned, spent = paid.get(name, (0, 0))
        paid[name] = most_earned, most_spent = max(earned, totals[0]), max(spent, totals[1])
        return (most_earned - earned) - (most_spent - spent)


def _merged(old: list[Any], new: list[Any], kept: list[Any]) -> list[Any]:
    """If another run has changed the list meanwhile, only what has joined it or left it counts."""
    if kept == old:
        return new
    staying = [item for item in kept if item in new or item not in old]
    return staying + [item for item in new if item not in old and item not in staying]


def _of_absent_mods(profile: Profile, name: str, ruleset: Ruleset) -> list[Any]:
    stored = profile.values.get(name)
    return [item for item in stored if not fitted({name: [item]}, ruleset)[name]] if isinstance(stored, list) else []
