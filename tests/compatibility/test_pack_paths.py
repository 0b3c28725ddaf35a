"""Mods require the shipped packs by id and patch them by path, so every release's ids and paths are still there."""

import pytest

from rondel.loader import find_packs
from rondel.packs.content import Content
from rondel.shipped import shipped_packs
from rondel.source.report import Report
from support import ROOT, write_pack

RELEASED = sorted((ROOT / "releases").glob("*/*.zip"))
OWN_TESTS = ("scenarios", "balance")  # they follow the rules, and are none themselves


def definitions(names):
    report = Report()
    tree = Content(find_packs(names, report), report).tree(None, (), report)
    assert not report.failed, report.diagnostics
    return tree.root.without(*OWN_TESTS).plain()


def lost_paths(old, new, renamed, above=""):
    for key, child in old.items():
        now, tried = key, set()
        while now not in new and now in renamed and now not in tried:
            tried.add(now)
            now = renamed[now]
        if now not in new:
            yield f"{above}{key}"
        elif isinstance(child, dict):
            yield from lost_paths(child, new[now] if isinstance(new[now], dict) else {}, renamed, f"{above}{key}.")


def lost_between(old_packs, new_packs):
    new = definitions(new_packs)
    return list(lost_paths(definitions(old_packs), new, new.get("renamed", {})))


@pytest.mark.parametrize("archive", RELEASED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_released_pack_keeps_its_id_and_paths(archive):
    """If an id had to change, list it under `renamed`."""
    assert archive.stem in shipped_packs()
    needed = (archive.with_stem(pack.id) for pack in find_packs([archive], Report()))
    assert lost_between([path for path in needed if path.exists()], [archive.stem]) == []


def test_a_lost_path_is_noticed_unless_it_is_renamed(tmp_path):
    before = "{tuning: {pace: 1}, enemies: {cat: {stats: {health: 1, attack: 1}}, rat: {}}}"
    after = "{tuning: {tempo: 1}, enemies: {lynx: {stats: {health: 2}}, bat: {}}, renamed: {cat: puss, puss: lynx}}"
    old, new = write_pack(tmp_path / "old", before), write_pack(tmp_path / "new", after)
    assert sorted(lost_between([old], [new])) == ["enemies.cat.stats.attack", "enemies.rat", "tuning.pace"]
