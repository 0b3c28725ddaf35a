actions:
  droid_care:
    abstract: true
    during: turn
    from: nearby
    tags: [offer]

  own:
    extends: droid_care
    description: The droid follows you, and joins your team.
    sprite: droid
    when: self.health > 0 and self.leader != actor
    label: Take {self} along
    do: |
      self.leader = actor
      say "{self} falls in behind {actor}."

  oil:
    extends: droid_care
    description: Heals a working droid. Oil never runs out.
    sprite: oil_can
    when: self.health > 0 and hurt(self)
    requires:
      oil: {that: actor is oiler or held(actor) is oil_can, reason: You need an oil can.}
    label: Oil {self}
    do: |
      say "{actor} oils {self}."
      heal(self, if held(actor) is oil_can then held(actor).healing else oil_can.healing)

  repair:
    extends: droid_care
    description: Uses up droid parts to bring an immobile droid back to full health.
    sprite: droid_parts
    when: self.health == 0
    requires:
      parts: {that: held(actor) is droid_parts, reason: You need droid parts.}
    label: Repair {self}
    do: |
      destroy(held(actor))
      say "{actor} repairs {self}."
      heal(self, self.max_health)

  dismantle:
    extends: droid_care
    description: Turns an immobile droid into parts.
    sprite: droid_immobile
    when: self.health == 0
    label: Take {self} apart
    summary: '{if self is r2d2 then "This loses the game!" else "Leaves droid parts"}'
    do: emit dismantled(self, actor)

events:
  dismantled:
    description: A droid becomes parts.
    params: {victim: thing, mechanic: thing}
    do: |
      say "{mechanic} takes {victim} apart."
      spawn(droid_parts, victim)
      if victim is r2d2 then world.defeat = r2d2_dismantled
      destroy(victim)
