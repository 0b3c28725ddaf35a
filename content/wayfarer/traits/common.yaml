things:
  second_wind:
    extends: trait
    description: Winning a fight of two or more lairs gives each skill one PP back.
    effects:
      breathe: on fight_won of holder when lair_count >= 2 do regain_pp(world.skills_used)

  momentum:
    extends: trait
    description: The first time that you kill in a fight, you act again.
    effects:
      press_on: on death of anyone when killer == holder and count(world.slain) == 1 do world.goes += 1

  deep_draught:
    extends: trait
    description: Drinking a flask does not cost your turn.
    effects:
      gulp: on acted of holder when chosen is use_potion do world.goes += 1

  outnumbered:
    extends: trait
    description: +15% damage for each enemy beyond the second.
    effects:
      defy: modify edge of holder to value + 15% * max(0, count(world.foe_side) - 2)

  ambusher:
    extends: trait
    description: Your blows in the first round deal 50% more.
    effects:
      pounce: modify edge of holder when world.round == 1 to value + 50%
