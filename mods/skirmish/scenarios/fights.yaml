# Bare-handed, the hero deals 4. `staged` and the `stage_` functions are the campaign's.
scenarios:
  a_fight_takes_one_tick:
    extends: staged
    description: Nothing can be chosen between its blows, which the log gives in order.
    steps:
      - do: stage_foe(slug)
      - act: tick
      - expect: choosing(walk) and not in_battle() and player.health == 100 - 2 * 6 and player.gold == 5
      - said: ["You deal 4: Slug 8/12.", "They deal 6: Hero 94/100.", "You deal 4: Slug 0/12.", Slug falls.]

  attack_is_pooled:
    extends: staged
    description: Soldiers and towers add to one blow. A campfire doubles the hero's share alone.
    steps:
      - do: |
          stage_many(soldier, 2, player.party)
          stage_at(tower, 3, 0)
          stage_at(campfire, 2, 0)
          stage_foe(zombie)
      - act: tick
      - said: "You deal 19: Zombie 5/24."

  defence_is_pooled:
    extends: staged
    description: Each side's defence is added up, and comes off a blow once. The hero's armour guards the soldiers too.
    patch: {enemies.slug.stats.defence: 1, allies.soldier.stats.defence: 1}
    steps:
      - do: [stage_gear(armour), "stage_many(soldier, 1, player.party)", stage_foe(slug), stage_foe(slug)]
      - act: tick
      - said: ["You deal 5: Slug 7/12.", "They deal 3: Soldier 37/40.", "You deal 6: Slug 3/12."]

  damage_pours_through_a_side:
    extends: staged
    description: What one enemy cannot take goes to the next, and the dead add nothing more to the pool.
    steps:
      - do: [stage_gear(sword), stage_foe(slug), stage_foe(slug)]
      - act: tick
      - said: "You deal 8: Slug 0/12, Slug 8/12."
      - expect: player.health == 100 - 12 - 6

  a_blow_deals_at_least_one:
    extends: staged
    description: However much defence there is.
    steps:
      - do: [stage_gear(armour), stage_gear(tree_stump), stage_foe(slug)]
      - act: tick
      - expect: player.health == 100 - 2

  soldiers_fall_oldest_first:
    extends: staged
    description: The order is that of joining, whatever their health, and the hero is last.
    steps:
      - do: |
          stage_many(soldier, 2, player.party)
          last(player.party).health = 2
          stage_foe(doggie)
      - act: tick
      - said: "They deal 46: Soldier 0/40, Soldier 0/40, Hero 96/100."

  the_older_soldier_shields_the_weaker:
    extends: staged
    description: A badly hurt soldier is not singled out.
    steps:
      - do: ["stage_many(soldier, 2, player.party)", last(player.party).health = 2, stage_foe(slug)]
      - act: tick
      - expect: first(player.party).health == 34 and last(player.party).health == 2

  the_fastest_member_sets_the_speed:
    extends: staged
    description: One fast enemy at the back lets its whole side strike first.
    patch: {enemies.zombie.stats.order: 7}
    steps:
      - do: [stage_foe(slug).health = 1, stage_foe(zombie).health = 1]
      - act: tick
      - expect: player.health == 100 - 16

  the_hero_wins_a_tie_in_speed:
    extends: staged
    description: The slug dies before it can strike.
    patch: {enemies.slug.stats.order: 6}
    steps:
      - do: stage_foe(slug).health = 1
      - act: tick
      - expect: player.health == 100 and player.gold == 5

  a_weapon_deals_its_first_skill:
    extends: staged
    description: It never misses, and no skill can be picked.
    steps:
      - expect: player.attack == 3 + 1
      - do: stage_gear(sword)
      - expect: player.attack == 3 + 5
      - do: [stage_gear(stake), let prey = create(vampire)]
      - expect: player.attack == 3 + 2 and damage_of(player, prey, player.attack) == 3 + 9
      - refuse: stab

  a_stun_costs_the_side_a_blow:
    extends: staged
    description: Doggie strikes twice between the hero's two blows.
    rolls: {stun_chance: [pass, fail]}
    steps:
      - do: stage_foe(doggie).health = 8
      - act: tick
      - expect: player.health == player.max_health - 2 * 46 and player is not stunned

  elan_heals_in_place_of_his_share:
    extends: staged
    description: The rest of his side still strikes.
    rolls: {heal_chance: [pass, fail]}
    steps:
      - do: [stage_foe(elan_muske), stage_foe(slug)]
      - act: tick
      - said: [Elan Muske heals Elan Muske., "They deal 6: Hero 94/100.", "They deal 60: Hero 34/100."]

  only_the_main_enemy_crits:
    extends: staged
    description: A vampire behind a slug bites only once the slug is dead.
    rolls: {bite_chance: pass}
    steps:
      - do: [stage_gear(sword), stage_foe(slug), "stage_at(vampire, 6, 1).health = 12"]
      - act: tick
      - expect: player.health == player.max_health - (6 + 18) - 27

  crits_do_not_stack:
    extends: staged
    description: The second of two vampires adds its plain attack.
    rolls: {bite_chance: pass}
    steps:
      - do: ["stage_at(vampire, 4, 1)", "stage_at(vampire, 6, 1)"]
      - act: tick
      - said: "They deal 45: Hero 55/100."

  a_bite_lasts_its_number_of_blows:
    extends: staged
    description: Two strong blows, and then a plain one.
    rolls: {bite_chance: [pass, fail], bite_attacks: 30%}
    steps:
      - do: stage_at(vampire, 4, 1).health = 16
      - act: tick
      - expect: player.health == player.max_health - 27 - 27 - 18

  death_loses_at_once:
    extends: staged
    description: No potion can be drunk in a fight.
    steps:
      - do: [player.health = 6, stage_foe(slug), gain_item(health_potion)]
      - act: tick
      - expect: has_lost() and world.slayer == slug
