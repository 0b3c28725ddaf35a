things:
  player:
    name: Adventurer
    description: That is you.
    sprite: adventurer
    layer: 5
    tags: [explorer, traveller]
    stats: {health: 10, attack: 2}
    containers:
      bag: {accepts: item, active: true}
    effects:
      collect: |
        on stepped do
          for found in self.cell.things do if found is item and can_take(found) then emit collected(self, found)
        end

actions:
  walk:
    abstract: true
    description: A blocked step still takes the tick.
    during: turn
    do: step(actor, action.way)
  up: {extends: walk, stats: {way: up}}
  down: {extends: walk, stats: {way: down}}
  left: {extends: walk, stats: {way: left}}
  right: {extends: walk, stats: {way: right}}

  wait:
    description: Lets one tick pass.
    during: turn

stats:
  health: {description: At 0 it dies., maximum: max_health, vital: true, min: 0, shown: true}
  attack: {description: A blow grows with this and with the striker's health., min: 0, shown: true}
  way: {description: Where a step goes., type: direction}
