items:
  flail:
    extends: weapon
    description: Hard to aim, and hard to survive.
    stats: {buy_price: 200, sell_price: 70}
    actions: [lash, crush, bone_breaker]
    loot: {shop_stock: 70%, slug_drops: 5%, zombie_drops: 10%, vampire_drops: 15%}

skills:
  lash: {extends: blow, stats: {bonus: 6, accuracy: 90%}}
  crush: {extends: blow, stats: {bonus: 14, accuracy: 50%, pp: 2}}
  bone_breaker:
    extends: blow
    description: Attack +{self.bonus}, or +{self.prey_bonus} against a zombie
    stats: {bonus: 4, prey: zombie, prey_bonus: 12, accuracy: 80%, pp: 4}

scenarios:
  crush_runs_out:
    description: Crush lands twice, and then has no PP.
    extends: staged
    rolls: {accuracy: pass}
    scene: |
      stage_clear()
      stage_gear(flail)
      let foe = stage_foe(vampire)
    steps:
      - act: [tick, crush vampire, crush vampire]
      - expect: foe.health == foe.max_health - 2 * (player.attack + crush.bonus)
      - {refuse: crush vampire, because: no PP left}

  a_flail_is_sold:
    description: The shop stocks it.
    extends: staged
    rolls: {shop_stock: pass}
    scene: stage_shop(flail.buy_price)
    steps:
      - act: [tick, buy flail]
      - expect: [player.gold == 0, first(player.bag) is flail]

  a_flail_drops:
    description: A slug may leave one.
    extends: staged
    rolls: {slug_drops: pass}
    steps:
      - do: emit looted(player, slug)
      - expect: any(player.bag where it is flail)
