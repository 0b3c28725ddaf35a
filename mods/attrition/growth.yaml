patch:
  enemies.monster:
    stats: {level: 1}
    effects:
      toughen: modify max_health at multiply to toughened(value, world.lap)
      start_whole: on created do self.health = self.max_health
      harden: modify attack at multiply to value * power(tuning.damage_per_enemy_level, self.level - 1)

  # Before the new lap's enemies come, so that only survivors level up.
  procedures.end_of_lap.steps:
    insert:
      survivors: for foe in every(enemy) do emit outlasted(foe)
    after: count

modes:
  merciless:
    description: New enemies have levelled up too, so all damage doubles every lap.
    patch:
      enemies.monster.effects.born_old: on created do self.level = world.lap + 1

tuning:
  enemy_health_per_lap: 10%
  damage_per_enemy_level: 2

events:
  outlasted:
    description: An enemy has lived through a lap. It levels up, and gains the health that the new lap adds.
    params: {survivor: thing}
    do: |
      survivor.level += 1
      survivor.health += survivor.max_health - toughened(up_to(add, survivor.max_health), world.lap - 1)

functions:
  toughened:
    description: An enemy's full health after so many laps.
    params: {health: number, laps: number}
    value: ceil(health * power(1 + tuning.enemy_health_per_lap, laps))
