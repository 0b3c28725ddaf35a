# A rule is often one more effect on a kind. `rondel docs --game starwars` lists the events.
patch:
  things.luke.effects.${id}: on acted when chosen is wait do self.health += tuning.${id}_healing

tuning:
  ${id}_healing: 2

scenarios:
  ${id}_works:
    description: Waiting heals Luke.
    extends: alone
    scene: player.health = 50
    steps:
      - act: wait
      - expect: player.health == 50 + tuning.${id}_healing
