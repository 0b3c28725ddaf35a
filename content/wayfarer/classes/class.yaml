# The hero turns into the class that is chosen at the camp. Any ally that extends `hero_class` is offered there.
allies:
  hero_class:
    abstract: true
    extends: hero
    effects:
      kit: on run_started do for piece in self.kit giving create(it) do put(piece, slot_for(piece))

patch:
  allies.hero.stats.attack: 7

stats:
  kit: {description: The gear that a class starts with., type: list of kind}
