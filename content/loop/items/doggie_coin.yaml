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
  coin_swing: -250..250
  coin_hype: 200..500
  coin_crash: 25%

functions:
  drift_coin_price:
    description: Moves the price for a new lap.
    do: world.coin_price += roll(tuning.coin_swing)

stats:
  coin_price: {description: What the shop pays for a DoggieCoin., stored: true, min: 1}
