allies:
  hero:
    description: Walks the loop clockwise, whatever lies ahead.
    layer: 3
    stats: {health: 100, attack: 3, defence: 0, order: 6, gold: 0, experience: 0, level: 1}
    actions: [slap, punch]
    containers:
      weapon: {capacity: 1, accepts: weapon, active: true}
      helmet: {capacity: 1, accepts: headgear, active: true}
      armour: {capacity: 1, accepts: body_armour, active: true}
      shield: {capacity: 1, accepts: guard, active: true}
      ring: {capacity: 1, accepts: ring, active: true}
      bag: {capacity: 16, accepts: item}
      hand: {capacity: 8, accepts: building}
      party: {name: Soldiers, capacity: 3, accepts: ally}
    statuses: [levelling]
    looks:  # a weapon is drawn as a sword, unless it has the tag `own_overlay` and a look of its own
      armour: {when: "shows_gear(self, self.armour)", overlay: worn_armour}
      helmet: {when: "shows_gear(self, self.helmet)", overlay: worn_helmet}
      shield: {when: "shows_gear(self, self.shield)", overlay: worn_shield}
      sword: {when: "shows_gear(self, self.weapon where it is not own_overlay)", overlay: held_sword}
      stake: {when: "shows_gear(self, self.weapon where it is stake)", overlay: held_stake}
      staff: {when: "shows_gear(self, self.weapon where it is staff)", overlay: held_staff}
      anduril: {when: "shows_gear(self, self.weapon where it is anduril)", overlay: held_anduril}
    effects:
      swap_gear: instead of overflow when container.active do put(oldest, self.bag)
      scrap_item: on overflow when container == self.bag do scrap_item(oldest)
      scrap_card: on overflow when container == self.hand do scrap_card(oldest)
      fall: on death when killer != none do world.slayer = killer.kind

  soldier:
    description: Fights beside the hero, and takes the blows first.
    stats: {health: 40, attack: 3, order: 1}

stats:
  slayer: {description: What killed the hero., type: kind, stored: true}

events:
  earned:
    description: The hero gains gold and experience.
    params: {earner: thing, gold: number, experience: number}
    do: |
      earner.gold += gold
      earner.experience += experience

  healed:
    description: A thing regains health. `amount` is what it really gains.
    params: {patient: thing, amount: number}
    do: patient.health += amount

functions:
  heal:
    description: Restores up to so much health.
    params: {patient: thing, amount: number}
    do: |
      let gain = min(amount, patient.max_health - patient.health)
      if gain > 0 then emit healed(patient, gain)
