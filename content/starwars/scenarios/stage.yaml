maps:
  empty_desert:
    description: Luke alone, so that a scenario shows one rule at a time.
    hidden: true
    goal: {any: {rescue: true, duel: true}}
    art: {ground: sand}
    width: 7
    height: 7
    place: {"3,3": luke}

scenarios:
  alone: {abstract: true, map: empty_desert}
