"""The Loop's mods work here unchanged, and a mod adds each sort of entry by declaring it."""

from rondel.play.scenarios import run_scenario
from rondel.validation import validate
from support import write_pack

SHIPPED_MODS = """
scenarios:
  a_crypt_is_drafted_and_its_ghouls_poison:
    extends: on_stage
    rolls: {poison_chance: pass}
    scene: |
      stage_hero(knight)
      put(create(crypt), player.hand)
    steps:
      - expect: crypt in deck_cards()
      - act: place crypt 9,0
      - expect: count(brood(first_of(crypt))) in crypt.spawn_count
      - do: stage_visit(first(haunts()))
      - act: [tick, slash ghoul]
      - expect: player is poisoned
      - do: stage_weaken(every(ghoul))
      - act: heavy_slash ghoul
      - expect: [player is not poisoned, player.experience >= ghoul.experience_reward]

  a_flail_drops_with_affixes_and_its_skills_work:
    extends: on_stage
    rolls: {accuracy: pass}
    steps:
      - do: find_gear(2)
      - act: wear flail
      - expect: count(affixes_of(first(player.weapon))) == 2
      - do: stage_fight([zombie])
      - act: [tick, lash zombie, crush zombie, bone_breaker zombie]
      - expect: health_lost(first_of(zombie)) >= 3 * player.attack + lash.bonus + crush.bonus + bone_breaker.prey_bonus
      - expect: [plain_skill() == lash, pp_left(crush) == crush.pp - 1]

  a_flask_waits_for_the_end_of_the_battle:
    extends: on_stage
    scene: |
      stage_hero(knight)
      gain_flask()
      player.health = 100
      stage_fight([drummer])
    steps:
      - act: tick
      - {refuse: use_potion, because: hands are full}
      - do: stage_weaken(every(enemy))
      - act: [slash drummer, drink]
      - expect: player.health == 100 + flask_healing(player)
"""

DECLARED = """
enemies:
  bee:
    extends: monster
    sprite: drone
    stats: {health: 9, attack: 4, experience_reward: 2, gold_reward: 3}
    actions: [buzz, lash_out]

actions:
  buzz: {extends: wind_up}

buildings:
  hive: {extends: spawner, sprite: hideout, stats: {spawns: bee}}
  apiary:
    extends: hive
    tags: [combination]
    stats: {made_from: hive, made_beside: tower, spawn_count: 3}

things:
  sweet_tooth:
    extends: trait
    sprite: bloodthirst
    effects:
      sugar: modify flask_healing of holder to value + 7

  smoke_out:
    extends: plot
    sprite: test_firing
    effects:
      aim: modify plot_target to cell_of(first(every(hive)))
      smoke: on plot_struck do emit razed(building_at(cell))

statuses:
  honeyed:
    extends: affix
    sprite: gilded
    stats: {potency_roll: 3..5}
    effects:
      sticky: modify defence of holder to value + status.potency

allies:
  beekeeper: {extends: hero_class, sprite: hero, stats: {kit: [scythe]}, actions: [parry]}
"""

# The stage makes every pick the last, which is the mod's entry.
DECLARED_TURN_UP = """
scenarios:
  the_card_is_drafted_and_sends_the_enemy:
    extends: on_stage
    steps:
      - do: queue(card_draft)
      - act: [draft hive, "place hive 9,0"]
      - do: stage_visit(first(haunts()))
      - act: [tick, slash bee, slash bee]
      - expect: health_lost(player) == first_of(bee).attack

  the_combination_is_made:
    extends: on_stage
    steps:
      - do: stage_build(hive, 9, 0)
      - do: stage_build(tower, 10, 0)
      - expect: [apiary in profile.combinations, count(every(bee)) == 3]

  the_trait_is_offered:
    extends: on_stage
    steps:
      - do: |
          let before = flask_healing(player)
          queue(trait_choice)
      - act: learn sweet_tooth
      - expect: flask_healing(player) == before + 7

  the_affix_is_rolled:
    extends: on_stage
    steps:
      - do: forge(first(player.weapon), 1, 1)
      - expect: [first(player.weapon) is honeyed, player.defence == 5]

  the_plot_is_hatched:
    extends: on_stage
    steps:
      - do: |
          stage_build(hive, 9, 0)
          for other in 1..count(kinds(plot)) do if not any(world.plots where it is smoke_out) then hatch_plot()
          carry_out(first(world.plots where it is smoke_out))
      - expect: not any(every(hive))

  the_class_is_at_the_camp:
    steps:
      - act: [choose_class beekeeper, choose_deck deck_wilds]
      - expect: [player is beekeeper, first(player.weapon) is scythe, parry in actions_of(player)]
"""


def failures(mod, count):
    validation = validate([mod])
    assert not validation.diagnostics, "\n".join(map(str, validation.diagnostics))
    assert len(validation.scenarios) == count
    return "\n".join(str(failure) for failure in map(run_scenario, validation.scenarios) if failure)


def test_the_shipped_mods_work_unchanged(tmp_path):
    requires = ", ".join(f'{pack}: "*"' for pack in ("wayfarer", "ghouls", "flail", "no_battle_potions"))
    manifest = f"id: trial\nversion: 1.0.0\nrequires: {{{requires}}}\n"
    assert failures(write_pack(tmp_path / "trial", SHIPPED_MODS, manifest=manifest), 3) == ""


def test_what_a_mod_declares_turns_up_with_no_patch(tmp_path):
    mod = write_pack(tmp_path / "bees", DECLARED, requires="wayfarer", scenarios=DECLARED_TURN_UP)
    assert failures(mod, 6) == ""
