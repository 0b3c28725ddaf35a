window:
  undo: false
  stat_icons: {health: icon_health, attack: icon_attack}
  recap:
    sum: damage_taken
    lines:
      killer:
        when: has_lost() and world.opponent != none
        icon: icon_defeat
        text: "{world.opponent.name} struck the last blow."
      moves: {icon: icon_time, text: "You made {world.tick} {world.tick|move|moves}."}
      fights:
        icon: icon_attack
        text: '{if world.defeated == 0 then "You defeated nobody." else "You defeated {world.defeated} in all."}'
      treasure:
        when: world.treasure_found > 0 or any(every(treasure))
        icon: treasure
        text: You found {world.treasure_found} of {world.treasure_found + count(every(treasure))} treasures.
      unused:
        when: any(held(usable))
        icon: health_potion
        text: "Never used: {distinct(held(usable) giving it.kind)}."
  cast: [adventurer, boulder, spider, zombie_toast, mercenary, hydra]
  won: You are through, in {world.tick} moves and with {rounded_health(player)} health.
  lost: >-
    {if world.opponent == none then "The dungeon" else world.opponent.name} got the better of you on move {world.tick}.

keys:
  up: {name: Step up, press: [Up, W], action: up}
  left: {name: Step left, press: [Left, A], action: left}
  down: {name: Step down, press: [Down, S], action: down}
  right: {name: Step right, press: [Right, D], action: right}
  wait: {name: Wait, press: [Space, Period], action: wait}
  bomb: {name: Lay a bomb, press: B, action: use bomb}
  potion: {name: Drink a health potion, press: H, action: use health_potion}
  deal: {name: Smash or bribe, press: E, action: [smash zombie_toast_spawner, bribe mercenary, bribe assassin]}

tooltips:
  number: {when: it.key != 0, text: "Number {it.key}"}
  colour: {when: it is portal, text: '{if twin_of(it) == none then "It has no twin." else it.colour}'}
  logic: {when: it.logic != none, text: "Logic: {it.logic}"}
  signal: {when: it is circuit_part, text: '{if it.live then "On" else "Off"}'}
  swamp: {when: it is swamp_tile, text: "Enemies take {it.movement_factor} ticks to cross."}
  uses: {when: it.durability > 0, text: "{it.durability} of {it.max_durability} uses left"}
  price: {when: it is mercenary and not bought(it), text: "Its price: {it.price}"}
  armoured: {when: it is enemy and any(it.bag), text: "It wears: {it.bag}"}
  first_blow:
    first: true
    when: it is enemy and it is not allied
    text: >-
      Its first blow would cost you
      {round(damage_taken(player, it, damage_dealt(it, player, tuning.enemy_blow_divisor)), 1)} health.
