patch:
  # A move goes either way at even odds.
  enemies.slug.stats.move_chance: 0.666666666667
  enemies.zombie.stats.move_chance: 50%
  enemies.elan_muske.stats.move_chance: 20%

  enemies.vampire.description: >-
    As the main enemy, its critical bite ({percent(self.crit_chance)}) strengthens its next {self.bite_attacks} attacks.
    It walks anticlockwise at first, and turns round in firelight.
  enemies.vampire.stats.course: -1
  enemies.vampire.effects.shun_fire: {remove: true}
  enemies.vampire.effects.prowl: |
    instead of wander do
      if in_firelight(self) and not self.was_in_firelight then self.course = -self.course
      self.was_in_firelight = in_firelight(self)
      if chance(self.move_chance) then step_along(self, self.course)
    end

  enemies.doggie.stats: {run_length: 0..9, move_chance: 100%}
  enemies.doggie.effects.run: |
    instead of wander do
      if self.run_left == 0 then
        self.course = if chance(tuning.forward_chance) then 1 else -1
        self.run_left = roll(self.run_length)
      end
      if self.run_left == 0 or not chance(self.move_chance) then stop
      self.run_left -= 1
      step_along(self, self.course)
    end

stats:
  course: {description: 1 while it goes clockwise; -1 while it goes the other way., stored: true}
  was_in_firelight: {description: Whether it began its last move in firelight., type: flag, stored: true}
  run_length: {description: How many tiles it runs before it picks a way again., type: range, min: 0}
  run_left: {description: The tiles left of this run., stored: true}
