scenarios:
  shop_laps:
    extends: staged
    description: The shop opens after laps 1, 3, 6, 9 and 12.
    steps:
      - do: |
          emit earned(player, 0, 173)
          stage_gear(armour)
      - play: sensible
        until: choosing(shop)
      - expect: world.lap == 1
      - act: leave_shop
      - play: sensible
        until: choosing(shop)
      - expect: world.lap == 3
      - act: leave_shop
      - play: sensible
        until: choosing(shop)
      - expect: world.lap == 6
      - act: leave_shop
      - play: sensible
        until: choosing(shop)
      - expect: world.lap == 9
      - act: leave_shop
      - play: sensible
        until: choosing(shop)
      - expect: world.lap == 12

  prices:
    extends: staged
    description: Basic gear and potions cost three times what they sell for. A rare sells for 400.
    steps:
      - do: let basics = [sword, stake, staff, armour, shield, helmet, health_potion]
      - expect:
          - '"{basics giving it.buy_price}" == "150, 180, 150, 600, 450, 450, 30"'
          - '"{basics giving it.sell_price}" == "50, 60, 50, 200, 150, 150, 10"'
          - '"{kinds(rare) giving it.sell_price}" == "400, 400, 400"'

  stock:
    extends: staged
    description: Stock is rolled for each visit, one of each but for potions. No rare is ever for sale.
    rolls: {shop_stock: pass}
    steps:
      - do: stage_shop(239)
      - act: tick
      - expect: count(world.stock) == 7
      - act: [buy sword, buy health_potion, buy health_potion]
      - refuse: buy sword
      - refuse: buy health_potion
        because: 1 more gold
      - act: leave_shop
      - rolls: {shop_stock: fail}
      - do: stage_shop(0)
      - act: tick
      - expect:
          - '"{world.stock by it.buy_price}" == "Health Potion, Sword"'
          - count(player.bag) == 3

  selling:
    extends: staged
    description: The shop buys anything, the coin at the price of the day.
    steps:
      - do: |
          gain_item(anduril)
          gain_item(doggie_coin)
          stage_shop(0)
      - refuse: sell anduril
        because: cannot be chosen now
      - act: [tick, sell anduril, sell doggie_coin]
      - expect: player.gold == 400 + 450 and not any(player.bag)

  survival_mode:
    extends: staged
    description: One potion a visit.
    mode: survival
    steps:
      - do: stage_shop(1000)
      - act: [tick, buy health_potion, buy sword]
      - refuse: buy health_potion
        because: one potion a visit
      - act: leave_shop
      - do: stage_shop(30)
      - act: [tick, buy health_potion]
      - expect: count(potions()) == 2

  berserker_mode:
    extends: staged
    description: One armour, helmet or shield a visit.
    mode: berserker
    rolls: {shop_stock: pass}
    steps:
      - do: stage_shop(5000)
      - act: [tick, buy sword, buy helmet, buy stake]
      - refuse: [buy armour, buy shield]
        because: berserker

  no_sale_makes_a_price_negative:
    extends: staged
    rolls: {shop_stock: pass}
    patch: {things.realm.effects.sale: modify buy_price of anyone to value - 50}
    scene: stage_shop(0)
    steps:
      - act: [tick, buy health_potion]
      - expect: player.gold == 0 and any(potions())
