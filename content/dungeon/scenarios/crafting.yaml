scenarios:
  a_bow_takes_a_wood_and_three_arrows_and_no_time:
    extends: quiet
    scene: give([wood, arrow, arrow])
    steps:
      - {refuse: build bow, because: It takes}
      - do: give([arrow])
      - act: build bow
      - expect: count(player.bag) == 1 and any(held(bow)) and world.tick == 0

  a_shield_takes_a_treasure_or_else_a_key:
    extends: quiet
    scene: give([key, treasure, wood, wood, wood, wood, wood, wood])
    steps:
      - act: build shield
      - expect: any(held(key)) and not any(held(treasure))
      - act: build shield
      - expect: not any(held(key))
      - {refuse: build shield, because: one of}

  a_sun_stone_stands_in_and_is_kept:
    extends: quiet
    scene: give([wood, wood, sun_stone])
    steps:
      - act: build shield
      - expect: any(held(shield)) and any(held(sun_stone))

  a_sceptre_takes_wood_or_arrows_and_spends_its_stone:
    extends: quiet
    scene: give([wood, arrow, arrow, treasure, key, sun_stone, sun_stone])
    steps:
      - act: build sceptre
      - expect: count(held(arrow)) == 2 and count(held(sun_stone)) == 1
      - act: build sceptre
      - expect: count(held(sceptre)) == 2 and count(player.bag) == 2

  one_stone_cannot_fill_two_places_in_a_recipe:
    extends: quiet
    scene: give([wood, sun_stone])
    steps:
      - refuse: build sceptre
      - do: give([sun_stone])
      - act: build sceptre
      - expect: count(held(sun_stone)) == 1

  midnight_armour_needs_a_map_without_zombies:
    extends: quiet
    scene: |
      give([armour, sun_stone])
      plant(zombie_toast, 9, 9)
    steps:
      - {refuse: build midnight_armour, because: Zombie}
      - do: destroy(first(every(zombie_toast)))
      - act: build midnight_armour
      - expect: count(player.bag) == 1 and any(held(midnight_armour))
