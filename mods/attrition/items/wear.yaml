patch:
  items.gear.stats.durability: 100
  items.the_one_ring.stats.durability: {remove: true}

  # Last, so that an item's own effects still act on the blow that breaks it.
  allies.hero.effects:
    blunt: {script: on hit do wear_down(self.weapon), order: last}
    dent: {script: on hit of anyone when target == self do wear_down(self.armour + self.helmet), order: last}

tuning:
  wear_per_use: 1

events:
  broke:
    description: An item is worn out.
    params: {owner: thing, item: thing}
    do: |
      say "{item} breaks!"
      destroy(item)

functions:
  wear_down:
    description: Wears items by one use. One that has no durability lasts for ever.
    params: {items: list of thing}
    do: |
      for item in items where it.max_durability > 0 do
        item.durability -= tuning.wear_per_use
        if item.durability <= 0 then emit broke(item.holder, item)
      end

stats:
  durability: {description: The uses that it has left., maximum: max_durability, min: 0, shown: true}
