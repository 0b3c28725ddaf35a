patch:
  buildings.zombie_pit:
    description: Two zombies a lap. They are slow, and prey on soldiers.
    stats: {spawn_count: 2}
  buildings.vampire_castle.loot: {remove: true}
  buildings.barracks.loot: {remove: true}

buildings:
  boar_wallow:
    extends: spawner
    name: Boar Wallow
    description: A boar a lap, which winds up and charges. Rich in experience.
    stats: {spawns: boar}

  wolf_den:
    extends: spawner
    name: Wolf Den
    description: Two wolves a lap. They bite harder in a pack.
    stats: {spawns: wolf, spawn_count: 2}

  outpost:
    extends: spawner
    description: A shieldbearer a lap, who covers the others. Rich in gold.
    stats: {spawns: shieldbearer}

  witch_hut:
    extends: spawner
    name: Witch Hut
    description: A witch a lap, who heals the others. Beat her with another lair to fill a flask.
    stats: {spawns: witch}
    effects:
      brew: |
        on fight_won of anyone when player.cell == self.haunt and lair_count > 1 and count(potions()) < player.bag.capacity do
          gain_item(health_potion)
        end
