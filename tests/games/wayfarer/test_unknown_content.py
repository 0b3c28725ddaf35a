"""With its shipped rules alone, `sensible` uses a mod's plainly good content."""

import pytest

import rondel
from rondel.play.bots import BotPlayer
from support import write_pack

# The sword's stats are worse than a plain one's, so only a trial can show its worth.
MOD = """
items:
  ghost_sword:
    extends: sword
    stats: {attack_bonus: -1, attack_per_grade: 0, extra_affixes: 0}
    effects:
      dodge: modify damage_taken of holder at multiply to value * 10%
buildings:
  sanctum:
    sprite: tower
    stats: {site: beside_path}
    loot: {cards: 1}
    effects:
      tithe: on lap_ended when self.cell != none do player.gold += 100
patch:
  functions.forge.do: transform(item, ghost_sword)
  functions.deal_cards.do: offer([tower, campfire, sanctum])
  allies.hero.effects.gift: on lap_ended when lap == 1 do find_gear(0)
"""


@pytest.fixture(scope="module")
def first_actions(tmp_path_factory):
    mod = write_pack(tmp_path_factory.mktemp("mods") / "marvels", MOD, requires="wayfarer")
    game, taken = rondel.load("wayfarer", mods=[str(mod)]).new_game(seed=1), set()
    for action in BotPlayer(game, "sensible").play(120):
        taken.add(" ".join(action.split()[:2]))
        if {"wear ghost_sword", "place sanctum"} <= taken:
            break
    return taken


def test_it_wears_a_sword_whose_worth_is_an_effect(first_actions):
    assert "wear ghost_sword" in first_actions


def test_it_drafts_and_places_a_card_that_its_tables_lack(first_actions):
    assert {"draft sanctum", "place sanctum"} <= first_actions
