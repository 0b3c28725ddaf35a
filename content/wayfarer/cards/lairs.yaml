patch:
  buildings.zombie_pit:
    description: Two zombies a lap. They are slow, and prey on soldiers.
    stats: {spawn_count: 2, decks: [deck_graves]}
  buildings.vampire_castle:
    description: A vampire a lap, who drains you. The richest lair, and the worst.
    stats: {spawn_count: 1, spawn_every: 1, decks: [deck_graves]}

buildings:
  boar_wallow:
    extends: spawner
    name: Boar Wallow
    description: A boar a lap, which winds up and charges. Rich in experience.
    stats: {spawns: boar, decks: [deck_wilds, deck_roads]}

  wolf_den:
    extends: spawner
    name: Wolf Den
    description: Two wolves a lap. They bite harder in a pack.
    stats: {spawns: wolf, spawn_count: 2, decks: [deck_wilds, deck_roads]}

  outpost:
    extends: spawner
    description: A shieldbearer a lap, who covers the others. Rich in gold.
    stats: {spawns: shieldbearer, decks: [deck_wilds, deck_roads]}

  witch_hut:
    extends: spawner
    name: Witch Hut
    description: A witch a lap, who heals. In company, she leaves a flask.
    stats: {spawns: witch, decks: [deck_wilds, deck_graves]}
    effects:
      brew: on fight_won of anyone when player.cell == self.haunt and lair_count > 1 do gain_flask()

  fairy_ring:
    extends: spawner
    name: Fairy Ring
    description: A puffball a lap, which bursts over friend and foe.
    stats: {spawns: puffball, decks: [deck_wilds], unlock_cost: 8}

  ooze_pool:
    extends: spawner
    name: Ooze Pool
    description: An ooze a lap, which splits in two unless it burns.
    stats: {spawns: ooze, decks: [deck_wilds, deck_graves], unlock_cost: 8}

  bone_yard:
    extends: spawner
    name: Bone Yard
    description: A skeleton a lap. It gets up again while others stand.
    stats: {spawns: skeleton, decks: [deck_graves]}

  cobweb_tree:
    extends: spawner
    name: Cobweb Tree
    description: A spider a lap, whose web stops your skills.
    stats: {spawns: spider, decks: [deck_graves, deck_roads]}

  hideout:
    extends: spawner
    description: A thief a lap. Rich in gold, if you catch him.
    stats: {spawns: thief, decks: [deck_roads]}

  quarry:
    extends: spawner
    description: A golem a lap, hard as stone until it is stopped or marked.
    stats: {spawns: golem, decks: [deck_roads]}
