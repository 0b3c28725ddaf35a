things:
  gold_pile:
    name: Gold
    description: The hero picks it up in passing.
    effects:
      fill: on created do self.gold = roll(tuning.gold_per_pile)
      pick_up: |
        on entered here when mover == player do
          emit earned(player, self.gold, 0)
          destroy(self)
        end

tuning:
  potions_per_lap: {value: 1..2, description: The potions left on the path each lap.}
  gold_piles_per_lap: {value: 1..3, description: The piles of gold left on the path each lap.}
  gold_per_pile: {value: 5..10, description: The gold in one pile.}

functions:
  scatter_pickups:
    description: Leaves potions and then gold on bare path tiles, while there are any.
    do: |
      for tile in sample(bare_tiles(), roll(tuning.potions_per_lap)) do spawn(health_potion, tile)
      for tile in sample(bare_tiles(), roll(tuning.gold_piles_per_lap)) do spawn(gold_pile, tile)

  bare_tiles:
    description: The path tiles with no building and nothing to pick up.
    value: (path() - first(path())) where not any(it.things where it is not enemy and it != player)
