# Any thing that extends `achievement` listens through each run until it is earned.
profile:
  achievements: {type: list of kind}

patch:
  things.realm.effects.watch_deeds: |
    on run_started do for deed in kinds(achievement) - profile.achievements do put(create(deed), world.deeds)
  things.realm.containers.deeds: {active: true}
  things.realm.containers.deeds_done: {}

events:
  achieved:
    description: The player earns an achievement.
    params: {deed: thing}
    do: |
      say "Achievement: {deed}!"
      profile.achievements += deed.kind
      put(deed, world.deeds_done)

things:
  achievement: {abstract: true}

  trophy:
    abstract: true
    extends: achievement
    description: Defeat {self.guardian}.
    effects:
      earn: on death of anyone when victim is self.guardian do emit achieved(self)

  salted: {extends: trophy, stats: {guardian: slug_mother}}
  last_bell: {extends: trophy, name: The Last Bell, stats: {guardian: sexton}}
  good_boy: {extends: trophy, name: Good Boy, stats: {guardian: doggie}}
  grounded: {extends: trophy, stats: {guardian: elan_muske}}

  untouched:
    extends: achievement
    description: Win a fight of {self.quota} lairs at full health.
    stats: {quota: 3}
    effects:
      earn: on fight_won of anyone when lair_count >= self.quota and victor.health == victor.max_health do emit achieved(self)

  tinkerer:
    extends: achievement
    description: Find {self.quota} combinations.
    stats: {quota: 8}
    effects:
      earn: on combined of anyone when count(profile.combinations) >= self.quota do emit achieved(self)

  town_planner:
    extends: achievement
    name: Town Planner
    description: Have {self.quota} buildings standing at once.
    stats: {quota: 14}
    effects:
      earn: on built of anyone when count(own_buildings()) >= self.quota do emit achieved(self)

  spanner_in_the_works:
    extends: achievement
    name: Spanner in the Works
    description: Foil {self.quota} plots in one run.
    stats: {quota: 5}
    effects:
      earn: |
        on plot_foiled of anyone do
          self.tally += 1
          if self.tally >= self.quota then emit achieved(self)
        end

  to_the_moon:
    extends: achievement
    name: To the Moon
    description: Hold DoggieCoin worth {self.quota} gold.
    stats: {quota: 250}
    effects:
      earn: on rested of anyone when player.coins * world.coin_price >= self.quota do emit achieved(self)

  teetotal:
    extends: achievement
    description: Win a run without drinking a flask.
    effects:
      lapse: on acted of anyone when chosen is quaff do destroy(self)
      earn: on game_ended when won do emit achieved(self)

  skin_of_the_teeth:
    extends: achievement
    name: Skin of the Teeth
    description: Win a run with at most {percent(self.cut)} of your health.
    stats: {cut: 10%}
    effects:
      earn: on game_ended when won and player.health <= player.max_health * self.cut do emit achieved(self)

  full_house:
    extends: achievement
    name: Full House
    description: Lead a soldier, a veteran and a hound at once.
    effects:
      earn: on stowed of anyone when count(distinct(player.party giving it.kind)) >= 3 do emit achieved(self)

  sweet_dreams:
    extends: achievement
    name: Sweet Dreams
    description: Have {self.quota} enemies tranced at once.
    stats: {quota: 2}
    effects:
      earn: on status_applied of anyone when applied == tranced and count(world.hero_side where it is tranced) >= self.quota do emit achieved(self)

  homebody:
    extends: achievement
    description: Go home with {self.quota} supplies.
    stats: {quota: 15}
    effects:
      earn: on game_ended when world.went_home and player.supplies >= self.quota do emit achieved(self)

  beast_of_burden:
    extends: achievement
    name: Beast of Burden
    description: Win a run under {self.quota} burdens.
    stats: {quota: 3}
    effects:
      earn: on game_ended when won and world.burdens >= self.quota do emit achieved(self)

stats:
  quota: {description: How many an achievement asks for., min: 1}
