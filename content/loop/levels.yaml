# To play without levels, remove `levelling` from allies.hero.statuses.
statuses:
  levelling:
    name: Level
    effects:
      attack: modify attack at base to value + (self.level - 1) * tuning.attack_per_level
      health: modify max_health at base to value + (self.level - 1) * tuning.health_per_level
      hold_back_elan: modify ready_for_elan when self.level < tuning.elan_needs_level to false
      level_up: |
        on earned when self.experience >= experience_for(self.level + 1) do
          for next in self.level + 1..tuning.top_level do
            if self.experience < experience_for(next) then stop
            emit levelled_up(self)
          end
        end

tuning:
  top_level: {value: 10, description: The hero's highest level.}
  level_cost_factor: {value: 1, description: Multiplies the experience that each level takes.}
  attack_per_level: {value: 1, description: The attack that each level adds.}
  health_per_level: {value: 5, description: The health that each level adds.}
  elan_needs_level: {value: 10, description: Elan Muske waits until the hero has this level.}

curves:
  level_cost:
    description: The experience that it takes to reach each level from the one before.
    points: {1: 0, 2: 5}
    growth: 1.5
    round: up

stats:
  level: {description: Rises with experience., stored: true, min: 1}

events:
  levelled_up:
    description: The hero gains a level, and the health that comes with it.
    params: {climber: thing}
    do: |
      climber.level += 1
      climber.health += tuning.health_per_level
      say "{climber} reaches level {climber.level}!"

functions:
  cost_of_level:
    description: The experience that it takes to reach a level from the one before.
    params: {level: number}
    value: curve(level_cost, level) * tuning.level_cost_factor

  experience_for:
    description: The experience in all that a level takes.
    params: {level: number}
    value: sum(1..level giving cost_of_level(it))
