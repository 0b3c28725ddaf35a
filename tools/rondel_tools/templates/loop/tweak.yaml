# A patch changes what is already there. `rondel show enemies.slug` prints the values to change.
patch:
  enemies.slug.stats.health: {multiply: 1.5}
  items.sword.stats.buy_price: 120

scenarios:
  ${id}_works:
    description: Slugs are tougher, and swords cheaper.
    extends: staged
    scene: |
      stage_clear()
      let foe = stage_foe(slug)
    steps:
      - expect: [foe.health == 18, sword.buy_price == 120]
