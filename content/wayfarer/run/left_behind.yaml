# What belongs to The Loop's own campaign, shop and modes, and has no place here.
patch:
  chapters: {remove: [orchard, fen, frostmere, classic, dunes, launch_pad, endless]}
  maps: {remove: [orchard, fen, frostmere, dunes, launch_pad, endless]}
  modes: {remove: [survival, berserker, confusing]}
  buildings: {remove: [belfry, ice_spire, kennel, moon_rocket, rift]}
  things.snowdrift: {remove: true}
