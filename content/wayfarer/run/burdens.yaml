# Burdens open when Elan falls. They stack, and each adds to the supplies that a run brings home.
profile:
  has_beaten_elan: {name: Defeat Elan Muske, type: flag, unlocked: true}

settings:
  haste:
    name: "Burden: Haste"
    description: The boss comes a lap sooner, and no weaker. Pays more supplies.
    sprite: burden_haste
    type: flag
    value: false
    unlocked_by: has_beaten_elan
    patch:
      things.realm.effects.haste: modify boss_lap to value - 1
      things.realm.stats.burdens: {add: 1}

  drought:
    name: "Burden: Drought"
    description: The castle heals half as much. Pays more supplies.
    sprite: burden_drought
    type: flag
    value: false
    unlocked_by: has_beaten_elan
    patch:
      things.realm.effects.drought: modify rest_at_castle of anyone at multiply to value / 2
      things.realm.stats.burdens: {add: 1}

  fog:
    name: "Burden: Fog"
    description: An enemy hides its next move until it is hurt. Pays more supplies.
    sprite: burden_fog
    type: flag
    value: false
    unlocked_by: has_beaten_elan
    patch:
      things.realm.effects.fog: modify is_readable of anyone when foe.health == foe.max_health to false
      things.realm.stats.burdens: {add: 1}

  squatters:
    name: "Burden: Squatters"
    description: Each lap, one more enforcer joins your biggest fight. Pays more supplies.
    sprite: burden_squatters
    type: flag
    value: false
    unlocked_by: has_beaten_elan
    patch:
      things.realm.effects.squatters: on lap_ended when any(haunts()) do apply summoned to spawn(enforcer, biggest_haunt())
      things.realm.stats.burdens: {add: 1}

  blinkers:
    name: "Burden: Blinkers"
    description: You choose from one card or trait fewer. Pays more supplies.
    sprite: burden_blinkers
    type: flag
    value: false
    unlocked_by: has_beaten_elan
    patch:
      things.realm.effects.blinkers: modify options_a_choice to value - 1
      things.realm.stats.burdens: {add: 1}

patch:
  things.realm.stats.burdens: 0
  things.realm.effects.credits: on death of anyone when victim is elan_muske do profile.has_beaten_elan = true

tuning:
  supplies_per_burden: {value: 20%, description: What each burden adds to the supplies brought home.}

stats:
  burdens: {description: How many burdens this run carries., min: 0}
