patch:
  screens.battle: {remove: true}
  screens.road.panels.equipment:
    of: [player.weapon, player.helmet, player.armour, player.shield, player.first_rare, player.second_rare]
    columns: 6
    empty: {ring: {remove: true}, first_rare: the_one_ring, second_rare: the_one_ring}
    drag: {bin: bin}
  screens.road.panels.bag:
    columns: 6
    drag: {replace_rare: equipment, bin: bin}
    use: {remove: [use_potion]}
  screens.road.panels:
    insert:
      bin: {type: text, text: "Bin: drop an item here to destroy it."}
    after: bag
