# Gear works from the bag. Of several of one kind, only the oldest counts and wears.
items:
  sword:
    description: "{self.attack_bonus} more attack."
    tags: [weapon]
    stats: {attack_bonus: 3, durability: 5}
    effects:
      edge: {script: modify attack of holder to value + self.attack_bonus, unique: sword}

  bow:
    description: "{self.blows} blows a round."
    tags: [weapon, buildable]
    stats: {blows: 2, durability: 5, recipe: [wood, arrow, arrow, arrow]}
    effects:
      volley: modify blows of holder to max(value, self.blows)

  armour:
    description: Blows do {percent(self.damage_share)} of their harm.
    stats: {damage_share: 50%, durability: 5}
    loot: {spoils: 20%}
    effects:
      guard: {script: modify damage_taken of holder at multiply to value * self.damage_share, unique: armour}

  shield:
    description: Blows do {percent(self.damage_share)} of their harm.
    tags: [buildable]
    stats: {damage_share: 50%, durability: 5, recipe: [wood, wood], valuables: [treasure, key]}
    effects:
      guard: {script: modify damage_taken of holder at multiply to value * self.damage_share, unique: shield}

  midnight_armour:
    description: "{self.attack_bonus} more attack, and blows do {percent(self.damage_share)} of their harm."
    tags: [buildable]
    stats: {attack_bonus: 2, damage_share: 50%, recipe: [armour, sun_stone], spoilt_by: zombie_toast}
    effects:
      edge: {script: modify attack of holder to value + self.attack_bonus, unique: midnight_armour}
      guard: {script: modify damage_taken of holder at multiply to value * self.damage_share, unique: midnight_armour}

functions:
  wear:
    description: Takes one use from an item, if it is of a kind that wears out.
    params: {item: thing}
    do: |
      if item.durability == 0 then stop
      item.durability -= 1
      if item.durability > 0 then stop
      say "{item} is worn out."
      destroy(item)

  wear_gear:
    description: Takes one use from each kind of gear that a fighter carries.
    params: {fighter: thing}
    do: for sort in distinct(fighter.bag giving it.kind) do wear(first(fighter.bag where it.kind == sort))

stats:
  attack_bonus: {description: The attack that it adds.}
  damage_share: {description: The share of a blow that gets past it., min: 0}
  durability: {description: The uses left; 0 if it never wears., maximum: max_durability, min: 0}
