# Buildings that change the fights around them, or the hero who passes. Each has a price.
buildings:
  landmark:
    abstract: true
    layer: 1
    loot: {cards: 1}

  shrine:
    extends: landmark
    description: On the road. Gives back your last {self.uses} PP, for {self.fee} gold.
    stats: {site: on_path, uses: 3, fee: 4, light: 1.2}
    effects:
      bless: |
        on entered here when mover == player and any(world.skills_used where it.pp > 0) and player.gold >= self.fee do
          player.gold -= self.fee
          regain_last_pp(self.uses)
        end

  blood_altar:
    extends: landmark
    name: Blood Altar
    description: On the road. Takes {percent(self.cut)} health. +{percent(self.boost)} damage until the castle.
    stats: {site: on_path, cut: 12%, boost: 35%, decks: [deck_graves], unlock_cost: 8}
    effects:
      offering: |
        on entered here when mover == player do
          say "The altar takes its due."
          emit wounded(player, self, floor(player.health * self.cut))
          apply blooded to player with boost = self.boost
        end

  signpost:
    extends: landmark
    description: On the road. The nearest fight moves here. You go twice at first.
    stats: {site: on_path, decks: [deck_roads], unlock_cost: 8}
    effects:
      mislead: on built when any(haunts()) do move_haunt(first(haunts() by distance(it, self)), self.cell)
      surprise: modify goes_a_turn here when world.round == 1 to value + 1

  wheat_field:
    extends: landmark
    name: Wheat Field
    description: Each fight in range adds {self.healing} health for good. Draws a hedgehog.
    stats: {radius: 2, healing: 5, spawns: hedgehog, spawn_count: 1, decks: [deck_wilds]}
    effects:
      harvest: on fight_won within self.radius when lair_count > 0 do victor.health_grown += self.healing
      vermin: on lap_ended do for tile in take(haunts() where reaches(self, it), greatest(self.spawn_count)) do spawn(self.spawns, tile)

  smithy:
    extends: landmark
    description: Fights in range leave more gear. Enemies there hit {percent(self.damage_factor - 1)} harder.
    stats: {radius: 2, boost: 50%, damage_factor: 110%, light: 1.2, unlock_cost: 10}
    effects:
      forge: modify gear_chance within self.radius to value + self.boost
      whet: modify damage_dealt within self.radius at multiply when attacker is enemy and attacker is not boss to value * self.damage_factor

  coin_mine:
    extends: landmark
    name: Coin Mine
    description: Each fight in range mines a DoggieCoin, and pays {percent(self.cut)} less gold.
    stats: {radius: 2, cut: 30%, decks: [deck_roads]}
    effects:
      mine: on fight_won within self.radius when lair_count > 0 do victor.coins += 1
      power_bill: modify gold_won within self.radius at multiply to value * (1 - self.cut)

  obelisk:
    extends: landmark
    description: In range, +{percent(self.boost)} experience, but enemies take {percent(self.cut)} less.
    stats: {radius: 2, boost: 50%, cut: 10%, light: 1.2, unlock_cost: 10}
    effects:
      teach: modify experience_won within self.radius to value + experience * self.boost
      shield: modify damage_taken within self.radius at multiply when target is enemy and target is not boss to value * (1 - self.cut)

patch:
  allies.hero.effects.well_fed: modify max_health to value + self.health_grown

statuses:
  blooded:
    description: +{percent(self.boost)} damage until the castle.
    sprite: blood_altar
    stats: {boost: 0}
    effects:
      fury: modify edge to value + status.boost
      fade: on rested do remove blooded from self

stats:
  uses: {description: How many it gives., min: 0}
  health_grown: {description: The health that the hero has gained for good., stored: true}
