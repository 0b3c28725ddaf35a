game:
  player: hero
  world: realm
  start: opening
  main: tick
  map: classic

things:
  realm:
    description: What belongs to the whole game. Scripts call it `world`.
    stats: {lap: 0, next_shop_lap: 1, coin_price: 200, elan_due: 40}
    containers:
      stock: {name: For sale}
    effects:
      goal: on acted of anyone when chosen is trade and goal_met() do win()
      count_slain: on death of anyone when victim is enemy and in_battle() do world.slain += victim.kind
      claim_loot: |
        on death of anyone when lacks_loot_claim(victim.kind) do emit loot_claimed(create(loot_claim), victim)
      drop_loot_claims: on battle_started do for unpaid in world.loot_claims do destroy(unpaid)

procedures:
  opening:
    description: Before the first step.
    steps:
      slugs: spawn_slugs()
      pickups: scatter_pickups()

  tick:
    description: One step of the hero, and all that follows from it.
    steps:
      wait: {choose: walk}
      hero: move(player, along(player, 1))
      enemies: for foe in every(enemy) do emit wander(foe)
      battle: {when: any(aggressors()), call: battle}
      lap: {when: player.cell == first(path()), call: end_of_lap}
      goal: if goal_met() then win()

  end_of_lap:
    description: The hero is back at the castle.
    steps:
      count: |
        world.lap += 1
        say "Lap {world.lap} is done."
      coin: drift_coin_price()
      slugs: spawn_slugs()
      buildings: emit lap_ended(world.lap)
      doggie: if world.lap mod tuning.doggie_every == 0 then summon(doggie)
      elan: if elan_is_due() then summon(elan_muske)
      pickups: scatter_pickups()
      goal: if goal_met() then win()
      shop: {when: world.lap >= world.next_shop_lap and not world.shop_shut, call: shop}

actions:
  tick:
    name: Walk on
    description: Lets the hero take one step.
    during: walk

events:
  lap_ended:
    description: The hero has finished a lap.
    params: {lap: number}

stats:
  lap: {description: How many laps the hero has finished., stored: true}
