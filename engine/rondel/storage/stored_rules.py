"""Loads the rules that a save or a recording names, as they are today, and notes what differs."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Any

from rondel.diagnostics import Report
from rondel.errors import ContentError, SaveError
from rondel.loader import Rules
from rondel.packs.order import find_pack
from rondel.packs.pack import Pack
from rondel.rules.renames import read_renames
from rondel.shipped import shipped_packs
from rondel.storage.changes import Changes, Missing
from rondel.storage.recipes import Recipe, fingerprint, read_recipe

_GONE = ("unknown-pack", "unreadable-pack")


def load_stored_rules(path: Path, described: dict[str, Any], asked: Recipe, changes: Changes) -> Rules:
    """Raises Damage, or ContentError for packs that are there and faulty."""
    stored, written = read_recipe(described), {pack["id"]: pack for pack in described["packs"]}
    if not asked.packs:
        stored = replace(stored, packs=_still_there(path, written, changes))
    try:
        rules = stored.overridden_by(asked).load()
    except ContentError:
        rules = _with_what_applies(stored, asked, changes)
    for pack in rules.packs:
        if difference := _difference(pack, written.pop(pack.id, None)):
            changes.differences[f"The pack '{pack.id}' {difference}."] = 1
    for id_, gone in written.items() if asked.packs else ():
        changes.differences[f"The pack '{id_}' {gone['version']} is no longer loaded."] = 1
    return rules


def _difference(pack: Pack, written: dict[str, Any] | None) -> str:
    if written is None:
        return "is new to this game"
    if written["version"] != str(pack.version):
        return f"was version {written['version']} and is now {pack.version}"
    return "has been edited" if written.get("hash") not in (None, fingerprint(pack)) else ""


def _still_there(path: Path, written: dict[str, dict[str, Any]], changes: Changes) -> tuple[str, ...]:
    """They are stored in load order, so each follows those that it requires."""
    sources, gone, has_game = [], dict[str, str](), False
    for id_, entry in written.items():
        report, name = Report(), f"the pack '{id_}' {entry['version']}"
        pack = find_pack(entry["source"], report)
        needs = pack.manifest.map("requires").entries if pack else ()
        if any(found.code in _GONE for found in report.diagnostics):
            gone[id_] = f"{name}, which was at {entry['source']}"
        elif lacking := [need for need in needs if need in gone and need not in shipped_packs()]:
            gone[id_] = f"{name}, as it requires '{lacking[0]}'"
        else:
            sources.append(entry["source"])
            has_game = has_game or pack is None or pack.is_game  # loading names the faults of a broken one
    if gone and not has_game:
        raise SaveError(f"{path}: this game needs {next(iter(gone.values()))}. If it has moved, name it with --game.")
    for what in gone.values():
        changes.lose(what)
    return tuple(sources)


def _with_what_applies(stored: Recipe, asked: Recipe, changes: Changes) -> Rules:
    """Leaves out a stored mode or setting that the packs no longer take."""
    kept = replace(stored, mode=None, settings=())
    bare = replace(asked, settings=())  # what the user sets may build on what was stored
    rules = kept.overridden_by(bare).load()
    if stored.mode and not asked.mode:
        changes.renames = read_renames(rules.ruleset().tree)
        try:
            kept = replace(kept, mode=changes.current("mode", stored.mode, rules.content.modes))
        except Missing as missing:
            changes.lose(missing)
    for setting in stored.settings:
        tried = replace(kept, settings=(*kept.settings, setting))
        try:
            tried.overridden_by(bare).load()
            kept = tried
        except ContentError:
            changes.lose(f"what --set {setting} changes")
    return kept.overridden_by(asked).load()
