"""Writes tuned values as an ordinary mod."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Sequence
from pathlib import Path

from rondel import RondelError
from rondel.packs.lookup import keys_in
from rondel.packs.pack import Pack
from rondel.packs.tree import Tree
from rondel.source.nodes import Map, descend
from rondel.writing import failure_reported
from rondel_tools.lab.knobs import Knob


def check_free(folder: Path, packs: Sequence[Pack]) -> None:
    with failure_reported(folder):
        if os.path.lexists(folder) and (not folder.is_dir() or any(folder.iterdir())):
            raise RondelError(f"{folder}: something is there already. Name a new folder with --out.")
        above = next(parent for parent in (folder, *folder.absolute().parents) if parent.exists())
    if not (above.is_dir() and os.access(above, os.W_OK)):
        raise RondelError(f"{folder}: this cannot be written, because {above} is not a folder open to you.")
    for pack in packs:
        if pack.id == mod_id(folder) or folder.resolve().is_relative_to(pack.files.location.resolve()):
            raise RondelError(f"{folder}: the mod would have the id of the pack '{pack.id}', or lie inside it.")


def mod_id(folder: Path) -> str:
    return re.sub(r"[^a-z0-9]+", "_", folder.resolve().name.lower()).lstrip("0123456789_") or "tuned"


def _definers(tree: Tree, path: str) -> set[str]:
    """The packs that first wrote each key of a path, below its section."""
    keys, packs = keys_in(tree, path), set()
    for depth in range(1, len(keys)):
        if isinstance(parent := descend(tree.root, keys[:depth]), Map) and keys[depth] in parent:
            packs.add(parent.key_places[keys[depth]].source.pack)
    return packs


def write_mod(folder: Path, id_: str, tree: Tree, knobs: Sequence[Knob], values: Sequence[float]) -> None:
    """It requires the game and the packs that define its values, so it loads without the mods of the study."""
    moved = [knob.path for knob, value in zip(knobs, values, strict=True) if value != knob.now]
    needed = {pack.id for pack in tree.packs if pack.is_game}.union(*(_definers(tree, path) for path in moved))
    under = {name for pack in tree.packs if pack.id in needed for name in pack.requirements}
    lists = {
        "requires": [pack for pack in tree.packs if pack.id in needed],
        "optional": [pack for pack in tree.packs if pack.id not in needed | under],  # so that it comes after them
    }
    changes = [
        f"  {knob.path}: {knob.spell(value)}  # was {knob.spell(knob.now)}\n"
        for knob, value in zip(knobs, values, strict=True)
        if value != knob.now
    ]
    manifest = f'id: "{id_}"\nversion: 1.0.0\ndescription: Values found by rondel tune.\n'
    for key, packs in lists.items():
        ranges = ", ".join(f"{pack.id}: {json.dumps(f'>={pack.version.public}')}" for pack in packs)
        manifest += f"{key}: {{{ranges}}}\n" * bool(packs)
    with failure_reported(folder):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "values.yaml").write_text("".join(["patch:\n", *changes]), encoding="utf-8")
        (folder / "pack.yaml").write_text(manifest, encoding="utf-8")
