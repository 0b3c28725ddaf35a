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
    progress: enemies_dealt_with()
    target: enemies_dealt_with() + count(threats())

functions:
  threats:
    description: What still counts against the goal of leaving no enemy.
    value: ((every(enemy) where it is not allied) - lost_spiders()) + every(zombie_toast_spawner)

  enemies_dealt_with:
    description: How many enemies and spawners are beaten or won over.
    value: world.defeated + count(every(allied) where it is enemy)

stats:
  treasure_found: {description: How much treasure the player has picked up., stored: true}
  defeated: {description: How many enemies and spawners the player has beaten., stored: true}
