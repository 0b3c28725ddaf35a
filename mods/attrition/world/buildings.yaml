patch:
  actions.place.requires.vacant: {that: not has_building(cell), reason: Something is built there already.}

  buildings.tower:
    description: >-
      Goes beside the path. While the hero fights within {self.radius} tiles, it shoots every enemy of that battle
      in range for {self.attack} a round.
    stats: {radius: 5}
    effects:
      volley: |
        instead of attack do
          for foe in targets(self) where it.cell != none and distance(it, self) <= self.radius do
            strike(self, foe, self.attack)
          end
        end

  buildings.village:
    description: >-
      Goes on the path. Once a lap it gives the hero and the soldiers {percent(self.healing_share)} of their health.
    stats: {healing: 0, healing_share: 10%}
    effects:
      rest: |
        on entered here when mover == player do
          for guest in [player] + player.party do
            heal(guest, self.healing + floor(guest.max_health * self.healing_share))
          end
        end

  buildings.barracks:
    description: Goes on the path. Gives the hero a soldier in passing, if there is room.
    effects:
      recruit: |
        on entered here when mover == player and count(player.party) < player.party.capacity do
          put(create(self.spawns), player.party)
        end

  buildings.trap.stats.damage: 50

  buildings.campfire:
    description: >-
      Goes off the path. The hero and the soldiers deal {self.damage_factor} times the damage within
      {self.radius} tiles, and vampires keep away. Campfires do not stack.
    stats: {radius: 3}
  buildings.campfire.effects.embolden.script: |
    modify damage_dealt of anyone at multiply when attacker is ally and distance(self, player) <= self.radius
    to value * self.damage_factor

functions:
  has_building:
    description: Whether something is built on a tile.
    params: {cell: cell}
    value: any(cell.things where it is building)

stats:
  healing_share: {description: The share of full health that it restores., type: chance}
