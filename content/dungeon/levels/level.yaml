# Every level extends this one, and adds its own letters for numbered keys, portals and logic.
maps:
  level:
    abstract: true
    endless: true
    art: {ground: floor, outside: bedrock}
    legend:
      "#": wall
      "@": player
      ">": exit
      O: boulder
      _: switch
      "+": wire
      "=": switch_door
      "?": light_bulb_off
      "~": swamp_tile
      k: {key: {key: 1}}
      K: {door: {key: 1}}
      $: treasure
      w: wood
      a: arrow
      b: bomb
      /: sword
      "[": armour
      "*": sun_stone
      h: health_potion
      i: invisibility_potion
      I: invincibility_potion
      S: spider
      Z: zombie_toast
      T: zombie_toast_spawner
      M: mercenary
      A: assassin
      H: hydra
