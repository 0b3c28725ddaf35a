scenarios:
  six_slots:
    extends: staged
    description: Rares go in their own two slots, and add to ordinary gear.
    steps:
      - do: for piece in [sword, helmet, armour, shield, anduril, tree_stump] do gain_item(piece)
      - expect: player.attack == 4 and player.defence == 0
      - act: [equip anduril, equip tree_stump, equip sword, equip helmet, equip armour, equip shield]
      - expect:
          - count(slots()) == 6 and count(worn()) == 6
          - first(player.first_rare) is anduril and first(player.second_rare) is tree_stump
          - player.attack == 3 + 5 + 10 - 3 and player.defence == 3 + 2 + 1 + 3

  a_worn_rare_stays_on:
    extends: staged
    description: It cannot be taken off, sold or binned.
    steps:
      - do: [stage_gear(anduril), stage_shop(0)]
      - act: tick
      - {refuse: unequip anduril, because: never comes off}
      - refuse: [sell anduril, bin anduril]

  replacing_a_rare_destroys_it:
    extends: staged
    description: The player picks which of the two goes.
    steps:
      - do: [stage_gear(anduril), stage_gear(tree_stump), gain_item(the_one_ring)]
      - {refuse: equip the_one_ring, because: Both rare slots are taken}
      - act: replace_rare the_one_ring tree_stump
      - expect: ['"{worn()}" == "Anduril, The One Ring"', not any(player.bag) and player.gold == 0]

  each_death_uses_one_ring:
    extends: staged
    description: The fight goes on where it was, against the enemy as it was.
    steps:
      - do: [stage_gear(the_one_ring), stage_gear(the_one_ring), player.health = 1, stage_foe(slug)]
      - act: tick
      - expect: player.health == 100 - 6 and count(worn()) == 1 and player.cell == cell_at(2, 1)
      - do: player.health = 0
      - expect: player.health == 100 and not any(worn())
      - do: [gain_item(the_one_ring), player.health = 0]
      - expect: has_lost()

  a_full_bag_pays_nothing:
    extends: staged
    description: The oldest item goes.
    steps:
      - do: [gain_item(sword), "stage_many(stake, player.bag.capacity, player.bag)"]
      - expect: not any(player.bag where it is sword) and player.gold == 0 and player.experience == 0

  the_bin_pays_nothing:
    extends: staged
    description: It takes anything from the bag, and ordinary gear that is worn.
    steps:
      - do: [gain_item(anduril), stage_gear(sword)]
      - act: [bin anduril, bin sword]
      - expect: not any(player.bag) and not any(worn()) and player.gold == 0 and player.experience == 0

  a_full_hand_pays:
    extends: staged
    description: The oldest card goes.
    steps:
      - do: ["stage_many(trap, 1, player.hand)", "stage_many(tower, player.hand.capacity, player.hand)"]
      - expect: not any(player.hand where it is trap) and player.gold == 5 and player.experience == 5

  the_oldest_potion_goes_first:
    extends: staged
    description: It heals to full.
    steps:
      - do: ["stage_many(health_potion, 2, player.bag)", let newer = last(player.bag), player.health = 1]
      - act: drink
      - expect: player.health == 100 and first(player.bag) == newer

  each_enemy_has_its_own_rare:
    extends: staged
    description: A roll of 2% is enough for a zombie's Anduril, and not for a slug's Tree Stump.
    patch: {maps.test_yard.stats.rares: [anduril, tree_stump, the_one_ring]}
    rolls: {trophy_chance: 2%, rare_chance: pass}
    steps:
      - do: [stage_foe(slug).health = 1, stage_foe(zombie).health = 1]
      - act: tick
      - expect: count(player.bag) == 1 and first(player.bag) is anduril

  only_the_maps_rares_drop:
    extends: staged
    description: A slug leaves gold, items and a card, but the yard does not list the Tree Stump.
    rolls: {trophy_chance: pass, slug_drops: pass}
    steps:
      - do: stage_foe(slug)
      - act: tick
      - expect:
          - player.gold == 5 and count(player.hand) == 1
          - any(player.bag) and not any(player.bag where it is rare)

  a_modified_trophy_chance_counts:
    extends: staged
    patch: {enemies.zombie.effects.sure: modify trophy_chance to 100%}
    steps:
      - do: stage_foe(zombie)
      - act: tick
      - expect: any(player.bag where it is anduril)
