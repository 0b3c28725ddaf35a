# The bag holds three potions and nothing else: gear is worn or scrapped on the spot.
patch:
  allies.hero.containers.bag: {name: Flasks, capacity: 3, accepts: health_potion}
  allies.hero.effects.flasks: on run_started do for flask in 1..self.bag.capacity do gain_item(health_potion)
  items.health_potion:
    name: Flask
    stats: {healing: 35}
    effects:
      potency: modify healing at base when exists(player) to round(player.max_health * tuning.flask_share)
  actions.quaff.description: Restores {percent(tuning.flask_share)} of your health. The castle refills flasks for gold.
  actions.quaff.requires.potion.reason: Your flasks are empty.
  actions.use_potion: {name: Flask, tags: [fighting]}
  keys.potion.name: Drink a flask

tuning:
  flask_share: 35%
