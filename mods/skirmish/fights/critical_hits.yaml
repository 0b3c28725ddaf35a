# Only the main enemy lands critical hits.
patch:
  enemies.monster.effects.hold_back: modify crit_chance at floor when is_backing(self) to 0
  enemies.vampire.effects.lose_bite: on turn when is_backing(self) do remove critical_bite from self
  statuses.critical_bite.clock: pooled

functions:
  is_backing:
    description: Whether an enemy is in a fight, behind the main enemy.
    params: {foe: thing}
    value: foe in world.foe_side and foe != main_enemy()
