tables:
  liking:
    description: How much the bots want a card, a combination or a trait, by class. Anything else gets the default.
    params: {option: kind, class: kind}
    default: 5
    rows:
      tower: {hero: 7}
      campfire: {hero: 7}
      trap: {hero: 3}

  peril:
    description: How much more harm an enemy does than its attack says.
    params: {foe: kind}
    default: 1
    rows: {boar: 1.6, wolf: 1.4, zombie: 0.85, witch: 1.3, shieldbearer: 1.3}

  affix_worth:
    description: The share of fighting worth that an affix adds.
    params: {affix: status}
    default: 0.08
    rows: {keen: 0.12, leeching: 0.12}
