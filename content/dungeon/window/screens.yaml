screens:
  dungeon:
    panels:
      progress:
        type: stats
        area: top
        rows:
          tick: {icon: icon_time, text: "Move {world.tick}"}
      goals: {type: goals, area: top}
      board:
        type: board
        bar: health
        radius: max(it.radius, it.battle_radius)
        use: {smash: it is zombie_toast_spawner, bribe: it is mercenary}
        walk:
          steps: {up: up, right: right, down: down, left: left}
          avoid: it is boulder or (it is door and not it.open) or (it is enemy and it is not allied)
      adventurer:
        type: stats
        portrait: player
        title: "{player}"
        rows:
          health:
            text: "{rounded_health(player)} / {player.max_health} health"
            value: player.health
            of: player.max_health
            colour: "#a82c3a"
          attack: {icon: icon_attack, text: "Attack {player.attack}", explains: attack}
          invincible:
            when: player is invincible
            icon: invincibility_potion
            text: Invincible for {time_left(player, invincible)}
          invisible:
            when: player is invisible
            icon: invisibility_potion
            text: Invisible for {time_left(player, invisible)}
      bag:
        type: container
        title: Bag
        of: player.bag
        columns: 5
        caption: "{uses_left(it)}"
        use: {use: it is usable}
      crafts: {type: actions, when: has_a_part(), show: build}
      deeds: {type: actions, when: any(every(enemy) + every(zombie_toast_spawner)), show: [bribe, enthral, smash]}
      log: {type: log}

functions:
  has_a_part:
    description: Whether the player carries a part of anything that can be built.
    value: any(kinds(buildable) where any(it.recipe + it.other_recipe where any(held(it))))

  rounded_health:
    description: Health as a whole number. It is rounded up, so that nobody alive has 0.
    params: {fighter: thing}
    value: ceil(fighter.health)

  uses_left:
    description: The caption of an item that wears out.
    params: {item: thing}
    value: if item.durability > 0 then "{item.durability}" else ""
