procedures:
  shop:
    description: A visit to the shop.
    steps:
      stock: for ware in draw(shop_stock) do put(create(ware), world.stock)
      open: emit shop_opened()
      trade: {choose: shop}
      close: |
        for ware in world.stock do destroy(ware)
        world.bought = []
      schedule: |
        world.shop_visits += 1
        world.next_shop_lap = world.lap + curve(shop_gap, world.shop_visits)

curves:
  shop_gap:
    description: The laps until the shop opens again, by the number of visits so far.
    points: {1: 2, 2: 3}

loot:
  shop_stock: {roll: each, description: What the shop has on a visit.}

actions:
  buy:
    description: Buys an item.
    during: shop
    ends_choice: false
    tags: [trade]
    params: {item: world.stock}
    requires:
      gold: {that: actor.gold >= item.buy_price, reason: "You need {item.buy_price - actor.gold} more gold."}
    do: |
      actor.gold -= item.buy_price
      world.bought += item.kind
      say "Bought {item} for {item.buy_price} gold."
      put(if item.endless_stock then create(item.kind) else item, actor.bag)

  sell:
    description: Sells an item from the bag.
    during: shop
    ends_choice: false
    tags: [trade]
    params: {item: actor.bag}
    do: |
      actor.gold += item.sell_price
      say "Sold {item} for {item.sell_price} gold."
      destroy(item)

  leave_shop:
    name: Back to the road
    description: Leaves the shop.
    during: shop

events:
  shop_opened:
    description: The shop is stocked, and the hero about to trade.
    do: say "The shop is open."

stats:
  buy_price: {description: What the shop asks for it., min: 0}
  sell_price: {name: Sells for, description: What the shop pays for it., min: 0, shown: true}
  endless_stock: {description: The shop never runs out of it., type: flag}
  bought: {description: What the hero has bought on this visit., type: list of kind, stored: true}
  shop_visits: {description: How often the shop has opened., stored: true}
  next_shop_lap: {description: The lap after which the shop opens next., stored: true}
  shop_shut: {description: The shop never opens on this map., type: flag}
