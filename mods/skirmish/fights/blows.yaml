patch:
  functions.strike.description: Adds to the next blow of the attacker's side. Outside a fight it lands at once.
  functions.strike.do: |
    if attacker in fighters() then
      emit pooled(attacker, damage_dealt(attacker, target, power))
    else
      emit wounded(target, attacker, damage_of(attacker, target, power))
    end
  values.damage_taken.result: max(tuning.least_damage, floor(value - pooled_defence(target)))
  events.hit.description: >-
    A side's blow has landed. Each fighter who had a part in it hears this, with the last member that it reached.
  events.hit.do: {remove: true}

events:
  pooled:
    description: A fighter adds to its side's next blow.
    params: {attacker: thing, force: number}
    do: |
      attacker.share += force
      apply poised to attacker

statuses:
  poised:
    description: Has a part in its side's next blow.
    effects:
      relax: on battle_ended do stand_down(self)

functions:
  pooled_defence:
    description: The defence of a thing's whole side, or its own outside a fight.
    params: {target: thing}
    value: if target in fighters() then sum(allies(target) giving it.defence) else target.defence

  land_blow:
    description: Lands the shares of some fighters of one side as a single blow. If one is a boss, it is a boss's blow.
    params: {strikers: list of thing}
    do: |
      let lead = first((strikers where it is boss) + strikers)
      if lead == none or not any(targets(lead)) then stop
      let amount = damage_taken(target_of(lead), lead, sum(strikers giving it.share))
      let reached = reached_by(amount, line_of(foes(lead)))
      for striker in strikers do stand_down(striker)
      pour(amount, reached, lead)
      let left = reached giving "{it} {it.health}/{it.max_health}"
      say if lead in world.hero_side then "You deal {amount}: {left}." else "They deal {amount}: {left}."
      for striker in strikers do emit hit(striker, last(reached), amount)

  reached_by:
    description: The members of a line that so much damage gets to.
    params: {amount: number, line: list of thing}
    value: 1..count(line) where health_of(take(line, it - 1)) < amount giving nth(line, it)

  health_of:
    description: The health of a group, added up.
    params: {group: list of thing}
    value: sum(group giving it.health)

  pour:
    description: Each member takes what it can of the damage, and the rest goes to the next.
    params: {amount: number, line: list of thing, source: thing}
    do: |
      let rest = amount
      for member in line do
        let taken = min(rest, member.health)
        rest -= taken
        emit wounded(member, source, taken)
      end

  stand_down:
    description: Takes a fighter's share out of the pool.
    params: {fighter: thing}
    do: |
      fighter.share = 0
      remove poised from fighter

stats:
  share: {description: What it has added to its side's next blow., stored: true}
