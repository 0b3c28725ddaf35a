# Each chapter's twist, on its own map.
scenarios:
  orchard_pit_sleeps_until_lap_three:
    map: orchard
    steps:
      - expect: [first(player.bag) is sword, first(player.hand) is tower]
      - do: emit lap_ended(2)
      - expect: not any(every(zombie))
      - do: emit lap_ended(3)
      - expect: any(every(zombie))

  belfry_tolls_for_zombies:
    map: fen
    scene: player.health = 50
    steps:
      - do: for foe in [zombie, slug] do kill(create(foe))
      - expect: [world.laid_to_rest == 1, player.health == 50 + belfry.healing]

  snowdrifts_bite_until_melted:
    extends: staged
    map: frostmere
    steps:
      - do: let drift = spawn(snowdrift, along(player, 1))
      - act: tick
      - expect: player.health == player.max_health - snowdrift.damage
      - act: place campfire 6,0
      - expect: [not exists(drift), count(every(snowdrift)) == 3]

  frostmere_has_snow_and_no_shop:
    extends: staged
    map: frostmere
    scene: stage_shop(0)
    steps:
      - act: tick
      - expect: [world.lap == 1, choosing(walk), count(every(snowdrift)) == 3 + greatest(ice_spire.spawn_count)]

  kennel_breeds_bigger_dogs_and_steals:
    map: dunes
    scene: |
      stage_many(health_potion, 5, player.bag)
      let first_might = first(every(kennel)).might
    steps:
      - do: for litter in 1..2 do emit lap_ended(litter * kennel.spawn_every)
      - expect:
          - first(every(doggie)).health == ceil(doggie.max_health * first_might)
          - last(every(doggie)).attack == round(doggie.attack * (first_might + kennel.growth))
          - count(potions()) == kennel.potions_spared

  dogs_hunt_the_lone:
    extends: staged
    map: dunes
    steps:
      - do: |
          let dog = stage_foe(doggie)
          let usual = dog.might
      - act: tick
      - expect: [in_battle(), dog.might == usual * kennel.lone_factor]

  dogs_respect_company:
    extends: dogs_hunt_the_lone
    steps:
      - do: |
          put(create(soldier), player.party)
          let dog = stage_foe(doggie)
          let usual = dog.might
      - act: tick
      - expect: [in_battle(), dog.might == usual]

  rocket_burns_the_nearest_and_brings_elan:
    map: launch_pad
    scene: |
      let near = stage_at(trap, 7, 3)
      let far = stage_at(tower, 2, 8)
    steps:
      - do: emit lap_ended(moon_rocket.countdown - 1)
      - expect: [not exists(near), exists(far), not any(every(elan_muske))]
      - do: emit lap_ended(moon_rocket.countdown)
      - expect:
          - first(every(elan_muske)).health == ceil(elan_muske.max_health * first(every(moon_rocket)).might)
          - not goal_met()
      - do: kill(first(every(elan_muske)))
      - expect: goal_met()

  rift_raises_the_pressure:
    map: endless
    scene: world.lap = 20
    steps:
      - expect: [first(every(castle)).cell == player.cell, not any(every(spawner))]
      - do: |
          let late = create(slug)
          emit lap_ended(rift.spawn_every)
      - expect:
          - late.health == ceil(slug.max_health * power(1 + rift.growth, 20))
          - count(every(spawner)) == 1
