patch:
  allies.hero.containers.ring: {remove: true}
  allies.hero.containers:
    insert:
      first_rare: {name: Rare item, capacity: 1, accepts: rare, active: true}
      second_rare: {name: Rare item, capacity: 1, accepts: rare, active: true}
    after: shield
  functions.slot_for.value: |
    if item is rare then first([player.first_rare, player.second_rare] by count(it))
    else first(slots() where accepts(it, item) by count(it))
  actions.equip.requires.free_rare_slot:
    that: item is not rare or not any(slot_for(item))
    reason: Both rare slots are taken. Drag it onto the one to destroy.
  actions.unequip.requires.not_rare:
    that: item is not rare
    reason: A rare item never comes off. Another can take its place.
  items.anduril.description: A flaming sword that adds to your weapon, and the bane of bosses.
  items.tree_stump.description: >-
    Adds to your shield. It gives your side {self.boss_defence} defence against a boss, and wards off critical bites.

actions:
  replace_rare:
    name: Replace a rare item
    description: Wears a rare item from the bag in place of a worn one, which is destroyed.
    tags: [trade]
    during: [walk, shop]
    ends_choice: false
    params: {item: actor.bag where it is rare, old: worn() where it is rare}
    do: |
      let slot = old.container
      say "{item} takes the place of {old}, which is destroyed."
      destroy(old)
      put(item, slot)
