patch:
  items.staff.description: >-
    Trances the first enemy that is not a boss, one at a time: it fights for you for {tuning.trance_rounds} rounds.
  items.staff.effects.trance_on_hit: |
    on hit of holder when next_to_trance() != none and chance(self.trance_chance) do trance(next_to_trance())

functions:
  next_to_trance:
    description: The foremost enemy that can be tranced; none while a trance lasts.
    value: |
      if any(world.hero_side where it is tranced) then none
      else first(line_of(world.foe_side) where can_trance(it))
