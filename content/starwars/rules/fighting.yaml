actions:
  attack:
    description: Hits someone in your cell. It tires you a little.
    during: turn
    from: nearby
    tags: [offer]
    sprite: icon_attack
    when: self in victims(actor) and self.leader != actor
    label: Attack {self}
    summary: "{blow_damage(actor)} damage; {self.health} health left"
    do: actor.plan = strike(self)

  blow:
    abstract: true
    params: {target: victims(actor)}

  strike:
    extends: blow
    do: if chance(actor.miss_chance) then emit missed(actor, target) else emit hit(actor, target, blow_damage(actor))

tuning:
  least_damage: 1
  health_per_unarmed_damage: 20
  armed_effort: 1
  unarmed_effort: 2

values:
  blow_damage:
    description: What someone's blow takes from its target.
    params: {attacker: thing}
    base: |
      if armed(attacker) then held(attacker).health
      else floor(attacker.health / tuning.health_per_unarmed_damage)
    result: value + tuning.least_damage

events:
  hit:
    description: A blow lands, and wears out the attacker and the weapon.
    params: {attacker: thing, target: thing, amount: number}
    do: |
      if matters(target) then say "{attacker} hits {target} for {amount}."
      emit wounded(target, attacker, amount)
      attacker.health -= if armed(attacker) then tuning.armed_effort else tuning.unarmed_effort
      if armed(attacker) then held(attacker).health -= held(attacker).wear

  missed:
    description: A blow goes wide, at no cost to anyone.
    params: {attacker: thing, target: thing}
    do: if matters(target) then say "{attacker} misses {target}."

  wounded:
    description: Someone loses health.
    params: {victim: thing, source: thing, amount: number}
    do: |
      victim.health -= amount
      blame(victim, source)

stats:
  health:
    description: At 0 a person dies, a droid stops and a weapon breaks.
    maximum: max_health
    vital: true
    min: 0
    shown: true
  damage: {description: The health that it takes away., min: 0}
  miss_chance: {description: How often its blows go wide., type: chance}
  team: {description: Whose side it is on., type: enum, options: [good, evil, tusken, neutral], shown: true}

functions:
  matters:
    description: Whether a blow on someone is worth a line of the log. A far-off brawl would drown all else.
    params: {target: thing}
    value: target.cell == player.cell or target.leader == player

  armed:
    description: Whether someone carries a weapon that they can use.
    params: {bearer: thing}
    value: held(bearer) is weapon and (bearer.force == trained or held(bearer) is not lightsabre)

  victims:
    description: Everyone whom an attacker could harm.
    params: {attacker: thing}
    value: here_with(attacker, being) where it.health > 0 and it is not captive

  foes:
    description: Those of them on another team.
    params: {attacker: thing}
    value: victims(attacker) where it.team != attacker.team
