# The Loop's own buildings, each with a price to pay.
patch:
  buildings.tower:
    description: Shoots for {self.attack} each round of a fight in range, and keeps {percent(self.cut)} of its gold.
    stats: {radius: 2, attack: 5, cut: 20%}
    effects:
      wages: modify gold_won within self.radius at multiply to value * (1 - self.cut)
      practice: modify attack to round(value * might_now())

  buildings.village:
    description: On the road. Heals {percent(self.boost)} of your health as you pass, for {self.fee} gold.
    stats: {boost: 20%, fee: 4}
    effects:
      rest: |
        on entered here when mover == player and player.health < player.max_health and player.gold >= self.fee do
          player.gold -= self.fee
          heal(player, round(player.max_health * self.boost))
        end

  buildings.barracks:
    description: On the road. A soldier joins you as you pass, for {self.fee} gold.
    stats: {fee: 10}
    effects:
      recruit: |
        on entered here when mover == player and has_room_for_soldier() and player.gold >= self.fee do
          player.gold -= self.fee
          enlist(self.spawns)
        end

  buildings.campfire:
    description: +{percent(self.damage_factor - 1)} damage in its light. It draws a slug to each fight there.
    stats: {radius: 2, damage_factor: 130%, light: 2.2}
    effects:
      lure:
        script: on lap_ended do for tile in haunts() where in_firelight(it) do spawn(slug, tile)
        unique: lure

  buildings.trap:
    description: Lay it under a fight. Once, all there lose a move and {percent(self.cut)} health.
    stats: {cut: 30%, damage: 0}
    effects:
      spring: |
        on battle_started when player.cell == self.cell do
          unbalance(world.foe_side)
          crush_foes(self)
          destroy(self)
        end

functions:
  crush_foes:
    description: Takes a trap's share of the health of every enemy but a boss.
    params: {snare: thing}
    do: for foe in world.foe_side where it is not boss do emit wounded(foe, snare, ceil(foe.health * snare.cut))

stats:
  cut: {description: The share that it takes., type: chance}
  fee: {description: The gold that it asks., min: 0}
