scenarios:
  a_sword_adds_three_for_five_fights:
    extends: quiet
    scene: give([sword, sword])
    steps:
      - expect: player.attack == 5
      - do: for n in 1..5 do plant(mercenary, 0, 0)
      - {act: wait, times: 4}
      - expect: first(held(sword)).durability == 1
      - act: wait
      - expect: count(held(sword)) == 1 and first(held(sword)).durability == 5

  armour_halves_blows_and_wears:
    extends: quiet
    scene: |
      plant(mercenary, 1, 0)
      give([armour])
    steps:
      - act: right
      - expect: round(player.health, 4) == 9.7
      - expect: first(held(armour)).durability == 4

  a_shield_halves_them_again:
    extends: quiet
    scene: |
      plant(mercenary, 1, 0)
      give([armour, shield])
    steps:
      - act: right
      - expect: round(player.health, 4) == 9.85
      - expect: first(held(shield)).durability == 4

  armour_works_on_an_enemy:
    extends: quiet
    scene: put(create(armour), spawn(zombie_toast, cell_at(1, 0)).bag)
    steps:
      - act: right
      - expect: round(player.health, 4) == 9.594

  a_bow_strikes_twice:
    extends: quiet
    scene: |
      plant(assassin, 1, 0)
      give([bow])
    steps:
      - act: right
      - expect: round(player.health, 4) == 5.872
      - expect: first(held(bow)).durability == 4

  midnight_armour_adds_two_and_halves:
    extends: quiet
    scene: |
      plant(mercenary, 1, 0)
      give([midnight_armour])
    steps:
      - act: right
      - expect: round(player.health, 4) == 9.7
      - expect: player.attack == 4

  anduril_triples_on_bosses_and_stops_a_hydra_healing:
    extends: quiet
    rolls: {regrowth: pass}
    scene: |
      plant(hydra, 1, 0)
      give([anduril])
      player.health = 5
    steps:
      - expect: player.attack == 8
      - act: right
      - expect: round(player.health, 4) == 1.8
      - expect: not any(every(hydra))

  the_ring_revives_in_place_and_the_fight_goes_on:
    extends: quiet
    scene: |
      plant(mercenary, 1, 0)
      give([wood, one_ring])
      player.health = 0.5
    steps:
      - act: right
      - expect: player.cell == cell_at(1, 0)
      - expect: player.health == 10 and not any(every(enemy))
      - expect: any(held(wood)) and not any(held(one_ring))

  a_health_potion_restores_all_and_takes_the_tick:
    extends: quiet
    scene: |
      give([health_potion])
      player.health = 1
    steps:
      - act: use health_potion
      - expect: player.health == 10 and world.tick == 1
      - refuse: use health_potion

  invincibility_wins_at_once_without_wear_for_ten_ticks:
    extends: quiet
    scene: give([invincibility_potion, sword])
    steps:
      - act: use invincibility_potion
      - {act: wait, times: 8}
      - do: plant(assassin, 1, 0)
      - act: right
      - expect: player.health == 10 and not any(every(enemy)) and first(held(sword)).durability == 5
      - expect: player is not invincible

  invisibility_masks_invincibility_and_both_run:
    extends: quiet
    scene: give([invisibility_potion, invincibility_potion])
    steps:
      - act: use invisibility_potion
      - do: plant(mercenary, 1, 0)
      - act: [use invincibility_potion, right]
      - expect: stands(mercenary, 1, 0)
      - expect: time_left(player, invisible) == 12 and time_left(player, invincible) == 8

  a_potion_restores_its_share:
    extends: quiet
    patch: {items.health_potion.stats.restored_share: 30%}
    scene: ["give([health_potion])", player.health = 1]
    steps:
      - act: use health_potion
      - expect: player.health == 4
