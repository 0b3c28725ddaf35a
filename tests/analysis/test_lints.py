"""What validates and would do nothing, and hints that go by meaning."""

import pytest
from tiny_game import only, pointed_at

from rondel.validation import validate
from support import shipped, write_pack


def of_loop(folder, content):
    return validate([write_pack(folder / "mod", content, requires="loop")]).diagnostics


def test_listing_the_kinds_of_a_status_is_warned_of(tiny):
    found = tiny.fault("statuses: {keen: {tags: [affix]}}\nactions: {peek: {do: note(count(kinds(affix)))}}")
    assert (found.severity, found.code, pointed_at(found)[:5]) == ("warning", "empty-list", "affix") and found.hint


def test_a_stat_that_nothing_on_the_kind_reads_is_warned_of(tmp_path):
    found = only(of_loop(tmp_path, "patch:\n  enemies.slug.stats.stun_chance: 100%"))
    assert (found.severity, found.code, found.place.source.pack) == ("warning", "unread-stat", "mod")


@pytest.mark.parametrize(
    ("effect", "meant"),
    [
        ("on killed do stop", "death"),
        ("on equipped do stop", "stowed"),
        ("on created do let x = choose(every(enemy))", "pick"),
    ],
)
def test_a_hint_goes_by_meaning(tmp_path, effect, meant):
    assert only(of_loop(tmp_path, f"patch:\n  enemies.slug.effects.a: {effect}")).hint == f"Did you mean '{meant}'?"


def test_a_name_that_cannot_be_assigned_suggests_nothing_unrelated(tiny):
    found = tiny.fault("actions: {dub: {do: player.name = 'Sir'}}")
    assert found.code == "bad-assignment" and "move" not in found.hint


def test_a_pack_declares_aliases_of_its_own(tiny):
    content = "events: {dawn: {aliases: [sunrise]}}\nitems: {gem: {effects: {a: on sunrise do stop}}}"
    assert tiny.fault(content).hint == "Did you mean 'dawn'?"


def test_a_mod_needs_no_descriptions(tiny):
    assert (
        tiny.faults("stats: {wit: {}}\nfunctions: {one: {value: 1}}\nevents: {dawn: {}}\nvalues: {worth: {base: 1}}")
        == []
    )


@pytest.mark.parametrize(
    "use",
    ["items: {ruby: {extends: gem}}", "patch: {items.gem.name: Jewel}", "actions: {dig: {do: create(gem)}}"],
)
def test_using_a_mod_without_requiring_it_is_warned_of(tiny, use):
    found = tiny.fault("items: {gem: {}}", use)
    assert (found.severity, found.code, pointed_at(found)[:3]) == ("warning", "undeclared-pack", "gem")
    assert tiny.check(tiny.folder / "mod", write_pack(tiny.folder / "tidy", use, requires="mod")) == []


@pytest.mark.parametrize(
    "path", ["enemies.slug", "items.sword", "statuses", "tuning", "functions", "events", "stats", "loot"]
)
def test_a_removal_that_breaks_the_game_names_the_patch(tmp_path, path):
    root = shipped("loop").ruleset().tree.root
    if "." not in path:
        path += f".{next(iter(root.map(path).entries))}"
    errors = [each for each in of_loop(tmp_path, f"patch:\n  {path}: {{remove: true}}") if each.severity == "error"]
    places = [[each.place, *(place for _, place in each.related)] for each in errors]
    assert errors and all(any(place.source.pack == "mod" for place in each) for each in places), "\n".join(
        map(str, errors)
    )


@pytest.mark.parametrize(
    "broken",
    [
        "items: {gem: {tags: [shiny}, name: luk}",
        "items:\n\tgem: {description: luk}",
        "itmes: {gem: {description: luk}}",
        "items: {gem: {name: [luk]}}",
        "functions: {f: {do: note(luk}}",
    ],
)
def test_a_fault_in_one_file_hides_no_other_that_shares_a_word_with_it(tiny, broken):
    faults = tiny.check(tiny.mod(a=broken, b="actions: {pray: {do: note(player.luk)}}"))
    assert [each.file[-6:] for each in faults] == ["a.yaml", "b.yaml"] and faults[1].code == "unknown-stat"
