"""A real window under Xvfb, driven by xdotool."""

import shutil

from support import write_pack

HEAD_START = """
    maps:
      ring:
        extends: meadow
        legend: {s: [path, slug]}
        rows: |
          .......
          .C###s.
          .#...#.
          .#####.
          .......
    cues:
      wait_for_the_test: {event: stowed, when: thing is sword and container == player.bag, pause: true}
    patch:
      game.map: ring
      tuning.most_slugs: 0
      enemies.slug.stats.move_chance: 0%
      allies.hero.stats.gold: 1000
      procedures.opening.steps:
        insert:
          gifts: |
            put(create(tower), player.hand)
            put(create(campfire), player.hand)
            gain_item(sword)
"""


def standing(seen, kind):
    return [(thing["x"], thing["y"]) for thing in seen["things"] if thing["kind"] == kind]


def test_a_card_is_placed_a_battle_fought_and_a_potion_bought(player, tmp_path):
    player.open("play", "--mod", write_pack(tmp_path / "head_start", HEAD_START), "--seed", "1")

    player.drag("hand 0", "board 3 2")
    assert standing(player.sees(lambda seen: standing(seen, "tower")), "tower") == [(3, 2)]
    player.press("1")
    player.sees(lambda seen: "board 0 0" in seen["spots"])
    player.press("Left", "Right", "Return")  # it starts on the legal tile nearest the hero
    assert standing(player.sees(lambda seen: standing(seen, "campfire")), "campfire") == [(1, 0)]
    player.drag("bag 0", "equipment 0")
    player.sees(lambda seen: "unequip sword" in seen["actions"])

    player.press("p", "p", "space")
    player.sees(lambda seen: seen["choice"] == "battle")
    player.press("F1")
    player.sees(lambda seen: seen["scene"] == "HelpScene")
    player.press("Escape")
    player.click("skills 0")
    seen = player.sees(lambda seen: not standing(seen, "slug"))
    assert {"Hero hits Slug for 8.", "Tower hits Slug for 5."} <= set(seen["log"])

    player.click("control speed 16")
    before = player.sees(lambda seen: seen["choice"] == "shop")
    player.click(f"stock {[action for action in before['actions'] if 'buy' in action].index('buy health_potion')}")
    after = player.sees(lambda seen: seen["world"]["lap"] == 1 and any("Bought" in line for line in seen["log"]))
    assert after["player"]["stats"]["gold"] == before["player"]["stats"]["gold"] - 30
    assert after["player"]["holds"]["health_potion"] == before["player"]["holds"].get("health_potion", 0) + 1


def test_the_menu_starts_a_dungeon_in_which_moves_are_undone_saved_and_continued(player):
    player.open()
    player.click("games")
    player.click("game dungeon")
    player.click("maps")
    player.click("mode puzzle")
    player.press("Return")
    start = player.sees(lambda seen: seen.get("mode") == "puzzle")
    player.press("Right")
    moved = player.sees(lambda seen: seen["hash"] != start["hash"])
    player.press("u")
    player.sees(lambda seen: seen["hash"] == start["hash"])
    player.press("d", "Escape")
    player.click("leave")
    player.sees(lambda seen: seen["scene"] == "MenuScene" and "continue" in seen["spots"])
    player.press("Return")
    assert player.sees(lambda seen: "hash" in seen)["hash"] == moved["hash"]


def test_watch_applies_a_good_edit_and_keeps_the_rules_through_a_broken_one(player, tmp_path):
    mod = write_pack(tmp_path / "edited", "patch: {allies.hero.stats.attack: 4}")
    player.open("play", "--mod", mod, "--watch", "--seed", "1")
    write_pack(mod, "patch: {allies.hero.stats.atack: 50}")
    assert player.sees(lambda seen: "Did you mean 'attack'" in seen["fault"])["player"]["stats"]["attack"] == 4
    write_pack(mod, "patch: {allies.hero.stats.attack: 50}")
    assert player.sees(lambda seen: not seen["fault"])["player"]["stats"]["attack"] == 50


def test_mods_are_ticked_and_remembered_and_a_broken_one_can_be_disabled(player, tmp_path):
    good = write_pack(tmp_path / "a_strong_hero", "patch: {allies.hero.stats.attack: 9}")
    shutil.make_archive(player.home / "mods" / "strong", "zip", good)
    write_pack(player.home / "mods" / "a_broken_one", "patch: {enemies.slgu.stats.attack: 9}")
    (player.home / "settings.json").write_text(
        '{"format": "rondel-settings", "version": 1, "mod_order": ["a_strong_hero"], "mods_on": ["a_broken_one"],'
        ' "last_game": "loop"}'
    )
    player.open()
    assert player.sees(lambda seen: seen["title"])["title"] == "The game cannot start with a_broken_one"
    player.press("Return")
    player.sees(lambda seen: seen["scene"] == "MenuScene" and "campaign" in seen["spots"])
    player.click("mods")
    player.click("mod a_strong_hero")
    player.press("Escape")
    player.sees(lambda seen: seen["scene"] == "MenuScene")
    player.close()

    player.open()
    player.press("Return")
    seen = player.sees(lambda seen: "packs" in seen)
    assert (seen["packs"], seen["player"]["stats"]["attack"]) == (["common", "loop", "a_strong_hero"], 9)
