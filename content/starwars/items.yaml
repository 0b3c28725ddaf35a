items:
  portable:
    abstract: true
    layer: 1
    actions: [pick_up]

  weapon:
    abstract: true
    extends: portable
    effects:
      break: on death when self.holder != none do say "{self.holder}'s {self} falls to pieces."

  blaster:
    extends: weapon
    description: Deals {self.health + tuning.least_damage} damage, and {self.wear} less after each hit.
    stats: {health: 25, wear: 1}

  lightsabre:
    extends: weapon
    description: Deals {self.health + tuning.least_damage} damage in trained hands, and never wears.
    stats: {health: 100}

  red_lightsabre:
    extends: lightsabre
    name: Red lightsabre
    stats: {health: 29}

  canteen:
    extends: portable
    description: Holds {self.drinks} of {self.max_drinks} drinks, each of which heals {self.healing}.
    stats: {drinks: 10, healing: 20, quenches: person}
    looks:
      empty: {when: self.drinks == 0, sprite: canteen_empty}

  empty_canteen:
    extends: canteen
    name: Old canteen
    stats: {drinks: 0, max_drinks: 10}

  oil_can:
    extends: portable
    description: Heals a working droid by {self.healing}, and never runs out.
    tags: [bottomless]
    stats: {drinks: 1, healing: 20, quenches: droid}

  droid_parts:
    extends: portable
    description: Enough to repair one immobile droid.

stats:
  wear: {description: The health that a weapon loses with each hit., min: 0}
