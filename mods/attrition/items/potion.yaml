patch:
  items.health_potion.description: >-
    Restores {healing_in_words(self.healing)} health. Press H to drink one outside battle, or drag it onto the path
    to drink it in passing.

actions:
  set_out:
    description: Leaves a potion on the path, for the hero to drink in passing.
    during: [walk, battle]
    ends_choice: false
    params: {item: potions(), cell: cells()}
    requires:
      on_path: {that: cell.on_path, reason: A potion goes on the path.}
      vacant: {that: not has_building(cell), reason: Something is built there already.}
    do: |
      let waiting = spawn(waiting_potion, cell)
      waiting.set_out_healing = item.healing
      destroy(item)

buildings:
  waiting_potion:
    name: Waiting Potion
    description: The hero drinks it in passing, hurt or not.
    sprite: health_potion
    layer: 1
    stats: {light: 1}
    effects:
      drink: |
        on entered here when mover == player do
          say "{player} drinks a potion."
          heal(player, self.set_out_healing)
          destroy(self)
        end

stats:
  set_out_healing: {description: The healing of the potion that was set out., stored: true, default: 1000000}
