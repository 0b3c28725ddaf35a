enemies:
  monster:
    abstract: true
    layer: 2

  slug:
    extends: monster
    description: Slow, weak, and back every lap.
    stats:
      health: 12
      attack: 6
      order: 4
      battle_radius: 2
      support_radius: 2
      move_chance: 50%
      experience_reward: 1
      gold_reward: 5
      drops: slug_drops

  zombie:
    extends: monster
    description: A critical bite ({percent(self.crit_chance)}) turns a soldier into another zombie.
    stats:
      health: 24
      attack: 10
      order: 3
      battle_radius: 3
      support_radius: 2
      move_chance: 30%
      experience_reward: 3
      gold_reward: 8..10
      drops: zombie_drops
      crit_chance: 30%
    effects:
      convert: |
        on hit when target is soldier and chance(self.crit_chance) do
          say "{target} rises as a {self}!"
          kill(target, self, "conversion")
          join_foes(create(self.kind))
        end

  vampire:
    extends: monster
    description: >-
      A critical bite ({percent(self.crit_chance)}) strengthens its next {self.bite_attacks} attacks.
      It keeps out of firelight.
    stats:
      health: 100
      attack: 18
      order: 5
      battle_radius: 5
      support_radius: 7
      move_chance: 100%
      experience_reward: 10
      gold_reward: 30..50
      drops: vampire_drops
      crit_chance: 30%
      bite_attacks: 1..4
      bite_multipliers: [1.2, 1.3, 1.4, 1.5]
    effects:
      bite: |
        instead of attack when self is critical_bite or chance(bite_chance(target, self)) do
          if self is not critical_bite then apply critical_bite to self for roll(self.bite_attacks)
          strike(self, target, self.attack * pick(self.bite_multipliers))
        end
      shun_fire: modify may_enter when in_firelight(cell) and not in_firelight(self) to false

statuses:
  critical_bite:
    description: Its attacks deal more damage.
    clock: hit

values:
  bite_chance:
    description: The chance that a vampire starts a critical bite on this target.
    params: {target: thing, attacker: thing}
    base: attacker.crit_chance

stats:
  battle_radius: {description: A battle starts when the hero is this near., min: 0, shown: true}
  support_radius: {description: It joins a battle when the hero is this near., min: 0, shown: true}
  move_chance: {description: Its chance to move in a tick., type: chance}
  experience_reward: {name: Experience, description: For defeating it in battle., min: 0, shown: true}
  gold_reward: {name: Gold, description: For defeating it in battle., type: range, min: 0, shown: true}
  drops: {description: What it may leave behind., type: loot, shown: true}
  crit_chance: {description: Its chance of a critical hit., type: chance}
  bite_attacks: {description: How many attacks a critical bite lasts., type: range, min: 0}
  bite_multipliers: {description: One is drawn for each attack of a critical bite., type: list of number, default: [1]}
