# DoggieCoin drifts upward, so it pays to hold it until Elan meddles.
patch:
  things.realm.stats.coin_price: 20
  stats.coin_price.min: 5
  tuning.coin_swing: -6..10
  tuning.coin_hype: 10..20

actions:
  buy_coin:
    extends: purchase
    name: Buy a DoggieCoin
    description: A gamble, to sell later. Each lap its price moves by {least(tuning.coin_swing)} to +{greatest(tuning.coin_swing)} gold. Elan keeps {percent(tuning.coin_commission)} of a sale.
    sprite: doggie_coin
    when: world.lap > 0 and knows(coin_lesson)
    label: "Buy a coin: {world.coin_price} gold"
    requires:
      gold: {that: actor.gold >= world.coin_price, reason: "{short_of(world.coin_price)}"}
    do: |
      actor.gold -= world.coin_price
      actor.coins += 1
      world.coin_price += tuning.coin_demand

  sell_coin:
    extends: purchase
    name: Sell a DoggieCoin
    sprite: icon_gold
    when: actor.coins > 0
    label: "Sell a coin: +{coin_offer()} gold"
    do: |
      actor.gold += coin_offer()
      world.coin_price -= tuning.coin_demand
      actor.coins -= 1

functions:
  coin_offer:
    description: What a DoggieCoin sells for.
    value: floor((world.coin_price - tuning.coin_demand) * (1 - tuning.coin_commission))

tuning:
  coin_commission: {value: 20%, description: What Elan's exchange keeps of each sale.}
  coin_demand: {value: 3, description: "What a purchase adds to the price, and a sale takes off it."}

stats:
  coins: {name: DoggieCoin, description: How many the hero holds., stored: true, min: 0}
