# `random` is built in. These judge gear and skills by what they would do, so they can use a mod's too.
bots:
  autopilot:
    description: Fights battles. It drinks when the next two rounds could kill, and else picks the most damage.
    rules:
      drink_in_battle:
        action: use_potion
        when: actor.health <= min(tuning.bot_caution * threat(), actor.max_health * tuning.bot_drinks_in_battle_below)
      fight:
        action: blow
        when: target == target_of(actor)
        score: action.accuracy * skill_worth(action, target)

  sensible:
    extends: autopilot
    description: Wears its best gear, builds defences, leaves spawners in its hand and sells what it does not need.
    rules:
      wear:
        action: equip
        after: [stowed, levelled_up]
        depends_on: [worn(), actor.level]
        when: gain_from(item) > 0
        score: gain_from(item)
      build:
        action: place
        after: stowed
        when: card is defence
        score: site_worth(card, cell)
      drink:
        action: drink
        when: actor.health < actor.max_health * tuning.bot_drinks_below
      sell:
        action: sell
        when: item is not health_potion or count(potions()) > tuning.bot_keeps_potions
      buy_gear:
        action: buy
        when: slot_for(item) != none and not any(slot_for(item)) and gain_from(item) > 0
        score: gain_from(item)
      buy_potions:
        action: buy
        when: item is health_potion and count(potions()) < tuning.bot_keeps_potions
      go_on:
        action: [tick, leave_shop]

  novice:
    extends: sensible
    description: Wields its best weapon but wears no protection, picks skills by whim, builds little and forgets to drink.
    rules:
      fight: {score: roll(1..100)}
      drink_in_battle: {when: actor.health <= threat() and chance(tuning.novice_remembers_potions)}
      wear: {when: item is weapon and gain_from(item) > 0}
      build: {when: card is defence and count(every(defence)) < tuning.novice_builds}
      drink: {remove: true}
      buy_gear: {remove: true}
      buy_potions: {remove: true}

tuning:
  bot_caution: {value: 2, description: A bot drinks in battle if this many rounds could kill it.}
  bot_drinks_in_battle_below: {value: 75%, description: A bot never drinks in battle above this share of its health.}
  bot_drinks_below: {value: 40%, description: A bot drinks on the road below this share of its health.}
  bot_keeps_potions: {value: 3, description: How many potions a bot stocks.}
  bot_fears_blow: {value: 18, description: The blow against which a bot judges armour.}
  novice_remembers_potions: {value: 90%, description: The novice's chance to drink when the next round could kill.}
  novice_builds: {value: 3, description: The most defences that the novice keeps standing.}

functions:
  threat:
    description: The damage of one round, if every foe struck the hero.
    value: sum(world.foe_side giving damage_of(it, player, it.attack))

  skill_worth:
    description: The enemy health that a skill would put out of the battle if it landed.
    params: {used: action, target: thing}
    value: |
      if used is harmless then target.health
      else sum((if used is sweeping then targets(player) else [target])
               giving min(it.health, skill_damage(player, used, it)))

  best_blow:
    description: The hero's most damage on average from a skill without PP, away from any campfire.
    value: |
      let free = actions_of(player) where it is blow and it.pp == 0 and (it is not bare_handed or not any(player.weapon))
      greatest(free giving it.accuracy * max(1, up_to(add, damage_dealt(player, player, player.attack + it.bonus))))

  prowess:
    description: Damage dealt for damage taken, and a little more for each thing worn.
    value: best_blow() / damage_taken(player, world, tuning.bot_fears_blow) + count(worn()) / 1000

  gain_from:
    description: How much better the hero would fight with an item worn.
    params: {item: thing}
    value: supposing(item, slot_for(item), prowess()) - prowess()

  site_worth:
    description: The path tiles that a card would cover there. A second campfire adds nothing; on the path, any tile will do.
    params: {card: thing, cell: cell}
    value: |
      if card.site == on_path then roll(1..100)
      else count(around(cell, card.radius) where it.on_path and not (card is campfire and in_firelight(it)))
