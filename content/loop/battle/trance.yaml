# A tranced enemy waits outside the battle while a fresh soldier, its `host` noted, fights in its place.
allies:
  tranced_soldier:
    extends: soldier
    name: Tranced foe
    description: An enemy that fights for you for a few rounds.

statuses:
  tranced:
    description: Turns back into the enemy when the trance ends.
    clock: round_ended
    at_end: |
      say "{self.host} wakes from the trance."
      world.foe_side += self.host
      destroy(self)
    effects:
      draw_blows: modify target_rank to 0
      doom_host: on death do kill(self.host, killer)
      perish: on battle_ended do kill(self)

tuning:
  trance_rounds: {value: 3, description: How many rounds a tranced enemy fights for the hero.}

functions:
  can_trance:
    description: Bosses and the dying cannot be tranced.
    params: {target: thing}
    value: target in world.foe_side and target is not boss and target.health > 0

  trance:
    description: Turns an enemy into a soldier for the rest of this round and some more.
    params: {target: thing}
    do: |
      let double = create(tranced_soldier)
      double.host = target
      world.foe_side -= target
      join_allies(double)
      apply tranced to double for 1 + tuning.trance_rounds
      say "{target} falls into a trance."

  dismiss_tranced:
    description: Removes a tranced soldier and its host, without a death.
    params: {double: thing}
    do: |
      destroy(double.host)
      destroy(double)

stats:
  host: {description: The enemy that a tranced soldier really is., type: thing, stored: true}
  trance_chance: {description: Its chance to trance an enemy that survives its hit., type: chance, shown: true}
