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
    description: Opens a lair near your biggest fight. Build on the tile to block it.
    effects:
      aim: |
        modify plot_target when any(haunts()) to first(free_roadside() by distance(it, biggest_haunt()))
      dig: |
        on plot_struck do
          let lair = spawn(pick(deck_cards() where it is spawner), cell)
          lair.is_dug = true
          say "Elan's tunnel breaks through."
          emit built(lair)
        end

  toll:
    extends: plot
    tags: [blockable]
    description: Puts a toll gate just past your biggest fight. Build on the tile to block it.
    effects:
      aim: modify plot_target when any(haunts()) to first(free_road_after(biggest_haunt()))
      fence: on plot_struck do spawn(toll_gate, cell)

  contract:
    extends: plot
    tags: [baitable]
    description: An enforcer joins your newest lair's fight, for one lap. He carries gear.
    effects:
      aim: modify plot_target when any(lairs()) to last(lairs()).haunt
      hire: on plot_struck do apply well_equipped to spawn(enforcer, cell)

  merger:
    extends: plot
    tags: [baitable]
    description: Your newest fight moves into the nearest other, up to {self.uses} lairs in all.
    stats: {uses: 5}
    effects:
      aim: modify plot_target when any(haunts()) and any(merge_partners(last(haunts()))) to last(haunts())
      merge: on plot_struck do for partner in take(merge_partners(cell), 1) do move_haunt(cell, partner)

  rug_pull:
    extends: plot
    name: Rug Pull
    description: DoggieCoin falls to {percent(self.cut)} of its price. Sell now, and buy after.
    stats: {cut: 40%}
    effects:
      aim: modify plot_target when knows(coin_lesson) to first(path())
      crash: on plot_struck do world.coin_price = ceil(world.coin_price * self.cut)

  audit:
    extends: plot
    description: Seizes {percent(self.cut)} of the gold that you bring home. Coins are safe.
    stats: {cut: 50%}
    effects:
      aim: modify plot_target to first(path())
      seize: |
        on plot_struck do
          say "The auditors take {floor(player.gold * self.cut)} gold."
          player.gold -= floor(player.gold * self.cut)
        end

buildings:
  toll_gate:
    name: Toll Gate
    description: Takes {self.fee} gold as you pass. If you cannot pay, it takes the rest in health.
    layer: 1
    stats: {site: on_path, fee: 10}
    effects:
      collect: |
        on entered here when mover == player do
          let owed = self.fee - player.gold
          player.gold -= self.fee
          say "The toll is {self.fee} gold."
          if owed > 0 then emit wounded(player, self, min(owed, player.health - 1))
        end

functions:
  merge_partners:
    description: The fights that a merger could move this one into, nearest first.
    params: {cell: cell}
    value: (haunts() - cell) where count(lairs_of(it) + lairs_of(cell)) <= merger.uses by distance(it, cell)

  free_road_after:
    description: The empty tiles among the next few of the road.
    params: {cell: cell}
    value: (1..3 giving along(cell, it)) where it in quiet_road() and building_at(it) == none

statuses:
  well_equipped:
    name: Well equipped
    description: Leaves gear with {self.extra_affixes} affixes.
    sprite: signet
    stats: {extra_affixes: 2}
    effects:
      drop: on death do find_gear(status.extra_affixes)

  armed:
    description: Its enemies are elite.
    sprite: elite
    effects:
      equip: on sent_out do apply elite to foe
