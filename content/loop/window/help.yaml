help:
  road:
    name: The road
    sprite: hero
    text: >-
      The hero walks the loop unaided and fights whatever comes near. Meet the goal at the top of the screen to win.
      If the hero dies, you lose.
  cards:
    name: Cards
    sprite: tower
    text: >-
      Each enemy defeated leaves a card. Drag it onto a lit tile to build it. Pits and vampire castles bring more loot
      and more danger, so hold them back until you are strong.
  gear:
    name: Gear
    sprite: sword
    text: >-
      Gear works only when it is worn: drag it from the bag to its slot. A full bag or hand scraps its oldest for a
      little gold and experience.
  battles:
    name: Battles
    sprite: zombie
    text: >-
      Click an enemy to aim at it, then pick a skill. Your weapon decides which you have. PP comes back after each
      battle, and health does not. The autopilot can fight for you.
  shop:
    name: The shop
    sprite: merchant
    text: >-
      It opens at the castle every few laps. Selling spare gear is the surest way to gold. One button sells all that is
      no better than what you wear, rare items aside.
