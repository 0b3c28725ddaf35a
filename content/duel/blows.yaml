values:
  harm:
    description: What a blow is worth, before block.
    params: {attacker: thing, victim: thing, amount: number}
    base: amount
    result: floor(value)

events:
  struck:
    params: {victim: thing, attacker: thing, amount: number}
    do: hurt(victim, amount)
  wounded:
    params: {victim: thing, amount: number}
    do: victim.health -= amount

functions:
  strike:
    params: {attacker: thing, victim: thing, amount: number}
    do: emit struck(victim, attacker, harm(attacker, victim, amount))
  hurt:
    description: Block takes what it can.
    params: {victim: thing, amount: number}
    do: |
      if amount > victim.block then emit wounded(victim, amount - victim.block)
      victim.block -= amount

stats:
  power: {description: How strong a status is.}

statuses:
  exposed:
    description: Takes half as much again from blows.
    clock: turn_ended
    stacking: add
    effects: {open: modify harm of anyone at multiply when victim == self to value * 150%}
  weak:
    description: Its blows do a third less.
    clock: turn_ended
    stacking: add
    effects: {limp: modify harm at multiply to value * 2 / 3}
  poisoned:
    description: Loses {self.power} health as its turn begins.
    clock: turn_ended
    stacking: separate
    effects: {ache: "on turn_began do emit wounded(self, status.power)"}
  mighty:
    description: Its blows do {self.power} more.
    effects: {heft: modify harm to value + status.power}
  ready:
    description: Whoever strikes it takes {self.power}.
    clock: turn_began
    stacking: separate
    effects: {answer: "on struck do hurt(attacker, status.power)"}
