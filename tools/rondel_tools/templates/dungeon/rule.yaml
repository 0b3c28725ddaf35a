# A rule is often one more effect on a kind. `rondel docs --game dungeon` lists the events.
patch:
  things.player.effects.${id}: on acted when chosen is wait do self.health += tuning.${id}_healing

tuning:
  ${id}_healing: 1

scenarios:
  ${id}_works:
    description: Waiting heals, and walking does not.
    extends: quiet
    scene: player.health = 5
    steps:
      - act: [wait, right]
      - expect: player.health == 5 + tuning.${id}_healing
