# The price starts at things.realm.stats.coin_price. Elan Muske's effects move it too.
items:
  doggie_coin:
    name: DoggieCoin
    description: Its price swings every lap, soars when Elan Muske comes and crashes when he dies.
    stats: {sell_price: 0}
    loot: {doggie_drops: 100%}
    effects:
      market_price: modify sell_price at base to value + world.coin_price

tuning:
  coin_swing: {value: -250..250, description: What DoggieCoin's price moves by each lap.}
  coin_hype: {value: 200..500, description: What its price gains when Elan Muske appears.}
  coin_crash: {value: 25%, description: The share of its price that is left when he falls.}

functions:
  drift_coin_price:
    description: Moves the price for a new lap.
    do: world.coin_price += roll(tuning.coin_swing)

stats:
  coin_price: {description: What the shop pays for a DoggieCoin., stored: true, min: 1}
