"""What the player chose in the window, kept from one run to the next."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from pathlib import Path

from rondel.errors import SaveError
from rondel.storage.files import put_aside, read_document, write_document
from rondel.storage.folders import user_folder

PREFERENCES_VERSION = 1
LARGEST_TEXT_SIZE = 4


def _file() -> Path:
    return user_folder() / "settings.json"


@dataclass
class Preferences:
    mod_order: list[str] = field(default_factory=list)  # ids, in load order
    mods_on: list[str] = field(default_factory=list)
    language: str = ""
    muted: bool = False
    volume: int = 50  # percent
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
        write_document(_file(), "settings", PREFERENCES_VERSION, asdict(self))


def load_preferences() -> tuple[Preferences, str]:
    """With the reason, if the defaults had to stand in."""
    try:
        return _read(), ""
    except SaveError as error:
        return Preferences(), str(error)


def _read() -> Preferences:
    preferences = Preferences()
    if not _file().is_file():
        return preferences
    stored = read_document(_file(), "settings", PREFERENCES_VERSION)
    for name, default in asdict(preferences).items():
        value = stored.get(name, default)
        parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
        if type(value) is not type(default) or not all(isinstance(part, str) for part in parts):
            raise SaveError(f"{_file()}: these settings are damaged: '{name}' is of the wrong type.")
        setattr(preferences, name, value)
    preferences.volume = min(max(preferences.volume, 0), 100)
    preferences.text_size = min(max(preferences.text_size, 0), LARGEST_TEXT_SIZE)
    return preferences
