# It starts as a copy of the raider, picture included. `rondel show things.raider --game starwars` prints the rest.
things:
  ${id}_chief:
    extends: raider
    name: Tusken chief
    description: Each blow that it lands heals it by {self.healing}.
    stats: {health: 120, healing: 5}
    effects:
      relish: on hit do self.health += self.healing

patch:
  maps.tatooine.place:
    append: {"0,3": ${id}_chief}

scenarios:
  ${id}_works:
    description: A chief heals when it hits.
    extends: alone
    scene: |
      let chief = spawn(${id}_chief, player)
      chief.health = 60
    steps:
      - act: wait
      - expect: chief.health == 60 - tuning.unarmed_effort + chief.healing
