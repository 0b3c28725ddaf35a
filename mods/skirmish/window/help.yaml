patch:
  help.road.text: >-
    The hero walks the loop unaided, and the game pauses after each lap. Meet the goal at the top of the screen to win.
    If the hero dies, you lose.
  help.gear.text: >-
    Drag gear from the bag to its slot. A worn rare item never comes off: with both rare slots full, drop another on it
    to destroy it. The bin and a full bag pay nothing.
  help.battles.text: >-
    A fight is over at once, so drink before it. Each side adds up its attack and defence. Soldiers fall first, and rise
    as zombies. Point at the log to read the blows.
  help.shop.text: It opens after laps 1, 3, 6, 10 and so on, and never runs out. You can save only there.
