"""The player's profile: the values that a game's packs keep from one run to the next."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import Struct

from rondel.errors import SaveError
from rondel.language import types as t
from rondel.rules.model import Stat
from rondel.runtime.ruleset import Ruleset
from rondel.storage.changes import Changes, Missing
from rondel.storage.files import damage_reported, read_document, typed, write_document
from rondel.storage.folders import user_folder
from rondel.storage.stored_values import StoredValues

PROFILE_VERSION = 1
Totals = dict[str, tuple[float, float]]  # for each number, all that a run has earned and all that it has spent


class Profile(Struct):
    values: dict[str, Any] = {}  # as in a save. Those of a mod that is off stay as they are
    paid: dict[str, Totals] = {}  # by run


def profile_file(game_id: str) -> Path:
    return user_folder() / "profiles" / f"{game_id}.json"


def read_profile(path: Path) -> Profile:
    """Raises SaveError."""
    with damage_reported(path, "profile"):
        return typed(read_document(path, "profile", PROFILE_VERSION), Profile)


def own_profile(game_id: str) -> Profile:
    """A damaged one stops a new run with an error, since playing on would write over all that the player has won."""
    path = profile_file(game_id)
    try:
        return read_profile(path) if path.exists() else Profile()
    except SaveError as error:
        raise SaveError(f"{error}\nMend it, or move it away to start a new profile.") from None


def own_values(game_id: str, ruleset: Ruleset) -> dict[str, Any]:
    """The player's profile as these rules can use it. Raises SaveError."""
    return fitted(own_profile(game_id).values, ruleset) if ruleset.profile else {}


def write_profile(path: Path, profile: Profile) -> None:
    write_document(path, "profile", PROFILE_VERSION, profile)


def fitted(stored: Mapping[str, Any], ruleset: Ruleset) -> dict[str, Any]:
    """The stored values that these rules can use, by today's ids."""
    changes, found = Changes(), {}
    changes.renames = ruleset.tree.renames
    values = StoredValues(ruleset, ruleset.default_map, changes)
    for name, value in sorted(stored.items(), key=lambda pair: pair[0] in ruleset.profile):  # today's id comes last
        with suppress(Missing):
            stat = ruleset.profile[changes.current("stat", name, ruleset.profile)]
            found[stat.name] = _fitted(value, stat, values)
    return found


def _fitted(value: Any, stat: Stat, values: StoredValues) -> Any:
    if stat.type.item and isinstance(value, list):
        items = []
        for item in value:
            with suppress(Missing):
                items.append(values.value(item, stat.type.item))
        return items
    value = values.value(value, stat.type)
    if stat.type == t.NUMBER:
        value = value if stat.highest is None else min(value, stat.highest)
        value = value if stat.lowest is None else max(value, stat.lowest)
    return value
