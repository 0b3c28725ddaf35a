values:
  damage_dealt:
    description: The force of a blow, as the attacker's gear and surroundings make it.
    params: {attacker: thing, target: thing, power: number}
    base: power

  damage_taken:
    description: The health that a blow costs. Armour multiplies it, and then defence comes off.
    params: {target: thing, attacker: thing, force: number}
    base: force
    result: max(tuning.least_damage, floor(value - target.defence))

tuning:
  least_damage: {value: 1, description: The least health that a blow costs.}

events:
  attack:
    description: A fighter other than the hero uses its turn. Replace it for a special move.
    params: {attacker: thing, target: thing}
    do: strike(attacker, target, attacker.attack)

  hit:
    description: A blow lands. Effects on the attacker hear this, after the damage and before any death.
    params: {attacker: thing, target: thing, amount: number}
    do: |
      say "{attacker} hits {target} for {amount}."
      emit wounded(target, attacker, amount)

  wounded:
    description: A thing loses health, in battle or not. Effects on the victim hear this.
    params: {victim: thing, source: thing, amount: number}
    do: |
      victim.health -= amount
      blame(victim, source)

functions:
  damage_of:
    description: What a blow of this power would cost the target.
    params: {attacker: thing, target: thing, power: number}
    value: damage_taken(target, attacker, damage_dealt(attacker, target, power))

  strike:
    description: Lands a blow.
    params: {attacker: thing, target: thing, power: number}
    do: emit hit(attacker, target, damage_of(attacker, target, power))
