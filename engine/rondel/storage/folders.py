"""Where a user's own files live."""

from __future__ import annotations

import os
from pathlib import Path

import platformdirs


def user_folder() -> Path:
    return Path(os.environ.get("RONDEL_HOME") or platformdirs.user_data_dir("rondel", appauthor=False))


def mods_folder() -> Path:
    return user_folder() / "mods"


def saves_folder() -> Path:
    return user_folder() / "saves"


def archive_folder() -> Path:
    return user_folder() / "packs"
