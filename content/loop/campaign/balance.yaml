bots:
  hoarder:
    extends: sensible
    description: Plays with care, but never builds, so that a full hand scraps its cards for gold, experience and items.
    rules:
      build: {remove: true}

# The fourth chapter, `classic`, has its targets in lab.yaml.
balance:
  orchard_welcomes: {description: A newcomer should win the first chapter., map: orchard, bot: novice, min: 90%}
  fen_stirs: {description: The second chapter can be lost., map: fen, bot: novice, min: 70%, max: 90%}
  frostmere_bites: {description: The third is harder again., map: frostmere, bot: novice, min: 55%, max: 75%}
  dunes_need_care: {description: A novice mostly loses the fifth., map: dunes, bot: novice, min: 15%, max: 40%}
  launch_pad_stops_novices: {description: The last takes all the tools., map: launch_pad, bot: novice, max: 30%}

  launch_pad_is_a_fair_fight:
    description: Careful play should win the last chapter about as often as not.
    map: launch_pad
    bot: sensible
    min: 40%
    max: 70%

  # In each of the last two chapters, the hoarder's highest rate lies below the builder's lowest.
  dunes_reward_building: {description: A builder should win the fifth., map: dunes, bot: sensible, min: 85%, runs: 60}
  dunes_punish_hoarding: {description: Hoarding should do worse., map: dunes, bot: hoarder, max: 50%, runs: 60}
  launch_pad_punishes_hoarding: {description: Hoarding should fail., map: launch_pad, bot: hoarder, max: 20%, runs: 60}
