scenarios:
  the_store_opens_ever_more_rarely:
    extends: staged
    description: After laps 1, 3, 6, 10 and 15.
    patch: {tuning.most_slugs: 0}
    steps:
      - {play: sensible, until: choosing(shop)}
      - expect: world.lap == 1
      - {play: sensible, until: choosing(shop) and world.shop_visits == 1}
      - expect: world.lap == 3
      - {play: sensible, until: choosing(shop) and world.shop_visits == 2}
      - expect: world.lap == 6
      - {play: sensible, until: choosing(shop) and world.shop_visits == 3}
      - expect: world.lap == 10
      - act: leave_shop
      - expect: world.next_shop_lap == 15

  the_store_never_runs_out:
    extends: staged
    description: Every visit has all basic gear and potions, and buys any number of items.
    steps:
      - do: stage_shop(1200)
      - act: [tick, buy armour, buy armour, sell armour, sell armour, leave_shop]
      - expect: player.gold == 400
      - do: stage_shop(150)
      - act: [tick, buy staff, sell staff]
      - expect:
          - count(world.stock) >= 7 and not any(world.stock where it is rare)
          - not any([sword, stake, staff, armour, shield, helmet, health_potion] - (world.stock giving it.kind))
