# The bag holds three potions and nothing else: gear is worn or scrapped on the spot.
patch:
  allies.hero.containers.bag: {name: Flasks, capacity: 3, accepts: health_potion}
  allies.hero.effects.flasks: on run_started do for flask in 1..self.bag.capacity do gain_item(health_potion)
  items.health_potion:
    name: Flask
    stats: {healing: 35}
    effects:
      potency: modify healing at base when exists(player) to flask_healing(player)
  actions.quaff.description: Restores {flask_healing(player)} health. The castle refills flasks for gold.
  actions.quaff.do: |
    say "{actor} drinks a flask."
    let amount = first(potions()).healing
    destroy(first(potions()))
    heal(actor, amount)
  actions.quaff.requires.potion.reason: Your flasks are empty.
  actions.use_potion: {name: Flask, tags: [fighting]}
  keys.potion.name: Drink a flask

values:
  flask_healing:
    description: The health that a flask restores.
    params: {drinker: thing}
    base: drinker.max_health * tuning.flask_share
    result: round(value)

functions:
  gain_flask:
    description: Fills a flask, if one is empty.
    do: if count(potions()) < player.bag.capacity then gain_item(health_potion)

tuning:
  flask_share: {value: 35%, description: The share of the hero's health that a flask restores.}
