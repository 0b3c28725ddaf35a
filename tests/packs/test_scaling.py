"""Loading costs what the packs ask for and no more. Work is counted here; tools/dev/benchmarks times it."""

from unittest.mock import patch

import pytest
from tiny_game import only, value_in

from rondel import limits
from rondel.packs.patching import conflicts, merge
from support import command, write_pack

ENEMIES = {
    "inherited": "{extends: rat}",
    "its own": "{extends: rat, stats: {might: 1}}",
    "calculated": "{extends: rat, stats: {might: {add: 1}}}",
    "no parent": "{stats: {might: 1}}",
}


def mods(tiny, count, enemy, line):
    return tiny.mods(*(f"enemies: {{e{n}: {enemy}}}\npatch:\n  {line.replace('N', str(n))}" for n in range(count)))


def work(tiny, packs):
    with (
        patch.object(merge, "_operate", wraps=merge._operate) as operations,
        patch.object(conflicts, "_clash", wraps=conflicts._clash) as comparisons,
    ):
        assert tiny.load(*packs).warnings == []
    return operations.call_count + comparisons.call_count


@pytest.mark.parametrize("enemy", ENEMIES)
@pytest.mark.parametrize("line", ["enemies.*.stats.might: {add: 1}", "enemies.*.tags: {append: [tN]}"])
def test_a_selector_costs_the_same_for_each_entry_however_many_mods_came_before(tiny, enemy, line):
    few, many = (work(tiny, mods(tiny, count, ENEMIES[enemy], line)) for count in (15, 45))
    assert many <= few * 3 * 3  # three times the patches, each on three times the entries


def test_a_hundred_selectors_each_change_the_entries_before_them_once(tiny):
    rules = tiny.load(*mods(tiny, 100, ENEMIES["its own"], "enemies.*.stats.might: {add: 1}"))
    assert [value_in(rules, f"enemies.{name}.stats.might") for name in ("rat", "e0", "e99")] == [104, 101, 2]


def test_a_patched_inherited_value_still_follows_its_parent(tiny):
    child = "enemies: {pup: {extends: rat}}\npatch: {enemies.pup.stats.might: {add: 1}}"
    again, parent = "patch: {enemies.pup.stats.might: {add: 1}}", "patch: {enemies.rat.stats.might: {add: 10}}"
    assert tiny.value("enemies.pup.stats.might", child, again, parent) == 16


def test_a_selector_that_missed_a_child_does_not_hit_it_later(tiny):
    child = "enemies: {pup: {extends: rat}}\npatch: {enemies.rat.tags: {set: [a]}}"
    missing = "patch: {enemies.*.tags: {insert: q, before: x, optional: true}}"
    assert tiny.value("enemies.pup.tags", child, missing, "patch: {enemies.rat.tags: [x]}") == ["x"]


@pytest.mark.parametrize(("limit", "most"), [("CONFLICTS", 5), ("CONFLICT_STEPS", 90)])
def test_the_search_for_conflicts_stops_at_a_limit_and_the_mods_load(tiny, monkeypatch, limit, most):
    monkeypatch.setattr(limits, limit, most)
    rules = tiny.load(*tiny.mods(*(f"patch: {{enemies.rat.stats.might: {n}}}" for n in range(12))))
    assert sorted(each.code for each in rules.warnings) == ["limit", *["write-conflict"] * (5 if most == 5 else 4)]
    assert value_in(rules, "enemies.rat.stats.might") == 11


def test_too_many_modes_of_too_many_entries_are_left_unchecked_and_still_play(tiny, monkeypatch):
    mod = tiny.mod("modes: {plain: {}, hard: {patch: {enemies.rat.stats.might: 9}}}")
    assert tiny.check(mod) == []
    monkeypatch.setattr(limits, "MODE_ENTRIES", 5)
    fault = only(tiny.check(mod))
    assert (fault.severity, fault.code) == ("warning", "limit") and "Only the first mode" in fault.message
    assert value_in(tiny.load(mod, mode="hard"), "enemies.rat.stats.might") == 9


@pytest.mark.parametrize(
    "words",
    [
        "validate MOD",
        "show enemies.slug --mod MOD",
        "docs --mod MOD",
        "sheet export OUT.csv --mod MOD",
        "translate fr --out OUT --mod MOD",
        "run --mod MOD --bot random --max-actions 5",
    ],
)
def test_a_description_of_two_million_characters_stops_no_command(tmp_path, words):
    mod = write_pack(tmp_path / "wordy", f"patch:\n  enemies.slug.description: {'word ' * 400_000}")
    arguments = [word.replace("MOD", str(mod)).replace("OUT", str(tmp_path / "out")) for word in words.split()]
    assert command(*arguments).status == 0
