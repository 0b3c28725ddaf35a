"""Finds the data that comes with Rondel, in a checkout, an installed wheel or the standalone game."""

from __future__ import annotations

import sys
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# An editable install runs from the checkout, so it must not look for the wheel's copy.
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[1]

IS_STANDALONE: bool = getattr(sys, "frozen", False)  # built by tools/bundle.py, with a Python that has no pip
ICON = _DATA / "icon.png"  # only the standalone game has one
SCHEMAS = _DATA / "schemas"
PACK_FOLDERS = (_DATA / "content", _DATA / "mods")
RELEASES_FOLDER = _DATA / "releases"  # a folder for each earlier release, with a zip of each of its packs


def shipped_packs() -> dict[str, Path]:
    """Each shipped pack's folder by its id, which is also the folder's name."""
    manifests = [manifest for folder in PACK_FOLDERS for manifest in sorted(folder.glob("*/pack.yaml"))]
    return {manifest.parent.name: manifest.parent for manifest in manifests}
