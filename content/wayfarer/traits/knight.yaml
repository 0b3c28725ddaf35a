things:
  riposte:
    extends: trait
    description: While you are guarded, an enemy that hits you takes its own attack in damage.
    stats: {only_for: knight}
    effects:
      answer: on wounded of holder when holder is guarded and source in world.foe_side do emit wounded(source, holder, source.attack)

  whirlwind:
    extends: trait
    description: A sweep that kills gives its PP back.
    stats: {only_for: knight}
    effects:
      refund: on acted of holder when chosen is sweeping and any(world.foe_side where it.health <= 0) do regain_pp([chosen])

  armour_breaker:
    extends: trait
    description: An enemy that you interrupt is also marked.
    stats: {only_for: knight}
    effects:
      expose: on status_applied of anyone when applied == staggered do apply marked to bearer
