actions:
  pick_up:
    description: Picks it up. You can carry one thing.
    during: turn
    from: nearby
    tags: [offer]
    requires:
      free_hand: {that: held(actor) == none, reason: "Leave your {held(actor)} first."}
    label: Take {self}
    do: |
      put(self, actor.hand)
      say "{actor} takes the {self}."

  leave:
    description: Puts down what you carry.
    during: turn
    tags: [offer]
    params: {load: actor.hand}
    label: Leave {load}
    do: |
      move(load, actor)
      say "{actor} leaves the {load}."

stats:
  gear: {description: What it carries at the start., type: kind}

functions:
  held:
    description: What someone carries, or none.
    params: {bearer: thing}
    value: first(bearer.hand)
