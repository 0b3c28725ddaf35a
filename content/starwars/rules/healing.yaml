actions:
  drink:
    description: Drinks from what you carry, or from what lies here.
    during: turn
    tags: [offer]
    sprite: canteen
    params: {source: vessels(actor)}
    requires:
      not_empty: {that: source.drinks > 0, reason: It is empty. Carry it to a reservoir.}
      hurt: {that: hurt(actor), reason: You are at full health.}
    label: Drink from {source}
    summary: Heals {source.healing}; {source.drinks} left
    do: |
      if source is not bottomless then source.drinks -= 1
      say "{actor} drinks from the {source}."
      heal(actor, source.healing)

  fill:
    description: Fills the canteen that you carry.
    during: turn
    from: nearby
    tags: [offer]
    sprite: reservoir
    requires:
      canteen: {that: held(actor) is canteen, reason: You carry no canteen.}
      room: {that: held(actor).drinks < held(actor).max_drinks, reason: Your canteen is full.}
    label: Fill your canteen
    do: |
      held(actor).drinks = held(actor).max_drinks
      say "{actor} fills the canteen."

events:
  healed:
    description: Someone regains health. `amount` is what they really gain.
    params: {patient: thing, amount: number}
    do: patient.health += amount

stats:
  drinks: {description: How many drinks are in it., maximum: max_drinks, min: 0}
  healing: {description: The health that it restores., min: 0}
  quenches: {description: Who can drink from it., type: tag}

functions:
  hurt:
    description: Whether someone lacks any health.
    params: {patient: thing}
    value: patient.health < patient.max_health

  heal:
    description: Restores up to so much health.
    params: {patient: thing, amount: number}
    do: emit healed(patient, min(amount, patient.max_health - patient.health))

  vessels:
    description: What someone could drink from, in hand or on the ground.
    params: {drinker: thing}
    value: drinker.hand + drinker.cell.things where drinker is it.quenches
