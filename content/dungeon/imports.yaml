# How --map FILE and `rondel import` read the JSON dungeons that players already have. Case and punctuation do not count.
imports:
  dungeon_file:
    base: level
    keys:
      width: width
      height: height
      entities: things
      goal-condition: goal
    endless: true
    leave_out: scout
    prefixes: true  # key_silver is a key
    aliases:
      the_one_ring: one_ring
      light_bulb: light_bulb_off
      spawner: zombie_toast_spawner
    fields:
      key: {of: [key, door], aliases: key_id, expected: true}
      colour: {of: portal, aliases: color, paired: true}
      movement_factor: {of: swamp_tile}
      logic: {of: [light_bulb_off, switch_door, switch, bomb, wire]}
