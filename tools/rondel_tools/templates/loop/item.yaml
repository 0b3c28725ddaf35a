# It starts as a copy of the shield. Its own `loot` puts it in the shop and among the drops.
items:
  ${id}_shield:
    extends: shield
    name: Spiked Shield
    description: Whoever wounds you loses {self.damage} health.
    stats: {buy_price: 200, sell_price: 70, damage: 3}
    loot: {shop_stock: 100%, slug_drops: 10%}
    effects:
      ward: {remove: true}
      spikes: on wounded of holder when source is enemy do emit wounded(source, holder, self.damage)

scenarios:
  ${id}_works:
    description: A slug hurts itself on the spikes.
    extends: staged
    scene: |
      stage_clear()
      stage_gear(${id}_shield)
      let foe = stage_foe(slug)
    steps:
      - act: [tick, punch slug]  # the punch misses, as every chance fails here
      - expect: foe.health == foe.max_health - ${id}_shield.damage
