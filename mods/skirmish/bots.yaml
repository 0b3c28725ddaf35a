patch:
  bots.sensible.rules.drink.when: actor.health < actor.max_health * tuning.bot_drinks_below or boss_is_near()
  functions.best_blow.description: The hero's damage against most foes, away from any campfire.
  functions.best_blow.value: max(1, up_to(add, damage_dealt(player, player, player.attack)))

tuning:
  bot_fears_boss_within: 5  # tiles; there is no drinking once the fight has begun

functions:
  boss_is_near:
    description: Whether a fight with a boss may be about to start.
    value: any(every(boss) where distance(it, player) <= tuning.bot_fears_boss_within)
