# A region is a thing whose effects hold for the whole run. A map names its own under `region`.
things:
  region: {abstract: true, stats: {roamer: slug}}

maps:
  wayfarer_ring:
    abstract: true
    width: 13
    height: 9
    random_path: 36
    goal: {guardian: true}

patch:
  things.realm.stats.region: cider_country
  functions.spawn_slugs.do: spawn_on(world.region.roamer, tuning.most_slugs - count(every(enemy) where it.home == none), far_tiles())

stats:
  region: {description: The region of this map., type: kind, stored: true}
  roamer: {description: The enemy that comes onto a region's road unasked., type: kind}
  local_lair: {description: A lair that every deck has in this region. It leads the first hand., type: kind}
  guardian: {description: A region's boss., type: kind}
  last_lap: {description: The lap that ends with the boss., min: 2}
  first_might: {description: What multiplies the health and attack of enemies on the first lap., min: 0}
  rest_share: {description: The share of the hero's health that the castle restores., type: chance}
