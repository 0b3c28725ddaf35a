buildings:
  castle:
    name: Hero's Castle
    description: Each lap starts and ends here, and the shop opens here.
    layer: 1
    stats: {light: 3}

  tower:
    description: Goes beside the path. Shoots for {self.attack} each round of a battle within {self.radius} tiles.
    tags: [defence]
    layer: 1
    stats: {site: beside_path, radius: 3, attack: 5}
    loot: {cards: 1}
    effects:
      follow_hero: modify order to value + player.order

  village:
    description: Goes on the path. Heals the hero by {self.healing} in passing.
    tags: [defence]
    layer: 1
    stats: {site: on_path, healing: 20, light: 1.2}
    loot: {cards: 1}
    effects:
      rest: on entered here when mover == player do heal(player, self.healing)

  barracks:
    description: Goes on the path. Gives the hero a soldier in passing, in place of the weakest if there is no room.
    tags: [defence]
    layer: 1
    stats: {site: on_path, spawns: soldier}
    loot: {cards: 1}
    effects:
      recruit: |
        on entered here when mover == player and player.party.capacity > 0 do
          if count(player.party) >= player.party.capacity then destroy(first(player.party by it.health))
          put(create(self.spawns), player.party)
        end

  trap:
    description: Goes on the path. Deals {self.damage} to the first enemy that steps on it. Its kills leave no loot.
    stats: {site: on_path, damage: 10}
    loot: {cards: 1}
    effects:
      spring: |
        on entered here when mover is enemy do
          say "{mover} steps on a trap."
          emit wounded(mover, self, self.damage)
          destroy(self)
        end

  campfire:
    description: >-
      Goes off the path. The hero deals {self.damage_factor} times the damage within {self.radius} tiles,
      and vampires keep away. Campfires do not stack.
    tags: [defence]
    layer: 1
    stats: {site: off_path, radius: 2, damage_factor: 2, light: 2.6}
    loot: {cards: 1}
    effects:
      embolden:
        script: modify damage_dealt within self.radius at multiply when attacker == player to value * self.damage_factor
        unique: campfire

functions:
  towers_in_range:
    description: The towers that take part in a battle here.
    value: every(tower) where distance(it, player) <= it.radius

  in_firelight:
    description: Whether a campfire reaches a cell.
    params: {cell: cell}
    value: any(every(campfire) where distance(it, cell) <= it.radius)
