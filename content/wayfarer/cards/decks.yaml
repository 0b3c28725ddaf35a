things:
  deck_wilds:
    extends: deck
    name: The Wilds
    description: Beasts, witches and farmland. Fights are short and sharp.
    stats: {first_cards: [boar_wallow, wolf_den, trap]}

  deck_graves:
    extends: deck
    name: The Graves
    description: The undead, who are rich in experience and will not stay down. Bring fire.
    stats: {first_cards: [zombie_pit, bone_yard, campfire], unlock_cost: 20}

  deck_roads:
    extends: deck
    name: The Roads
    description: Thieves, golems and mines. Gold comes easily, and goes as fast.
    stats: {first_cards: [hideout, outpost, tower], unlock_cost: 25}
