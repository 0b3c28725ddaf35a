import pytest
from tiny_game import only, pointed_at, value_in

from rondel.packs.patching.patches import apply_patches, read_setting
from rondel.source.report import Report
from support import command, shipped, write_pack


def patch(*lines):
    return "patch:\n" + "".join(f"  {line}\n" for line in lines)


@pytest.mark.parametrize(
    "line",
    [
        "enemies.ghost.stats.health: {set: 1, optional: true}",
        "enemies.ghost: {remove: true, optional: true}",
        "enemies.ghost: {stats: {health: {add: 1, optional: true}}}",
        "enemies: {remove: [ghost], optional: true}",
        "enemies.#ghost.stats.health: {add: 1, optional: true}",
        "enemies.rat.stats.luck: {add: 1%, optional: true}",
        "enemies.rat: {stats: {luck: {add: 1%, optional: true}}}",
        "enemies.rat.effects.gnaw.order: {set: last, optional: true}",
        "enemies.ogre.tags: {remove: odd, optional: true}",
        "procedures.day.steps: {insert: {a: note(1)}, after: noon, optional: true}",
        "curves.cost: {remove: true, optional: true}",
    ],
)
def test_an_optional_patch_that_hits_nothing_changes_nothing(tiny, line):
    assert tiny.value("", patch(line)) == tiny.value("")


def test_an_optional_patch_applies_where_it_can(tiny):
    lines = "enemies.ogre.tags: {remove: [odd, big], optional: true}", "enemies.ogre.layer: {set: 2, optional: true}"
    ogre = tiny.value("enemies.ogre", patch(*lines))
    assert (ogre["tags"], ogre["layer"]) == (["slow"], 2)


@pytest.mark.parametrize(
    ("change", "caret"), [("{add: lots, optional: true}", "lots"), ("{add: 1, optional: yes}", "yes")]
)
def test_an_optional_patch_must_still_make_sense(tiny, change, caret):
    assert pointed_at(tiny.fault(patch(f"enemies.rat.stats.health: {change}"))).startswith(caret)


BESIDE = "only_with: mod\nitems: {gem: {}}\n" + patch("items.ruby.name: Red")


def friend(tiny, content, optional="mod"):
    manifest = f'id: friend\nversion: 1.0.0\nrequires: {{tiny: "*"}}\noptional: {{{optional}: "*"}}'
    return write_pack(tiny.folder / "friend", content, manifest=manifest)


def test_a_file_for_another_pack_counts_only_beside_it_and_after_it(tiny):
    mod = friend(tiny, BESIDE)
    assert list(value_in(tiny.load(mod), "items")) == ["pebble"]
    items = value_in(tiny.load(mod, tiny.mod("items: {ruby: {}}")), "items")
    assert items["ruby"] == {"name": "Red"} and "gem" in items


@pytest.mark.parametrize(
    ("content", "optional", "words"),
    [
        (BESIDE, "other", 'optional: {mod: "*"}'),
        (BESIDE, "mods", "Did you mean 'mods'?"),
        (BESIDE.replace("only_with", "only_whith"), "mod", "Did you mean 'only_with'?"),
        (BESIDE.replace("mod", "{mod: 1}"), "mod", "a list of ids"),
    ],
)
def test_a_faulty_condition_is_one_error(tiny, content, optional, words):
    assert words in str(only(tiny.check(friend(tiny, content, optional))))


DEFAULT, OTHER_DEFAULT, REAL = "defaults: {tuning: {pace: 1}}", "defaults: {tuning: {pace: 2}}", "tuning: {pace: 3}"


@pytest.mark.parametrize(
    ("mods", "pace"),
    [
        ([DEFAULT], 1),
        ([DEFAULT, REAL], 3),
        ([REAL, DEFAULT], 3),
        ([DEFAULT, OTHER_DEFAULT], 1),
        ([DEFAULT, patch("tuning.pace: {add: 10}"), REAL], 13),
    ],
)
def test_a_default_yields_to_any_other_definition(tiny, mods, pace):
    assert tiny.value("tuning.pace", *mods) == pace


def test_two_definitions_clash_even_beside_a_default(tiny):
    fault = only(tiny.check(*tiny.mods(DEFAULT, REAL), write_pack(tiny.folder / "mod3", REAL, requires="mod2")))
    assert (fault.code, fault.place.source.pack, fault.related[0][1].source.pack) == ("duplicate-id", "mod3", "mod2")


@pytest.mark.parametrize(
    ("written", "caret"), [("true", "true"), ("{tunning: {a: 1}}", "tunning"), ("{patch: {}}", "p")]
)
def test_defaults_hold_sections(tiny, written, caret):
    assert pointed_at(tiny.fault(f"defaults: {written}")).startswith(caret)


@pytest.mark.parametrize(
    ("line", "path", "result"),
    [
        ("tuning: {append: {pace: 2}}", "tuning", {"pace": 2}),
        ("window.undo: true", "window", {"undo": True}),
        ("enemies.rat: {extends: ogre}", "enemies.rat.stats.health", 100),
        ("enemies.rat.extends: ogre", "enemies.rat.stats.health", 100),
        ("enemies.ogre: {set: {extends: rat}}", "enemies.ogre.stats", {"health": 10, "might": 4}),
        ("stats.health.*: {add: 1}", "stats.health.min", 1),
    ],
)
def test_operators_reach_sections_whole_entries_and_ancestry(tiny, line, path, result):
    assert tiny.value(path, patch(line)) == result


def test_an_entry_can_be_inserted_at_a_place_in_its_section(tiny):
    added = patch("modes: {insert: {easy: {patch: {enemies.rat.stats.health: {add: -1}}}}, before: plain}")
    assert tiny.value("enemies.rat.stats.health", "modes: {plain: {}}", added) == 9


def test_a_patch_to_a_modes_patch_waits_for_that_mode(tiny):
    mods = (
        "modes: {plain: {}, hard: {patch: {items.pebble.name: Rock}}}",
        patch("modes.hard.patch: {tuning.a: {add: 1}}"),
    )
    assert tiny.value("tuning.a", "tuning: {a: 1}", *mods, mode="hard") == 2


def test_an_entry_of_every_section_of_a_whole_game_can_be_set_and_removed():
    content = shipped("loop").content
    for section, entries in content.definitions.sections.items():
        name, report = list(entries)[-1], Report()
        settings = [f"{section}.{name}={{remove: true}}", f"{section}={{append: {{{name}: 1}}}}"]
        settings += [f"{section}.{name}={change}" for change in ("{set: 2}", "{add: 1}", "{multiply: 2}")]
        patched = content.definitions.copy(report)
        for setting in settings:
            apply_patches(read_setting(setting, report), patched)
        assert (patched.resolve(section, name).plain(), report.diagnostics) == (6, []), section


@pytest.mark.parametrize(("tag", "names"), [("big", ["ogre"]), ("beast", ["rat", "ogre"]), ("rat", ["rat"])])
def test_show_takes_tags(tiny, tag, names):
    shown = command("show", f"enemies.#{tag}.stats.might", "--game", tiny.game, "--json").json
    assert shown == {f"enemies.{name}.stats.might": 4 for name in names}


def test_show_suggests_a_tag(tiny):
    result = command("show", "enemies.#bigg", "--game", tiny.game)
    assert result.status == 1 and "Did you mean '#big'?" in result.err
