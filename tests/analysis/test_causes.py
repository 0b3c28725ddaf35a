"""Errors that follow from one slip are reported as that slip, and only then."""

import pytest
from tiny_game import only, pointed_at

from support import write_pack

SLIPS = {
    "a misspelt definition": (
        "tuning:\n  sun_powr: 3\n  moon_power: 1\n"
        "functions:\n  glow: {description: D, value: tuning.sun_power + tuning.moon_power}",
        "misspelt-name",
        "sun_powr",
    ),
    "lost parameters": (
        "functions:\n  twice: {description: D, value: amount * 2}\n  four: {description: D, value: twice(2)}",
        "missing-key",
        "twice:",
    ),
    "a stat that is not stored": (
        "stats:\n  mood: {description: How it feels.}\n"
        "functions:\n  cheer: {description: D, do: player.mood = 1}\n"
        "  sulk: {description: D, do: player.mood = 0}",
        "bad-assignment",
        "mood:",
    ),
    "a result of the wrong type": (
        "functions:\n  toll: {description: D, value: true}\n  pay: {description: D, do: player.coins -= toll()}\n"
        "  earn: {description: D, do: player.coins += toll()}",
        "wrong-type",
        "true",
    ),
    "a lost id": (
        "functions:\n  one:\n    description: One.\n    value: two() - 1\n    description: Two.\n    value: 2",
        "duplicate-key",
        "description: Two",
    ),
    "a lost heading": (
        "items:\n  cup: {name: Cup}\n\n  drunk: {description: A cup is drunk., params: {cup: thing}}",
        "unknown-section",
        "drunk:",
    ),
    "a parameter that shares its name with a tag": (
        "functions:\n  drop: {description: D, params: {item: [thing]}, do: destroy(item)}",
        "wrong-type",
        "[thing]",
    ),
    "an enum that has lost its type": (
        "stats:\n  mood: {description: D, type: enm, options: [calm]}\n"
        "functions:\n  is_calm: {description: D, value: player.mood == calm}",
        "unknown-type",
        "enm",
    ),
    "a bound past the limit": ("patch: {stats.health.min: 1e30}", "bad-value", "1e30"),
    "keys level with their id": ("items:\n  cup:\n    stats:\n    might: 1", "unknown-key", "might:"),
}


@pytest.mark.parametrize(("content", "code", "start"), SLIPS.values(), ids=SLIPS)
def test_one_slip_is_one_error_where_it_was_made(tiny, content, code, start):
    fault = tiny.fault(content)
    assert fault.code == code and pointed_at(fault).startswith(start)


@pytest.mark.parametrize(
    ("content", "lines"),
    [
        (
            "functions:\n  a: {description: D, do: player.might = 1}\n  b: {description: D, do: player.might = 2}",
            [2, 3],
        ),
        (
            "functions:\n  a: {description: D, do: note(the_rat())}\n  b: {description: D, do: note(the_rat())}",
            [2, 3],
        ),
        ("functions:\n  a: {description: D, do: create(pebbel)}", [2]),
    ],
)
def test_a_game_is_not_blamed_for_the_slips_of_its_mod(tiny, content, lines):
    assert [(fault.place.source.pack, fault.line) for fault in tiny.faults(content)] == [
        ("mod", each) for each in lines
    ]


def test_a_use_is_not_reported_as_dangling_when_the_patch_that_mends_it_is_misspelt(tiny):
    removal = "patch:\n  events.dusk: {remove: true}\n"
    assert tiny.fault(removal).code == "unknown-event"
    assert tiny.fault(removal + "  procedures.dya.steps.evening: note(1)").code == "unknown-patch-target"


def test_a_patch_to_a_later_pack_is_told_of_the_load_order(tiny):
    fault = tiny.fault("patch: {items.cup.name: Mug}", "items: {cup: {name: Cup}}")
    assert "'mod2' defines it, but loads later" in fault.hint


def test_a_patch_that_breaks_the_games_own_scripts_is_blamed_for_all_of_them(tiny):
    (tiny.game / "own.yaml").write_text("actions: {hum: {during: turn, do: note(1)}, sing: {do: note(2)}}")
    fault = tiny.fault("patch:\n  functions.note.params: {set: {}}")
    assert (fault.place.source.pack, fault.line) == ("mod", 2) and "functions.note" in fault.message
    assert [place.source.pack for _, place in fault.related] == ["tiny"] * 3


def test_a_mod_for_another_game_is_one_error_at_its_requirement(tiny):
    fault = only(tiny.check(write_pack(tiny.folder / "other", requires="dungeon")))
    assert "is for the game 'dungeon'" in fault.message and pointed_at(fault).startswith("dungeon")


def test_a_game_may_be_built_on_another(tiny):
    assert tiny.check(tiny.mod(manifest="id: sequel\nversion: 1\ntype: game\nrequires: {tiny: '*'}")) == []


def test_a_broken_parent_does_not_cost_its_section_the_tag(tiny):
    content = "patch: {enemies.beast.extends: rat}\nfunctions: {foes: {description: D, value: every(enemy)}}"
    assert tiny.fault(content).code == "inheritance-cycle"


def test_a_copy_of_the_pack_inside_its_folder_is_named(tiny):
    mod = tiny.mod()
    write_pack(mod / "backup", requires="tiny")
    assert "backup/pack.yaml" in only(tiny.check(mod)).message


@pytest.mark.parametrize(
    ("content", "start", "hint"),
    [
        ("actions: {try: {do: if chance(30) then stop}}", "30)", "30%"),
        ("actions: {try: {do: if chance(130%) then stop}}", "130%", "100% is always"),
        ("tuning: {odds: 50}\nactions: {try: {do: if chance(tuning.odds) then stop}}", "50}", "50%"),
        ("stats: {knack: {description: D, type: chance, max: 50%}}\nitems: {cup: {stats: {knack: 90%}}}", "90%", ""),
    ],
)
def test_odds_out_of_range_are_refused_where_they_are_written(tiny, content, start, hint):
    fault = tiny.fault(content)
    assert fault.code == "bad-value" and pointed_at(fault).startswith(start) and hint in fault.hint
