window:
  timer: {action: tick, seconds: 0.3}
  autopilot:
    bot: autopilot
    during: battle
    measure: player.health
    # A map that teaches leaves its first lap's battles to the player, who may never have fought one.
    safe: |
      let learning = world.teaching and world.lap == 0
      not learning and survived == 100% and player.health - worst_loss >= player.max_health * tuning.safe_health
  recap:
    sum: damage_taken
    gauge: health
    lines:
      killer:
        when: has_lost() and world.slayer != none
        icon: icon_defeat
        text: "{world.slayer.name} struck the last blow."
      standing:
        when: not has_lost()
        icon: icon_health
        text: You finished with {ceil(player.health)} of {ceil(player.max_health)} health.
      strength:
        icon: icon_attack
        text: You hit for {round(best_blow())}, with {round(player.defence)} defence.
      potions:
        when: any(potions())
        icon: health_potion
        text: "{count(potions())} {count(potions())|potion was|potions were} still in the bag."
      gear:
        when: any(player.bag where could_wear(it) and not any(slot_for(it)) and it is not weapon)
        icon: icon_defence
        text: >-
          {first(player.bag where could_wear(it) and not any(slot_for(it)) and it is not weapon)}
          lay in the bag, and its slot was empty.
      weapon:
        when: any(player.bag where could_wear(it) and supposing(it, slot_for(it), best_blow()) > best_blow())
        icon: sword
        text: >-
          {first(player.bag where could_wear(it) by -supposing(it, slot_for(it), best_blow()))} lay in the bag, and
          would have hit harder.
      cards:
        when: any(player.hand)
        icon: tower
        text: "{count(player.hand)} {count(player.hand)|card was|cards were} still in your hand."
  caption: lap {world.lap + 1}, level {player.level}, {player.gold} gold
  stat_icons: {health: icon_health, attack: icon_attack, defence: icon_defence}
  cast: [hero, soldier, slug, zombie, vampire, doggie]
  won: After {laps_done()} the road is yours, with {player.gold} gold to your name.
  lost: >-
    {if world.slayer == none then "Fate" else world.slayer.name} ended the journey on lap {world.lap + 1},
    at level {player.level} with {player.gold} gold.

tuning:
  safe_health: {value: 50%, description: The autopilot takes a battle that leaves the hero this much health.}
  low_health: {value: 30%, description: The game can pause when health falls below this share.}

keys:
  potion: {name: Drink a potion, press: H, action: [drink, use_potion]}
  leave_shop: {name: Leave the shop, press: Space, action: leave_shop}

tooltips:
  best_blow:
    first: true
    when: could_wear(it)
    text: Your usual blow
    from: best_blow()
    to: supposing(it, slot_for(it), best_blow())
  defence:
    first: true
    when: could_wear(it)
    text: Your defence
    from: player.defence
    to: supposing(it, slot_for(it), player.defence)
  pile: {when: it is gold_pile, text: "{it.gold} gold"}
  blow_on_you:
    when: it is enemy
    text: Its blow would cost you {damage_of(it, player, it.attack)} health.
  odds:
    first: true
    when: it is enemy and not in_battle()
    trial: {prepare: "move(it, player.cell)", call: battle}
    text: A fight now? You survive {percent(survived)} of the time, and lose about {round(mean_loss)} health.
  brood:
    first: true
    when: it is spawner and not in_battle()
    trial:
      prepare: for n in 1..greatest(it.spawn_count) do spawn(it.spawns, player.cell)
      call: battle
    text: >-
      Against {greatest(it.spawn_count)} of them as you are now, you survive {percent(survived)} of the time,
      and lose about {round(mean_loss)} health.

functions:
  could_wear:
    description: Whether an item has a slot and is not in it.
    params: {item: thing}
    value: slot_for(item) != none and item not in worn()
