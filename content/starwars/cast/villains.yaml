things:
  raider:
    extends: person
    name: Tusken raider
    description: Attacks anyone in its cell, even another raider.
    tags: [hostile]
    stats: {health: 100, team: tusken, wander_chance: 50%}
    effects:
      fight: instead of turn when any(victims(self)) do self.plan = strike(pick(victims(self)))
      wander: instead of turn when chance(self.wander_chance) do wander(self)

  stormtrooper:
    extends: person
    description: Misses {percent(self.miss_chance)} of its shots. Left alone, it may radio for another.
    tags: [hostile]
    stats: {health: 100, team: evil, gear: blaster, miss_chance: 75%, radio_chance: 5%}
    effects:
      fight: instead of turn when any(foes(self)) do self.plan = strike(pick(foes(self)))
      radio: instead of turn when can(self, radio()) and chance(self.radio_chance) do self.plan = radio()
      wander: instead of turn do wander(self)

actions:
  radio:
    when: not any(here_with(actor, being)) and count(every(stormtrooper)) < tuning.most_troopers
    do: emit reinforced(spawn(actor.kind, actor))

events:
  reinforced:
    description: A trooper has come at another's call.
    params: {recruit: thing}
    do: say "A radio crackles, and another {recruit} reports for duty."

tuning:
  most_troopers: 12

stats:
  wander_chance: {description: How often it takes a step when it has nobody to fight., type: chance}
  radio_chance: {description: How often it calls for help when it is alone., type: chance}
