buildings:
  beacon:
    extends: tower
    tags: [combination]
    description: Its arrows set enemies burning.
    stats: {made_from: tower, made_beside: campfire}
    effects:
      ignite: on hit do apply burning to target for 2 with damage = self.attack
