things:
  luke:
    extends: person
    description: A farm boy with more in him than he knows.
    layer: 3
    stats: {team: good, force: untrained}
    effects:
      # The tick judges the game, so that a death in the moment of victory is a win.
      die: instead of death do world.defeat = luke_died

  ben:
    extends: person
    name: Ben Kenobi
    description: An old hermit who walks the badlands. He can train you.
    actions: [train, talk, attack]
    stats:
      health: 1000
      team: good
      force: trained
      gear: lightsabre
      route: [right, right, down, left, left, down, right, right, up_left, up_left]
      lines:
        - A sabre is only a lamp until you have learned to listen.
        - Vader will talk before he strikes. The talking is the dangerous part.
        - Keep your droids off these rocks.
    effects:
      fight: instead of turn when any(here_with(self, raider)) do self.plan = strike(first(here_with(self, raider)))
      drink: |
        instead of turn when hurt(self) and any(vessels(self) where it.drinks > 0) do
          self.plan = if held(self) != none then leave(held(self)) else drink(first(vessels(self) where it.drinks > 0))
        end
      rearm: |
        instead of turn when held(self) == none and any(here_with(self, lightsabre)) do
          self.plan = pick_up(first(here_with(self, lightsabre)))
        end
      patrol: instead of turn do self.plan = patrol()

  leia:
    extends: person
    name: Princess Leia
    description: She follows you once you come next to her. If she dies, you lose.
    stats: {health: 500, team: good, force: untrained}
    statuses: [captive]
    effects:
      mourn: on death do world.defeat = leia_died

  mon_mothma:
    extends: person
    name: Mon Mothma
    description: She leads the rebels. Bring her Leia and R2-D2 to win.
    stats:
      team: good
      force: weak
      lines: ["I need the princess and the little droid, both, here.", We can hold this moon a while longer. Hurry.]

  ackbar:
    extends: person
    name: Admiral Ackbar
    description: He commands what there is of the fleet.
    stats:
      team: good
      force: weak
      lines: [Without that droid's plans my ships are scrap., Give Vader a wide berth unless you mean to finish him.]

  owen:
    extends: person
    name: Uncle Owen
    description: He farms water, and wishes that you would.
    stats:
      team: good
      lines: [Those tanks will not scrub themselves., "If you must wander off, fill a canteen first."]

  beru:
    extends: person
    name: Aunt Beru
    description: She always knew that you would leave.
    stats:
      team: good
      lines: [Go and see old Ben. I will tell your uncle you are mending a fence., You have outgrown this farm.]

statuses:
  captive:
    description: Nobody harms a prisoner.
    sprite: icon_time
    effects:
      join: |
        on entered of anyone when mover == player and steps_apart(cell, self) <= tuning.rescue_steps do
          self.leader = mover
          remove captive from self
          emit spoke(self, "You took your time. Which way is the ship?")
        end

tuning:
  rescue_steps: 1
