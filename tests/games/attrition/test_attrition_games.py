"""Whole games of attrition, and the mod beside others."""

import pytest

from rondel.play.bots import BotPlayer
from support import command, shipped, write_pack

QUESTS = {"gold_quest", "experience_quest", "laps_quest"}

BESIDE_THE_EXAMPLES = """
scenarios:
  poison_aches_each_round:
    extends: bare_yard
    rolls: {poison_chance: pass}
    steps:
      - do: [stage_weapon(staff), stage_foe(ghoul)]
      - act: [tick, tick, tick]
      - expect: player.health == 1000 - 2 * ghoul.attack - poisoned.damage

  a_crypt_spawns_beside_itself:
    extends: bare_yard
    steps:
      - do: ["stage_at(crypt, 9, 0)", stage_lap(2)]
      - rolls: {spawn_count: low, free_tiles: low}
      - act: tick
      - expect: first(every(ghoul)).cell == cell_at(8, 1) and odds(cards, crypt) > 0

  a_weapon_with_skills_drops_wears_and_uses_its_best:
    extends: bare_yard
    rolls: {accuracy: pass}
    steps:
      - do: [stage_weapon(flail), let foe = stage_foe(doggie)]
      - act: [tick, tick]
      - expect: foe.health == 150 - flail.damage - lash.bonus and first(player.weapon).durability == 99
      - expect: flail in basic_items()
"""


@pytest.fixture(scope="module")
def rules():
    return shipped("loop", ("attrition",))


def quest_of(game):
    return next(value for value in game.runtime.world.slots if isinstance(value, str) and value in QUESTS)


def test_sensible_wins_at_least_half_and_reaches_each_goal(rules):
    games = [rules.new_game(seed=seed) for seed in range(1, 7)]
    for game in games:
        for _ in BotPlayer(game, "sensible").play(5000):
            pass
    won = [quest_of(game) for game in games if game.outcome == "won"]
    assert len(won) >= len(games) / 2
    assert set(won) == QUESTS


def test_the_goals_are_drawn_about_evenly(rules):
    drawn = [quest_of(rules.new_game(seed=seed)) for seed in range(60)]
    assert min(map(drawn.count, QUESTS)) >= 12


def test_it_works_beside_the_example_mods(tmp_path):
    needs = '{attrition: "*", ghouls: "*", flail: "*", no_battle_potions: "*"}'
    manifest = f"id: together\nversion: 1.0.0\nrequires: {needs}\n"
    result = command("test", write_pack(tmp_path / "together", BESIDE_THE_EXAMPLES, manifest=manifest))
    assert "3 passed, 0 failed" in result.out, result.out + result.err
