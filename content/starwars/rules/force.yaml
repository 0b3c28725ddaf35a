stats:
  force:
    description: Only the trained can wield a lightsabre or sway a mind, and only a mind where it is absent can be swayed.
    type: enum
    options: [absent, weak, untrained, trained]
    stored: true
    shown: true
  thrall: {description: Whose mind it holds in this turn., type: thing, stored: true}

actions:
  train:
    description: Learns to wield a lightsabre, sway weak minds and resist Vader.
    during: turn
    from: nearby
    tags: [offer]
    sprite: icon_force
    when: actor.force == untrained
    label: Train with {self}
    do: |
      self.plan = wait()
      emit taught(actor, self)

  # A mind trick is chosen in two halves, so that the menu has one line for each mind and not eight.
  control:
    name: Mind trick
    description: Sends someone a step away, in place of what they meant to do.
    during: turn
    from: nearby
    tags: [offer]
    sprite: icon_force
    ends_choice: false
    when: self.force == absent and actor.thrall == none
    requires:
      training: {that: actor.force == trained, reason: You need Ben's training.}
    label: Mind trick on {self}
    do: actor.thrall = self

  send:
    description: Says which way they go.
    during: turn
    when: actor.thrall != none
    params: {direction: exits(actor)}
    label: Send {compass(direction)}
    do: |
      actor.thrall.plan = walk(direction)
      emit swayed(actor.thrall, direction)

  release:
    name: Never mind
    description: Lets go of their mind, and chooses something else.
    during: turn
    ends_choice: false
    when: actor.thrall != none

events:
  taught:
    description: Someone is trained in the Force.
    params: {pupil: thing, teacher: thing}
    do: |
      pupil.force = trained
      say "{teacher} shows {pupil} how to be still and listen. The Force answers."

  swayed:
    description: Someone falls for a mind trick.
    params: {dupe: thing, direction: direction}
    do: say "{dupe} remembers urgent business to the {compass(direction)}."
