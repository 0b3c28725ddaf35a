patch:
  screens.battle: {remove: true}
  window.autopilot: {remove: true}

  screens.road.panels:
    progress:
      rows:
        gold: {tooltip: "Spare gear is your main income, whether you sell it or a full bag discards it."}
    hero:
      rows:
        experience:
          of: cost_of_level(player.level + 1)
          tooltip: A level adds no strength, but a discarded card gives more experience at a higher one.
        battle:
          icon: icon_time
          text: "{battle_news()}"
          tooltip: A battle waits for supporters to walk in, and then runs a round a tick.
    equipment: {bar: durability}
    bag:
      bar: durability
      drag: {set_out: board}
  screens.shop.panels.wares.bar: durability

tooltips:
  enemy_level:
    when: it is enemy and it.level > 1
    text: Level {it.level}, so {power(tuning.damage_per_enemy_level, it.level - 1)} times the damage.

cues:
  block: {event: blocked, at: bearer, text: Blocked, colour: "#aeb0c2"}
  break: {event: broke, at: owner, text: "Gear broke!", colour: "#e2574c", sound: ":resources:sounds/rockHit2.wav"}

functions:
  battle_news:
    description: What the hero is doing, in words.
    value: |
      if in_battle() then "Round {world.round + 1}. Foes left: {count(world.foe_side)}"
      else if any(every(closing_in)) then "Enemies are closing in"
      else "No battle at present"
