things:
  droid:
    extends: being
    description: It follows its owner. At 0 health it is immobile until someone repairs it.
    actions: [own, oil, repair, dismantle, talk, attack]
    looks:
      immobile: {when: self.health == 0, sprite: droid_immobile}
    effects:
      loyalty: modify team when self.leader != none to self.leader.team
      break_down: |
        instead of death do
          self.leader = none
          say "{self} grinds to a halt."
        end
      drink: |
        instead of turn when hurt(self) and any(vessels(self)) do
          self.plan = drink(first(vessels(self)))
        end

  wreck:
    extends: droid
    name: Droid
    stats: {health: 0, max_health: 100}

  r2d2:
    extends: droid
    name: R2-D2
    description: A repair droid who carries the plans that the rebels need. If he is taken apart, you lose.
    tags: [named, oiler]
    stats:
      health: 200
      route: [right, right, right, right, right, left, left, left, left, left]
      lines: [Bweep!, Wrrr-dit-dit?]
    looks:
      immobile: {sprite: r2d2_immobile}
    effects:
      work: instead of turn when chore(self) != none do self.plan = chore(self)
      patrol: instead of turn do self.plan = patrol()

  c3po:
    extends: droid
    name: C-3PO
    description: A protocol droid with a great deal to say.
    tags: [named]
    stats:
      health: 200
      talk_chance: 10%
      lines:
        - There is sand in joints that I did not know I had.
        - I was built for banquets. Does anyone see a banquet?
        - If you meet a small blue droid, tell him that I am not speaking to him.
        - I shall stand here until matters improve.
    looks:
      immobile: {sprite: c3po_immobile}
    effects:
      fret: instead of turn when chance(self.talk_chance) do self.plan = speak()

actions:
  oil_self:
    when: actor is oiler and hurt(actor) and actor.health > 0
    do: heal(actor, oil_can.healing)

stats:
  talk_chance: {description: How often it speaks unasked., type: chance}

functions:
  chore:
    description: The first job that a repair droid can do in its cell, or none.
    params: {mechanic: thing}
    returns: intent
    value: |
      let droids = here_with(mechanic, droid)
      let mending = (droids giving repair(it)) + (droids giving oil(it)) + oil_self()
      let gathering = here_with(mechanic, droid_parts) giving pick_up(it)
      let scrapping = droids where it is not named giving dismantle(it)
      first(mending + gathering + scrapping where can(mechanic, it))
