patch:
  actions.quaff.requires.hands_free: {that: not in_battle(), reason: Your hands are full in a battle.}

scenarios:
  potions_wait_for_peace:
    description: A potion is refused in the battle, and drunk after it.
    extends: staged
    scene: |
      stage_clear()
      gain_item(health_potion)
      player.health = 50
      let foe = stage_foe(slug)
      foe.health = 1
    steps:
      - act: tick
      - {refuse: use_potion, because: hands are full}
      - act: [slap slug, drink]
      - expect: player.health == player.max_health
