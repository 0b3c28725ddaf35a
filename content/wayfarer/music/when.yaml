# Of the tunes that apply the last plays, so each rules out those that should come before it.
patch:
  music.cider_tune.when: is_heard_in(cider_country)
  music.mire_tune.when: is_heard_in(mire_country)
  music.sands_tune.when: is_heard_in(sands_country)
  music.spire_tune.when: is_heard_in(spire_country)
  music.fight_tune.when: is_hard_fight() and not any(world.foe_side where it is boss)
  music.boss_tune.when: any(world.foe_side where it is boss)

functions:
  is_heard_in:
    description: Whether a region's own tune is due.
    params: {land: kind}
    value: world.region == land and world.own_deck != none and not is_hard_fight()
