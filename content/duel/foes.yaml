stats:
  next_move: {type: action, stored: true}
  hits: {description: How many blows a move makes., default: 1}
  brings: {description: The foes of a fight., type: list of kind}

things:  # the fights, in order
  encounter: {abstract: true}
  ditch: {extends: encounter, name: The ditch, stats: {brings: [cutpurse]}}
  marsh: {extends: encounter, name: The marsh, stats: {brings: [toad, toad]}}
  bridge: {extends: encounter, name: The bridge, stats: {brings: [sentry]}}
  gate: {extends: encounter, name: The gate, stats: {brings: [sentry, cutpurse, toad]}}
  hall: {extends: encounter, name: The ashen hall, stats: {brings: [ashen_knight]}}

enemies:
  foe:
    abstract: true
    effects: {plan: on created do self.next_move = pick(actions_of(self))}
    looks:
      move: {caption: "{self.next_move}"}
      blows: {when: self.next_move.damage > 0, badge: {sprite: icon_attack, text: "{threat_text(self)}", tooltip: "It will deal {threat_text(self)} next."}}
      block: {when: self.block > 0, badge: {sprite: icon_defence, text: "{self.block}"}}
  cutpurse: {extends: foe, stats: {health: 26}, actions: [stab, slashes]}
  toad: {extends: foe, stats: {health: 17}, actions: [stab, spit]}
  sentry: {extends: foe, stats: {health: 42}, actions: [brace, smash, rally]}
  ashen_knight:
    extends: foe
    description: Grows fiercer as the fight goes on.
    stats: {health: 100}
    actions: [smash, slashes, rally, brace]
    looks: {boss: {size: 2}}

actions:
  move:
    abstract: true
    from: owner
    description: Deals {self.damage}.
    do: |
      actor.block += action.guard
      if action.damage > 0 then for n in 1..action.hits do strike(actor, player, action.damage)
  stab: {extends: move, stats: {damage: 6}}
  slashes: {extends: move, description: "Deals {self.damage}, {self.hits} times.", stats: {damage: 3, hits: 3}}
  smash: {extends: move, stats: {damage: 14}}
  brace: {extends: move, description: "Blocks {self.guard} and deals {self.damage}.", stats: {guard: 9, damage: 4}}
  spit: {name: Weakening spit, description: Your blows do a third less., from: owner, do: apply weak to player for 2}
  rally: {name: Gather might, description: "Its blows do {self.amount} more.", from: owner, stats: {amount: 2}, do: "embolden(actor, action.amount)"}

functions:
  make_move:
    description: A foe never makes the same move twice in a row.
    params: {who: thing}
    do: |
      say "{who} uses {who.next_move}."
      perform(who, intent_of(who.next_move))
      if exists(who) then who.next_move = pick(actions_of(who) - who.next_move)
      emit turn_ended(who)
  threat:
    description: What each blow of a foe's next move would do.
    params: {who: thing}
    value: if who.next_move.damage > 0 then harm(who, player, who.next_move.damage) else 0
  threat_text:
    params: {who: thing}
    value: if who.next_move.hits > 1 then "{threat(who)} x {who.next_move.hits}" else "{threat(who)}"
