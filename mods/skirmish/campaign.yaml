patch:
  screens.lessons.panels:
    fight:
      when: on_the_road() and world.lap == 0 and player.experience > 0
      text: A fight is over at once, so prepare before it. Point at the log to read the blows.
    trade: {text: "The shop opens after ever longer waits. Sell spare gear, and keep a potion or two."}
    zombies: {text: "A zombie has climbed out of the pit. If you are hurt, drink before you meet it."}
    pace: {text: The game pauses after each lap. The buttons at the top right go on and set the speed.}
    spawners: {text: "The {first(player.hand where it is spawner)} card brings enemies. Hold it until you are strong."}

  maps.fen.goal.zombies: 25  # a pit brings one at a time

  # Nobody can drink during a fight, so a boss must be beaten on one health bar.
  buildings.kennel.stats: {might: 25%, growth: 20%}
  buildings.moon_rocket.stats.might: 90%

  # A forecast needs the autopilot.
  tooltips: {remove: [odds, brood]}

  # These were set for the plain game's battles.
  balance:
    remove:
      - orchard_welcomes
      - fen_stirs
      - frostmere_bites
      - dunes_need_care
      - dunes_reward_building
      - dunes_punish_hoarding
      - launch_pad_stops_novices
      - launch_pad_is_a_fair_fight
      - launch_pad_punishes_hoarding
