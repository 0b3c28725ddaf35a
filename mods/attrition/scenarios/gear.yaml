scenarios:
  weapons_set_the_damage:
    extends: bare_yard
    steps:
      - do: [let bat = create(vampire), let dog = create(doggie), let helper = create(soldier)]
      - expect: damage_of(player, bat, player.attack) == 30
      - do: stage_weapon(stake)
      - expect: damage_of(player, bat, player.attack) == 60 and damage_of(player, dog, player.attack) == 20
      - expect: damage_of(helper, bat, helper.attack) == 30
      - do: stage_weapon(anduril)
      - expect: damage_of(player, bat, player.attack) == 30 and damage_of(player, dog, player.attack) == 90
      - do: stage_weapon(staff)
      - expect: player.attack == 10
      - act: unequip staff
      - expect: player.attack == 5

  helmet_and_shield:
    extends: bare_yard
    steps:
      - do: [let bat = create(vampire), stage_gear(shield)]
      - expect: damage_of(bat, player, 20) == 15
      - do: stage_gear(helmet)
      - expect: damage_of(bat, player, 20) == 10 and player.attack == 25

  one_worn_and_many_held:
    extends: bare_yard
    steps:
      - do: stage_many(sword, 2, player.bag)
      - act: equip sword
      - expect: count(player.weapon) == 1 and count(player.bag) == 2

  hits_wear_gear:
    extends: bare_yard
    steps:
      - do: [stage_gear(armour), stage_gear(helmet), stage_gear(shield), stage_gear(the_one_ring), stage_foe(doggie)]
      - act: [tick, tick, tick]
      - expect:
          - first(player.weapon).durability == 98 and first(player.armour).durability == 98
          - first(player.helmet).durability == 98 and first(player.shield).durability == 5 and any(player.ring)

  a_worn_out_weapon_breaks:
    extends: bare_yard
    steps:
      - do: [first(player.weapon).durability = 1, let foe = stage_foe(zombie)]
      - act: [tick, tick, tick]
      - expect: foe.health == 50 - 30 - 5 and not any(player.weapon)
      - said: Sword breaks

  a_shield_lasts_five_blocks:
    extends: bare_yard
    steps:
      - do: [stage_weapon(staff), stage_gear(shield), stage_foe(vampire)]
      - rolls: {bite_chance: pass, bite_attacks: low, block_chance: [60%, 59%]}
      - act: [tick, tick]
      - expect: player.health == 985 and first(player.shield).durability == 5
      - {act: tick, times: 4}
      - expect: player.health == 985 and first(player.shield).durability == 1
      - act: tick
      - expect: player.health == 985 and not any(player.shield)

  potions_are_for_outside_battle:
    extends: bare_yard
    steps:
      - do: ["stage_many(health_potion, 2, player.bag)", player.health = 10, stage_foe(slug), "stage_at(vampire, 9, 1)"]
      - act: [tick, drink]
      - expect: player.health == 1000
      - {act: tick, times: 3}
      - expect: in_battle() and player.health < 1000
      - {refuse: use_potion, because: no time to drink}
      - refuse: drink

  a_potion_waits_on_the_path:
    extends: bare_yard
    steps:
      - do: ["stage_many(health_potion, 2, player.bag)", player.health = 10]
      - {refuse: "set_out health_potion 2,0", because: on the path}
      - act: set_out health_potion 2,1
      - {refuse: "set_out health_potion 2,1", because: built there already}
      - act: tick
      - expect: player.health == 1000 and count(potions()) == 1 and not any(every(waiting_potion))

  the_stumps_borrowed_power_blocks_as_the_stump_does:
    extends: bare_yard
    mode: confusing
    rolls: {bite_chance: pass, block_chance: pass}
    steps:
      - do: [stage_gear(the_one_ring), apply bark to first(player.ring), let foe = stage_foe(vampire)]
      - expect: bite_chance(player, foe) == 20%
      - act: [tick, tick]
      - said: The One Ring blocks a critical bite.
