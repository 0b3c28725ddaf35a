things:
  badlands:
    description: Sharp rock. A droid loses {self.damage} health on entering it.
    layer: -1
    stats: {damage: 5}
    effects:
      scrape: on entered here when mover is droid do emit wounded(mover, self, self.damage)

  canyon:
    description: A dry cut through the dunes.
    layer: -1

  hut:
    name: Ben's hut
    description: The one smooth spot in the badlands.

  reservoir:
    description: Fills the canteen that you carry.
    actions: [fill]

  falcon:
    name: Millennium Falcon
    description: Flies you and all who follow you to another world.
    actions: [fly]
