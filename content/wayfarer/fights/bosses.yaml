# The boss waits on the last tile of its lap. At `phase_below` of its health it turns into its `next_phase`.
patch:
  enemies.boss:
    looks:
      large: {size: if self in world.foe_side then 2 else 1.5}
    effects:
      survive_into_next_phase: instead of death when self.next_phase != none do change_phase(self)
      phase: |
        on wounded when self.next_phase != none and self.health > 0 and self.health <= phase_health(self) do
          change_phase(self)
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

  phase_health:
    description: The health at which a boss changes.
    params: {foe: thing}
    value: floor(foe.max_health * foe.phase_below)

  # It is staggered, so that it makes no move that it did not show. Losing that move takes `beat` to 0, its first move.
  change_phase:
    description: Turns a boss into its next phase. No blow carries past one.
    params: {foe: thing}
    do: |
      foe.health = phase_health(foe)
      transform(foe, foe.next_phase)
      foe.beat = -1
      apply staggered to foe
      emit phase_began(foe)

  is_boss_lap:
    description: Whether the boss is on the ring for this lap.
    value: world.lap + 1 == boss_lap()

values:
  boss_lap: {description: "The lap, counted from 1, that ends with the boss.", base: world.region.last_lap}

stats:
  boast: {description: The line that a boss comes on with., type: text}
  next_phase: {description: What a boss turns into when it is hurt., type: kind}
  phase_below: {description: The share of its health at which it does., type: chance}
