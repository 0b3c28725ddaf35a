"""What the player chose in the window, kept from one run to the next."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from rondel.errors import SaveError
from rondel.storage.files import damage_reported, put_aside, read_document, typed, write_document
from rondel.storage.folders import user_folder

PREFERENCES_VERSION = 1
LARGEST_TEXT_SIZE = 4


def _file() -> Path:
    return user_folder() / "settings.json"


@dataclass
class Preferences:
    mod_order: list[str] = field(default_factory=list)  # ids, in load order
    mods_on: list[str] = field(default_factory=list)
    # By game, then by the pack that declares the setting, then by its id.
    pack_settings: dict[str, dict[str, dict[str, bool | int | float | str]]] = field(default_factory=dict)
    last_game: str = ""  # the menu opens on it
    language: str = ""
    muted: bool = False
    volume: int = 50  # percent
    music_volume: int = 50
    full_screen: bool = False
    text_size: int = 0  # pixels added to running text
    reduced_motion: bool = False
    pauses: list[str] = field(default_factory=list)  # the ids of cues
    keys: dict[str, str] = field(default_factory=dict)  # from a key to the usual key whose job it does
    keys_by_position: bool = False  # Rondel 0.1 named a key by what it types; the window converts those

    def save(self) -> None:
        try:
            _read()
        except SaveError:
            put_aside(_file())
        write_document(_file(), "settings", PREFERENCES_VERSION, self)


def load_preferences() -> tuple[Preferences, str]:
    """Returns the preferences and "", or the defaults and an error message if the file cannot be read."""
    try:
        return _read(), ""
    except SaveError as error:
        return Preferences(), str(error)


def _read() -> Preferences:
    if not _file().is_file():
        return Preferences()
    with damage_reported(_file(), "file of settings"):
        preferences = typed(read_document(_file(), "settings", PREFERENCES_VERSION), Preferences)
    preferences.volume = min(max(preferences.volume, 0), 100)
    preferences.music_volume = min(max(preferences.music_volume, 0), 100)
    preferences.text_size = min(max(preferences.text_size, 0), LARGEST_TEXT_SIZE)
    return preferences
