# It starts as a copy of the blaster, picture included, and lies beside Luke at the start.
items:
  ${id}_rifle:
    extends: blaster
    name: Long rifle
    stats: {health: 40, wear: 4}

patch:
  maps.tatooine.place:
    append: {"6,9": ${id}_rifle}

scenarios:
  ${id}_works:
    description: The rifle hits hard and wears fast.
    extends: alone
    scene: |
      let rifle = spawn(${id}_rifle, player)
      let foe = spawn(raider, player)
    steps:
      - act: [pick_up ${id}_rifle, attack raider]
      - expect: [foe.health < foe.max_health - rifle.max_health, rifle.health == rifle.max_health - rifle.wear]
