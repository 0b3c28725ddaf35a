"""The content that some games never put to use. Each kind is listed once, by how far it got."""

from __future__ import annotations

from rondel_tools.lab.summary import Summary

# For each list, the namespace of its ids and what it is called.
ABOUT = {
    "kinds": ("kind", "Never appeared"),
    "unheld": ("kind", "Appeared, but never held"),
    "carried": ("kind", "Held, but never worn, placed or used"),
    "statuses": ("status", "Statuses never applied"),
    "tables": ("loot", "Tables never drawn"),
    "actions": ("action", "Actions never taken"),
}


def unused(summary: Summary) -> dict[str, list[str]]:
    rules, seen = summary.setup.ruleset, summary.seen
    return {
        "kinds": sorted(set(rules.kinds) - seen.kinds),
        "unheld": sorted(seen.for_the_player - seen.carried - seen.used),
        "carried": sorted(seen.carried - seen.used),
        "statuses": sorted(set(rules.ids("status")) - seen.statuses),
        "tables": sorted(set(rules.ids("loot")) - set(seen.draws)),
        "actions": sorted({name for name, action in rules.actions.items() if action.during} - seen.actions),
    }
