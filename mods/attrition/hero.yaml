patch:
  allies.hero.stats: {health: 1000, attack: 5}
  procedures.opening.steps:
    insert:
      first_weapon: put(create(sword), player.weapon)
    before: slugs

  allies.soldier:
    description: Takes the blows first, and deals {percent(tuning.soldier_share)} of the hero's damage.
    stats: {health: 100, attack: 0}
    effects:
      match_attack: modify attack at base to value + player.attack * tuning.soldier_share
      match_damage: modify damage_dealt at base to value + (plain_damage(target) - player.attack) * tuning.soldier_share

tuning:
  soldier_share: 50%

functions:
  plain_damage:
    description: The force of the hero's blow on a target, before any campfire.
    params: {target: thing}
    value: up_to(add, damage_dealt(player, target, player.attack))
