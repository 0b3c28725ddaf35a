"""Settings and expansions, from the main menu."""

import shutil

import pytest

from rondel.storage.chosen_settings import ChosenSettings
from rondel.storage.preferences import load_preferences
from support import write_pack

BURDENS = """
settings:
  frail: {description: Half the health., type: flag, value: false, patch: {allies.hero.stats.health: 50}}
  wage: {type: number, value: 0, min: 0, max: 30, step: 2}
  sky: {type: choice, value: calm, options: {calm: {}, storm: {patch: {allies.her.name: Her}}}}
"""
VOYAGE = """
maps: {shore: {extends: classic}, reef: {extends: classic}, cove: {extends: classic}}
chapters: {shore: {map: shore}, reef: {map: reef}}
actions: {triumph: {during: walk, do: win()}}
"""


@pytest.fixture
def director(bench):
    mods = bench.folder / "home" / "mods"
    write_pack(mods / "burdens", BURDENS)
    write_pack(mods / "voyage", VOYAGE, manifest='id: voyage\nversion: 1.0.0\ntype: game\nrequires: {loop: "*"}')
    bench.director.preferences.mods_on, bench.director.last_game = ["burdens"], "loop"
    bench.director.show_menu()
    return bench.director


def begin(bench):
    bench.click("new")
    return bench.director.stage.session


def switch_to(bench, game_id):
    bench.click("games")
    bench.click("game", game_id)
    return bench.director.top.front.lobby


def leave(director):
    director.scenes[0].on_quit()
    director.show_menu()


def test_a_mods_options_outlast_its_being_off_and_reach_the_game(bench, director):
    bench.click("mods")
    bench.click("mod", "burdens", "options")
    bench.click("option", "frail")
    bench.click("option", "wage", 1, button=4)
    bench.click("option", "wage", -1)
    assert "Half the health." in bench.read_everything()
    director.key("ESCAPE")
    bench.click("mod", "burdens")
    assert load_preferences()[0].pack_settings == {"loop": {"burdens": {"frail": True, "wage": 18}}}
    bench.click("mod", "burdens")
    director.key("ESCAPE")
    session = begin(bench)
    assert session.rules.settings == ("settings.frail=true", "settings.wage=18")
    assert session.runtime.read(session.runtime.player, session.ruleset.stats["health"]) == 50
    leave(director)
    switch_to(bench, "voyage")
    assert begin(bench).rules.settings == ()


def test_options_that_cannot_load_say_so_and_can_be_reset(bench, director):
    bench.click("campaign")
    bench.click("options")
    bench.click("option", "sky", 1)
    assert "'her'" in director.top.fault
    bench.click(director.top, 1)
    assert not director.top.fault


def test_an_expansion_has_its_own_chapters_saves_and_progress(bench, director):
    lobby = switch_to(bench, "voyage")
    assert [place.chapter.id for place in lobby.places] == ["shore", "reef"]
    assert [each.id for each in lobby.other_maps] == ["cove"]
    assert begin(bench).act("triumph")
    leave(director)
    menu = director.top
    assert (menu.game_id, menu.front.lobby.next_map.id, len(menu.saves)) == ("voyage", "reef", 1)
    lobby = switch_to(bench, "loop")
    assert (lobby.next_map.id, menu.saves) == ("orchard", [])
    assert not any(place.is_won for place in lobby.places)
    shutil.rmtree(bench.folder / "home" / "mods" / "voyage")
    director.show_menu()
    assert len(director.top.saves) == 1  # so that it can be deleted
    assert director.top.front.lobby.way_on() is None


def test_a_setting_waits_until_the_profile_unlocks_it(bench):
    from rondel.window.scenes.options import OptionsScene  # Arcade must not load before the window is set up

    rules = bench.play("""
profile: {has_won: {name: Win once, type: flag}}
settings: {heat: {type: flag, value: false, unlocked_by: has_won}}
patch: {actions.tick.do: profile.has_won = true}
""").rules

    def controls():
        bench.director.open(OptionsScene(bench.director, ChosenSettings(bench.director.preferences, rules)))
        bench.window.on_draw()
        return [spot.key for spot in bench.window.ui.spots if spot.key == ("option", "heat")]

    assert controls() == []
    assert bench.session.act("tick") and controls() == [("option", "heat")]
