patch:
  tuning.most_slugs: 3

  enemies.slug.stats:
    health: 25
    attack: 5
    move_chance: 30%
    gold_reward: 10
    experience_reward: 100

  enemies.zombie.stats:
    health: 50
    support_radius: 4
    move_chance: 50%
    gold_reward: 20
    experience_reward: 200

  enemies.vampire:
    description: >-
      A critical bite ({percent(self.crit_chance)}) is {self.bite_attacks} blows at once, each with {self.bite_bonus}
      more damage. It keeps out of firelight, except to join a battle.
    stats:
      health: 75
      attack: 20
      battle_radius: 4
      support_radius: 6
      gold_reward: 40
      experience_reward: 400
      crit_chance: 20%
      bite_attacks: 1..3
      bite_bonus: 1
      bite_multipliers: {remove: true}
    effects:
      bite: instead of attack when chance(bite_chance(target, self)) do emit savaged(target, self)

events:
  savaged:
    description: A vampire's critical bite reaches its target. Replace it to block the bite.
    params: {target: thing, attacker: thing}
    do: for number in 1..roll(attacker.bite_attacks) do strike(attacker, target, attacker.attack + attacker.bite_bonus)

stats:
  bite_bonus: {description: Added to each blow of a critical bite.}
