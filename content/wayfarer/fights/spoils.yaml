# Enemies pay gold and experience, more for each lair in the fight. A fight of several lairs also leaves gear and supplies.
patch:
  events.looted.do: {remove: true}
  functions.pay_loot:
    description: Pays for the whole fight at once.
    do: |
      let gold = round(sum(world.loot_claims giving roll(it.claimed_gold)) * world.fight_spoils)
      let experience = round(sum(world.loot_claims giving it.claimed_experience) * world.fight_spoils)
      for defeated in world.slain do emit looted(player, defeated)
      emit paid(player, gold_won(player, gold), experience_won(player, experience))
      emit fight_won(player, world.fight_lairs)

values:
  spoils:
    description: What multiplies the gold and experience of the fight on a tile.
    params: {cell: cell}
    base: 1 + max(0, count(lairs_in(cell)) - 1) * tuning.spoils_per_lair

  gear_chance:
    description: The chance that a fight with so many lairs leaves gear.
    params: {victor: thing, lair_count: number}
    base: (lair_count - 1) * tuning.gear_chance_per_lair

  gold_won:
    description: The gold that the hero gets from a fight.
    params: {victor: thing, gold: number}
    base: gold
    result: round(value)

  experience_won:
    description: The experience that the hero gets from a fight.
    params: {victor: thing, experience: number}
    base: experience
    result: round(value)

events:
  paid:
    description: The hero collects the spoils of a fight.
    params: {victor: thing, gold: number, experience: number}
    do: |
      say "The fight pays {gold} gold and {experience} experience."
      emit earned(victor, gold, experience)

  fight_won:
    description: The hero has won a fight with so many lairs in it, and been paid.
    params: {victor: thing, lair_count: number}
    do: |
      victor.supplies += max(0, lair_count - 1)
      if lair_count > 0 and chance(min(1, gear_chance(victor, lair_count))) then find_gear(max(1, lair_count - 1))

tuning:
  spoils_per_lair: {value: 35%, description: What each lair after the first adds to a fight's pay.}
  gear_chance_per_lair: {value: 35%, description: What each lair after the first adds to the chance of gear.}

stats:
  fight_spoils: {description: What multiplies this fight's pay., stored: true}
  fight_lairs: {description: How many lairs are in this fight., stored: true}
