"""Where a user's own files live."""

from __future__ import annotations

import os
from pathlib import Path

import platformdirs

from rondel.loader import Rules


def user_folder() -> Path:
    return Path(os.environ.get("RONDEL_HOME") or platformdirs.user_data_dir("rondel", appauthor=False))


def resume_file(rules: Rules) -> Path:
    """Each set of packs has its own, so that trying a mod never overwrites a campaign."""
    return user_folder() / "saves" / f"{'+'.join(pack.id for pack in rules.packs)[-150:]}.json"


def mods_folder() -> Path:
    return user_folder() / "mods"
