scenarios:
  bag_overflows:
    extends: staged
    description: A 17th item scraps the oldest, for 8 gold and 3 experience.
    steps:
      - do: |
          gain_item(stake)
          stage_many(sword, 15, player.bag)
      - expect: first(player.bag) is stake and player.gold == 0
      - do: gain_item(staff)
      - expect:
          - count(player.bag) == 16 and first(player.bag) is sword and last(player.bag) is staff
          - player.gold == 8 and player.experience == 3

  five_slots:
    extends: staged
    description: Gear works only when worn, one piece to a slot, and takes no room in the bag.
    steps:
      - do: for piece in [sword, helmet, armour, shield, the_one_ring, health_potion] do gain_item(piece)
      - expect: player.defence == 0
      - act: [equip sword, equip helmet, equip armour, equip shield, equip the_one_ring]
      - refuse: equip health_potion
      - expect: count(worn()) == 5 and count(player.bag) == 1 and player.defence == 6

  swap_with_full_bag:
    extends: staged
    description: A swap scraps nothing, and what comes off is the newest item.
    steps:
      - do: |
          stage_gear(sword)
          stage_many(stake, 15, player.bag)
          gain_item(anduril)
      - act: equip anduril
      - expect: count(player.bag) == 16 and last(player.bag) is sword and player.gold == 0

  unequip_with_full_bag:
    extends: staged
    description: Taking gear off into a full bag scraps the oldest item.
    steps:
      - do: |
          stage_gear(sword)
          gain_item(staff)
          stage_many(stake, 15, player.bag)
      - act: unequip sword
      - expect: first(player.bag) is stake and last(player.bag) is sword and player.gold == 8

  no_changing_in_battle:
    extends: staged
    description: Gear stays as it is during a battle.
    steps:
      - do: |
          stage_gear(sword)
          gain_item(stake)
          stage_foe(slug)
      - act: tick
      - refuse: [equip stake, unequip sword]
        because: cannot be chosen now

  potion:
    extends: staged
    description: The oldest potion heals to full, and is refused at full health.
    steps:
      - do: |
          stage_many(health_potion, 2, player.bag)
          let oldest = first(player.bag)
          player.health = 1
      - act: drink
      - expect: player.health == 100 and count(player.bag) == 1 and not exists(oldest)
      - refuse: drink
        because: full health

  potion_in_battle:
    extends: staged
    description: A potion takes the hero's turn.
    steps:
      - do: |
          stage_many(health_potion, 1, player.bag)
          let foe = stage_foe(slug)
      - act: tick
      - refuse: use_potion
        because: full health
      - act: [slap slug, use_potion]
      - expect: player.health == 94 and foe.health == 8
      - refuse: use_potion
        because: no potion

  hand_overflows:
    extends: staged
    description: A ninth card scraps the oldest, for 5 gold, 5 experience, a potion and perhaps gear.
    rolls: {card_scraps: 34%}
    steps:
      - do: |
          stage_many(trap, 1, player.hand)
          stage_many(tower, 7, player.hand)
      - expect: first(player.hand) is trap
      - do: stage_many(tower, 1, player.hand)
      - expect:
          - count(player.hand) == 8 and first(player.hand) is tower and player.gold == 5 and player.experience == 5
          - '"{player.bag by it.sell_price}" == "Health Potion, Sword, Staff"'

  a_potion_heals_by_its_healing:
    extends: staged
    patch: {items.health_potion.stats.healing: 30}
    steps:
      - do: [gain_item(health_potion), player.health = 10]
      - act: drink
      - expect: player.health == 40

  health_falls_with_its_maximum:
    extends: staged
    description: Swapping one such helmet for another changes nothing, and putting one back on does not heal.
    patch: {items.helmet.effects.hearty: modify max_health of holder to value + 50}
    steps:
      - do: [stage_gear(helmet), gain_item(helmet), player.health = 150]
      - act: equip helmet
      - expect: player.health == 150
      - act: [unequip helmet, equip helmet]
      - expect: player.health == 100 and player.max_health == 150
