modes:
  standard:
    description: The rules as they are.

  peaceful:
    description: Fights do you no harm.
    patch:
      things.player.effects.unharmed: modify damage_taken at floor to 0

  hard:
    description: Less health, more zombies, hydras, and invincibility does nothing.
    patch:
      things.player.stats.health: 7
      tuning.zombie_every: 15
      things.dungeon.effects.hydras: on spawning when tick mod tuning.hydra_every == 0 do spawn_hydra()
      items.invincibility_potion.description: In hard mode it does nothing.
      items.invincibility_potion.effects.drink: on used do destroy(self)

  puzzle:
    description: Nothing spawns, and you can take moves back.
    patch:
      procedures.tick.steps.spawns: {remove: true}
      window.undo: true
