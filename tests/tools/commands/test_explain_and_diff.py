import pytest

from rondel.packs.patching.history import writes_to
from support import command, shipped, write_pack

MOD = """
patch:
  enemies.*.stats.health: {multiply: 2}
  enemies.rat.stats.health: {add: 1}
  enemies.ogre.tags: {remove: slow}
  items.pebble: {remove: true}
items:
  gem: {name: Gem}
modes:
  plain: {}
  hard:
    patch:
      enemies.rat.stats: {health: {multiply: 10}}
"""


@pytest.fixture
def ask(tiny):
    return lambda *arguments: command(*arguments, "--game", tiny.game)


def test_explain_follows_inheritance_selectors_the_mode_and_settings(tiny, ask):
    path = "enemies.rat.stats.health"
    found = ask("explain", path, "--mod", tiny.mod(MOD), "--mode", "hard", "--set", f"{path}=7", "--json").json
    assert found["value"] == 7
    assert [(w["pack"], w["line"], w["value"], w["inherited_from"], w["mode"]) for w in found["writes"]] == [
        ("tiny", 26, 10, "beast", None),
        ("mod", 2, 20, "beast", None),
        ("mod", 3, 21, None, None),
        ("mod", 12, 210, None, "hard"),
        ("--set", 1, 7, None, None),
    ]
    assert found["writes"][1]["file"].endswith("mod/rules.yaml")


def test_explain_lists_each_value_below_a_mapping(tiny, ask):
    lines = ask("explain", "enemies.ogre.stats", "--mod", tiny.mod(MOD)).out.splitlines()
    assert lines[0] == "enemies.ogre.stats: {health: 200, might: 4}"
    assert lines[2].endswith("might = 4  (from beast)") and lines[-1].endswith("health multiply 2 = 200")


def test_explain_names_the_patch_that_removed_a_value(tiny, ask):
    found = ask("explain", "items.pebble.name", "--mod", tiny.mod(MOD), "--json").json
    assert found["value"] is None
    assert [(write["pack"], write["value"]) for write in found["writes"]] == [("tiny", "Pebble"), ("mod", None)]


def test_explain_takes_selectors(ask):
    found = ask("explain", "enemies.#big.stats.health", "--json").json
    assert found["value"] == {"enemies.ogre.stats.health": 100} and [w["value"] for w in found["writes"]] == [10, 100]


@pytest.mark.parametrize("path", ["enemies.rot", "enemies.rat.stats.helth", "enemys", "enemys.rat"])
def test_explain_suggests_a_name_for_a_slip(ask, path):
    result = ask("explain", path)
    assert result.status == 1 and "Did you mean" in result.err


def test_the_history_of_every_entry_of_a_game_ends_at_its_value():
    definitions = shipped("loop").content.definitions
    for section, entries in definitions.sections.items():
        for name in entries:
            assert writes_to(definitions, section, name)[-1].after.plain() == definitions.resolve(section, name).plain()


def changes(result):
    return {each["path"]: (each["change"], each["old"], each["new"]) for each in result.json["changes"]}


def test_diff_lists_old_and_new_for_all_that_a_mod_changes(tiny, ask):
    found = changes(ask("diff", tiny.mod(MOD), "--json"))
    assert found.pop("modes.hard")[0] == found.pop("modes.plain")[0] == "added"
    assert found == {
        "enemies.beast.stats.health": ("changed", 10, 20),
        "enemies.rat.stats.health": ("changed", 10, 21),
        "enemies.ogre.stats.health": ("changed", 100, 200),
        "enemies.ogre.tags": ("changed", ["big", "slow"], ["big"]),
        "items.pebble": ("removed", {"name": "Pebble"}, None),
        "items.gem": ("added", None, {"name": "Gem"}),
    }


def test_diff_keeps_other_mods_and_fitting_settings_on_both_sides(tiny, ask):
    other, mod = tiny.mods("patch: {enemies.rat.stats.health: 3}", MOD)
    settings = ["--set", "items.gem.name=Jewel", "--set", "enemies.rat.layer=2"]
    found = changes(ask("diff", mod, "--mod", other, "--mode", "hard", *settings, "--json"))
    assert found["enemies.rat.stats.health"] == ("changed", 3, 70) and "enemies.rat.layer" not in found


def test_diff_shows_a_change_of_order(tiny, ask):
    mod = tiny.mod("patch: {procedures.day.steps: {set: {evening: emit dusk(), morning: {choose: turn}}}}")
    assert (
        ask("diff", mod).out == "~ procedures.day.steps (order): [morning, evening] -> [evening, morning]\n1 change\n"
    )


def test_diff_without_a_mod_compares_with_the_plain_game(ask):
    assert ask("diff", "--set", "items.pebble.name=Rock").out == "~ items.pebble.name: Pebble -> Rock\n1 change\n"


def test_diff_refuses_what_cannot_be_left_out(tiny, ask):
    mod, above = tiny.mod(), write_pack(tiny.folder / "above", requires="mod")
    assert "is a game" in ask("diff", tiny.game).err
    assert "cannot load without 'mod'" in ask("diff", mod, "--mod", above).err
