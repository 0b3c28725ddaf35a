"""The title scene, the campaign's map and mods that clash, on a small game in the player's folder."""

import pytest
from tiny_game import MANIFEST, RULES

from rondel.play.progress import seed_of_today
from rondel.storage.preferences import load_preferences
from support import write_pack

CAMPAIGN = """
profile:
  seasoned: {name: Win once, type: flag}
  found: {type: list of kind}
goals:
  coins: {text: "Save {amount} coins", progress: player.coins}
  riches: {text: Grow rich, progress: player.coins}
patch: {maps.yard.goal: {coins: 9, riches: 20}}
maps: {field: {extends: yard}, moor: {extends: yard}}
chapters:
  first: {map: yard, score: {value: player.coins, unit: coins}}
  second: {map: field, name: A chapter whose name is far too long for one line}
  today: {map: moor, open: true, seeded: daily, unlocked_by: seasoned, story: Off you go.}
codex: {beasts: {of: kinds(beast), known: it in profile.found}}
keys: {rest: {name: Rest, press: M, action: wait}}
window: {endings: {home: {when: player.coins == 1, mood: calm}}}
actions:
  leave:
    during: turn
    params: {coins: 0..1}
    do: |
      player.coins = coins
      lose()
  triumph:
    during: turn
    do: |
      player.coins = 7
      profile.seasoned = true
      profile.found += rat
      win()
"""


@pytest.fixture(autouse=True)
def director(bench):
    mods, director = bench.folder / "home" / "mods", bench.director
    game = write_pack(mods / "tiny", RULES, manifest=MANIFEST + "conflicts: {shunned: '*'}")
    (game / "campaign.yaml").write_text(CAMPAIGN)
    for name, more in (("shunned", ""), ("cats", "conflicts: {dogs: '*'}"), ("dogs", "")):
        write_pack(mods / name, "tuning: {}", manifest=f"id: {name}\nversion: 1.0.0\n{more}")
    director.preferences.mods_on, director.last_game = ["shunned"], "tiny"
    director.show_menu()
    bench.window.on_draw()
    return director


def press(bench, *keys):
    for key in keys:
        bench.window.on_draw()
        bench.director.key(key)


def win_the_first_chapter(bench):
    press(bench, "ENTER")
    assert bench.director.stage.session.act("triumph")
    bench.director.show_menu()


def test_one_press_starts_the_first_chapter_and_then_goes_on_to_the_next(bench, director):
    win_the_first_chapter(bench)
    assert load_preferences()[0].last_game == "tiny"
    press(bench, "ENTER")
    assert director.stage.session.chapter.id == "second"


@pytest.mark.parametrize(("action", "can_go_back"), [("leave 0", True), ("leave 1", False)])
def test_continue_goes_back_to_before_a_defeat_but_not_to_before_a_calm_ending(bench, director, action, can_go_back):
    press(bench, "ENTER")
    session = director.stage.session
    assert session.act("wait") and session.autosave() and session.act(action)
    director.show_menu()
    assert ("Continue" in bench.texts()) == can_go_back


def test_the_map_says_what_is_locked_and_does_not_start_it(bench, director):
    press(bench, "DOWN", "ENTER", "RIGHT", "ENTER")
    texts = bench.texts()
    assert director.stage is None and "Win the chapter before it to unlock this one." in texts
    assert "A chapter whose name is far too long for one line" in " ".join(texts[: texts.index("Back")])
    press(bench, "RIGHT")
    assert "Locked: Win once" in bench.texts()


def test_a_win_shows_on_the_map_and_opens_the_days_chapter(bench, director):
    win_the_first_chapter(bench)
    press(bench, "DOWN", "ENTER", "RIGHT")
    assert {"Best: 7 coins", "Won: 1 / 2", f"Seed of the day: {seed_of_today()}"} <= set(bench.texts())
    press(bench, "ENTER")
    assert director.stage.session.runtime.seed == seed_of_today()


def test_the_menus_codex_reads_the_players_profile(bench):
    bench.click("codex")
    assert "0 / 2" in bench.texts()
    press(bench, "ESCAPE")
    win_the_first_chapter(bench)
    bench.click("codex")
    assert {"1 / 2", "Rat"} <= set(bench.texts())


def test_a_mod_that_clashes_cannot_be_ticked_and_one_that_the_game_refuses_is_left_out(bench, director):
    bench.click("mods")
    assert "Cannot be on with tiny." in bench.texts()
    bench.click("mod", "dogs")
    bench.click("mod", "cats")
    assert "cats cannot be on with dogs." in bench.texts()
    assert director.preferences.mods_on == ["shunned", "dogs"]
    press(bench, "ESCAPE", "ENTER")
    assert [pack.id for pack in director.stage.session.rules.packs] == ["tiny", "dogs"]


def test_a_goal_shows_its_progress_beside_its_target(bench):
    press(bench, "ENTER")
    assert {"Save 0 / 9 coins", "Grow rich: 0 / 20"} <= set(bench.texts())


def test_help_lists_a_key_once_with_all_its_jobs(bench):
    press(bench, "F1")
    texts = bench.texts()
    assert texts.count("M") == 1 and {"Rest", "Sound on or off"} <= set(texts)


@pytest.mark.parametrize(("text", "is_pixelated"), [("Déjà vu, 2 Öfen!", True), ("Глава 2", False)])
def test_a_heading_is_all_in_pixels_or_all_smooth(bench, text, is_pixelated):
    from rondel.window import theme

    canvas = bench.window.ui.canvas
    canvas.text(text, canvas.screen, theme.HEADING)
    assert (len(canvas.quads[-1][0].image.getchannel("A").getcolors()) == 2) == is_pixelated
