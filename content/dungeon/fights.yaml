tuning:
  most_rounds: 500
  enemy_blow_divisor: 10
  player_blow_divisor: 5

procedures:
  fight:
    description: The player and one enemy, to the end, within the tick.
    params: {foe: thing}
    steps:
      begin: emit met(foe)
      rout: {when: player is invincible, do: "kill(foe, player)"}
      rounds: {repeat: tuning.most_rounds, while: exists(foe), call: round(foe)}
      wear: {when: player is not invincible, do: "for fighter in [player, foe] where exists(it) do wear_gear(fighter)"}
      spoils: if exists(foe) then say "You and {foe} both walk away." else emit won_fight(player)
      rush: move_mercenaries(every(mercenary) where it is not allied and hears_fight(it))

  round:
    description: The enemy strikes first. Deaths settle after each step.
    params: {foe: thing}
    steps:
      enemy: strike(foe, player, tuning.enemy_blow_divisor)
      player: {repeat: player.blows, while: exists(foe), do: "strike(player, foe, tuning.player_blow_divisor)"}
      allies:
        each: helper in every(allied) where hears_fight(it)
        while: exists(foe)
        do: strike(helper, foe, tuning.player_blow_divisor)

values:
  damage_dealt:
    description: The force of a blow.
    params: {attacker: thing, target: thing, divisor: number}
    base: attacker.health * attacker.attack / divisor

  damage_taken:
    description: The health that a blow costs.
    params: {target: thing, attacker: thing, force: number}
    base: force

events:
  met:
    description: A fight with this enemy begins.
    params: {foe: thing}
    do: |
      world.fought = true
      world.opponent = foe.kind

  wounded:
    description: A blow lands.
    params: {victim: thing, attacker: thing, amount: number}
    do: |
      victim.health -= amount
      blame(victim, attacker)

  won_fight:
    description: The player has won a fight.
    params: {victor: thing}
    do: |
      world.defeated += 1
      say "You defeat {world.opponent}, and have {rounded_health(victor)} health."
      for prize in draw(spoils) do emit collected(victor, create(prize))

# Items join this table through their own `loot` key.
loot:
  spoils: {roll: each, description: Rolled after every won fight.}

functions:
  challenger:
    description: The enemy that the player must fight now, or none.
    value: |
      if player is invisible then none
      else first(player.cell.things where it is enemy and it is not allied and not it.passing)

  strike:
    description: Lands one blow.
    params: {attacker: thing, target: thing, divisor: number}
    do: emit wounded(target, attacker, damage_taken(target, attacker, damage_dealt(attacker, target, divisor)))

stats:
  blows: {description: How often it strikes in a round., default: 1, min: 0}
  fought: {description: Whether this tick has had its fight., type: flag, stored: true}
  opponent: {description: What the player last fought., type: kind, stored: true}
