modes:
  standard:
    description: A fair fight, by either road.

  original:
    description: One shot kills you, the troopers swarm, and Vader is all but immortal.
    patch:
      things.raider.stats.health: 200
      things.vader.stats.health: 10000
      actions.choke.stats.damage: 50
      items.blaster.stats.health: 100
      items.red_lightsabre.stats.health: 100
      items.canteen.stats.healing: 10
      tuning.most_troopers: 200
