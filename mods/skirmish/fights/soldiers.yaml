patch:
  allies.soldier.description: Adds its attack to yours, and takes the blows first. If it is slain it rises as a zombie.
  allies.soldier.stats.rises_as: zombie
  allies.soldier.effects.rise: |
    on death when self in world.hero_side do
      say "{self} rises as a {self.rises_as}!"
      join_foes(create(self.rises_as))
    end
  allies.tranced_soldier.effects.rise: {remove: true}
  # Every slain soldier rises, so a critical bite has only to kill.
  enemies.zombie.description: >-
    As the main enemy, its critical bite ({percent(self.crit_chance)}) kills a soldier outright.
  enemies.zombie.effects.convert: |
    on hit when target is soldier and target == first(line_of(world.hero_side)) and chance(self.crit_chance)
    do kill(target, self)

stats:
  rises_as: {description: The enemy that it becomes when it is slain in a fight., type: kind}
