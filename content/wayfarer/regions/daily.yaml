maps:
  daily_ring:
    extends: wayfarer_ring
    name: The Ring of the Day
    description: One of the four regions by night. The date draws the ring, so everyone walks the same one.
    art: {ground: night_ground, path: night_path, scenery: night_scenery}
    setup: world.region = pick(kinds(region))
