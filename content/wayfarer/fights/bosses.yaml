# The boss waits on the last tile of its lap. Below `phase_below` of its health it turns into its `next_phase`.
patch:
  enemies.boss:
    looks:
      large: {size: 2}
    effects:
      phase: |
        on wounded when self.next_phase != none and self.health > 0 and self.health <= self.max_health * self.phase_below do
          transform(self, self.next_phase)
          self.beat = 0
          emit phase_began(self)
        end
      rout: |
        on death do
          player.supplies += tuning.boss_supplies
          for minion in world.foe_side - self do destroy(minion)
          if goal_met() then win()
        end

goals:
  guardian: {text: "Defeat {world.region.guardian}", progress: count(world.bosses_slain), target: 1}

events:
  boss_arrived:
    description: The boss has come onto the ring.
    params: {arrival: thing}
    do: say "{arrival} has come!"

  phase_began:
    description: A boss has changed its ways.
    params: {changed: thing}
    do: say changed.boast

tuning:
  boss_supplies: {value: 10, description: The supplies for beating a boss.}

functions:
  boss_tile:
    description: Where the boss will wait.
    value: along(first(path()), -1)

  is_boss_lap:
    description: Whether the boss is on the ring for this lap.
    value: world.lap + 1 == boss_lap()

values:
  boss_lap: {description: "The lap, counted from 1, that ends with the boss.", base: world.region.last_lap}

stats:
  boast: {description: The line that a boss comes on with., type: text}
  next_phase: {description: What a boss turns into when it is hurt., type: kind}
  phase_below: {description: The share of its health at which it does., type: chance}
