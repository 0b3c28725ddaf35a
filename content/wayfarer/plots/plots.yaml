things:
  test_firing:
    extends: plot
    name: Test Firing
    tags: [baitable]
    description: Burns your building nearest the castle. Bait it with a nearer one.
    effects:
      aim: modify plot_target to cell_of(first(own_buildings() by distance(it, first(path()))))
      burn: on plot_struck when building_at(cell) != none do emit razed(building_at(cell))

  arms_deal:
    extends: plot
    name: Arms Deal
    tags: [baitable]
    description: Arms your newest lair for good. Its enemies become elite, and pay double.
    effects:
      aim: modify plot_target to cell_of(last(lairs() where it is not armed))
      arm: on plot_struck when building_at(cell) != none do apply armed to building_at(cell)

  tunnel:
    extends: plot
    tags: [blockable]
    description: Opens a lair beside your biggest fight. Build on the tile to block it.
    effects:
      aim: |
        modify plot_target when any(haunts()) to first(free_roadside() by distance(it, last(haunts() by count(lairs_of(it)))))
      dig: on plot_struck do emit built(spawn(pick(deck_cards() where it is spawner), cell))

statuses:
  armed:
    description: Its enemies are elite.
    sprite: elite
    effects:
      equip: on sent_out do apply elite to foe
