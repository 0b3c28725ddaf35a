goals:
  exit:
    text: Stand on the exit
    progress: count(player.cell.things where it is exit)
  boulders:
    text: Turn every switch on
    progress: count(every(switch) where it.live)
    target: count(every(switch))
  treasure:
    text: Collect all the treasure
    progress: world.treasure_found
    target: world.treasure_found + count(every(treasure))
  enemies:
    text: Leave no enemy or spawner
    progress: world.defeated
    target: world.defeated + count(threats())

functions:
  threats:
    description: What still counts against the goal of leaving no enemy.
    value: ((every(enemy) where it is not allied) - lost_spiders()) + every(zombie_toast_spawner)

stats:
  treasure_found: {description: How much treasure the player has picked up., stored: true}
  defeated: {description: How many enemies and spawners the player has beaten., stored: true}
