patch:
  screens.lessons.panels:
    drink:
      when: on_the_road() and player.health < player.max_health * tuning.hint_drink_below and any(potions())
    fight: {text: "A battle runs by itself, a round a tick. You can build meanwhile, but not drink or change gear."}
    wield: {text: "Your hands are empty. Drag a weapon from the bag to its slot, under Worn."}
    zombies: {text: Zombies have climbed out of the pit. An enemy that lives through a lap hits harder.}
    pace: {text: Enemies gain health every lap. The buttons at the top right set the speed.}
    spawners: {remove: true}

  # In step with the hero's health.
  things.snowdrift.stats.damage: {multiply: 10}
  buildings.belfry.stats.healing: {multiply: 10}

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
      - novice_wins_about_half
