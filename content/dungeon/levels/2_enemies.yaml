maps:
  nest:
    extends: level
    description: Spiders walk in circles, and zombies keep coming until you take a weapon to their spawner.
    goal: {enemies: true}
    rows: |
      #############
      #.....#.....#
      #@./..#..S..#
      #...........#
      #..S..#...T.#
      #.....#..Z..#
      #############

  marsh:
    extends: level
    description: The swamp slows the assassin and not you. Be quick, or be unseen.
    goal: {treasure: true, exit: true}
    legend:
      ":": {swamp_tile: {movement_factor: 4}}
    rows: |
      ###############
      #A.::..@.~~..$#
      ####:###.~~.###
      #>..:.$#..~.i$#
      ###############

  hired_help:
    extends: level
    description: One treasure buys a mercenary, who then fights beside you. Build a bow before you meet the hydra.
    goal: {enemies: true}
    rows: |
      ###############
      #@.$......M#..#
      #.########.K.H#
      #.w.aaa./[k#..#
      ###############
