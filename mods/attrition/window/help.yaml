patch:
  help.cards.text: >-
    Drag a card onto a lit tile to build it, one to a tile. You can hold {tuning.most_cards_of_a_kind} of a kind. One
    more is discarded for gold and experience, which grows with your level.
  help.gear.text: >-
    Drag gear from the bag to its slot. Each use wears it until it breaks, so keep spares. A full bag discards its
    oldest item for its full value.
  help.battles.text: >-
    The hero halts, supporters walk in, and the battle runs by itself, a round a tick. You can build meanwhile,
    but not change gear or drink: do that first, or drag a potion onto the path.
  help.shop.text: It opens at the castle, each time after a longer wait. Worn gear sells for less.

help:
  growth:
    name: Enemies grow
    sprite: vampire
    text: >-
      Every lap adds {percent(tuning.enemy_health_per_lap)} to their health. One that lives through a lap deals
      {tuning.damage_per_enemy_level} times the damage from then on.
