"""The campaign has its full size, and each entry has its own picture and a scenario."""

import re
from functools import cache

import pytest

from support import ROOT, shipped

SIZES = {
    "classes": 3,
    "regions": 4,
    "boss phases": 8,
    "enemies": 18,
    "cards": 24,
    "combinations": 16,
    "traits": 30,
    "affixes": 14,
    "plots": 8,
    "burdens": 5,
    "achievements": 15,
}


@cache
def entries():
    """For each group, the sprite of each entry by its id."""
    rules = shipped("wayfarer").ruleset(None)

    def kinds(tag, *, but=None):
        return [kind for kind in rules.kinds_by_tag[tag] if but not in kind.tags]

    groups = {
        "classes": kinds("hero_class"),
        "regions": kinds("region"),
        "boss phases": kinds("boss"),
        "enemies": kinds("enemy", but="boss"),
        "cards": [
            kind for kind in kinds("building", but="combination") if any(table.id == "cards" for table, _ in kind.loot)
        ],
        "combinations": kinds("combination"),
        "traits": kinds("trait"),
        "affixes": [status for status in rules.statuses.values() if "affix" in status.tags],
        "plots": kinds("plot"),
        "achievements": kinds("achievement"),
    }
    burdens = {
        entry.id: entry.node.text("sprite") for entry in rules.tree.of("settings") if "unlocked_by" in entry.node
    }
    return {name: {each.id: each.sprite for each in group} for name, group in groups.items()} | {"burdens": burdens}


@pytest.mark.parametrize(("group", "size"), SIZES.items())
def test_group_has_its_full_size(group, size):
    assert len(entries()[group]) >= size


def test_no_two_entries_look_alike():
    sprites, owners = shipped("wayfarer").ruleset(None).sprites, {}
    for group in entries().values():
        for entry, sprite in group.items():
            assert sprite, f"{entry} has no sprite"
            owners.setdefault(repr(sprites[sprite]), []).append(entry)
    assert [alike for alike in owners.values() if len(alike) > 1] == []


def test_no_entry_keeps_the_name_of_one_that_it_extends():
    kinds = shipped("wayfarer").ruleset(None).kinds
    names = [kinds[entry].name for group in entries().values() for entry in group if entry in kinds]
    assert [name for name in names if names.count(name) > 1] == []


def test_a_scenario_names_every_entry():
    files = (ROOT / "content/wayfarer/scenarios").glob("*.yaml")
    words = {word for file in files for word in re.findall(r"\w+", file.read_text(encoding="utf-8"))}
    assert [entry for group in entries().values() for entry in group if entry not in words] == []
