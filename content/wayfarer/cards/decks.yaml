things:
  deck_wilds:
    extends: deck
    name: The Wilds
    description: Beasts, fire and farmland.
    stats: {first_cards: [boar_wallow, wolf_den, trap]}
