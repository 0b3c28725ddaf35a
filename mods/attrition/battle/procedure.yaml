# A battle waits for a tick before each round, and meanwhile the player can build.
patch:
  procedures.battle.steps:
    insert:
      alarm: call_supporters()
      approach: {repeat: count(path()), while: any(marchers()), call: approach}
    before: muster_allies
  procedures.battle.steps.muster_foes: muster()

  procedures.battle_round.steps:
    insert:
      wait: {choose: battle}
      bystanders: move_bystanders()
      latecomers: muster()
    before: count
  procedures.battle_round.steps.finish: |
    for foe in world.foe_side where it.cell == none do set_on_the_path(foe)
    if any(world.foe_side) then emit round_ended()

  actions.tick: {description: "Lets the hero take one step, or fight one round.", during: [walk, battle]}
  actions.place.during: [walk, battle]
  actions.quaff.requires.no_battle: {that: not in_battle(), reason: There is no time to drink in a battle.}

  # A bystander that a trap kills during a battle leaves no loot.
  things.realm.effects.count_slain: |
    on death of anyone when victim is enemy and victim.seniority > 0 do world.slain += victim.kind

procedures:
  approach:
    description: The hero stands for a tick while supporters walk in.
    steps:
      wait: {choose: walk}
      bystanders: move_bystanders()

statuses:
  engaged:
    name: In battle
    description: It stands its ground.
    sprite: icon_attack
    effects:
      stand: instead of wander do stop
      disengage: on battle_ended do remove engaged from self

functions:
  muster:
    description: Brings in the enemies and towers that reach the hero and are not fighting yet.
    do: |
      for fighter in towers_in_range() - world.hero_side do join_allies(fighter)
      for foe in aggressors() where it is not engaged do
        remove closing_in from foe
        apply engaged to foe
        join_foes(foe)
      end

  set_on_the_path:
    description: Gives the nearest free tile to an enemy that arose in the battle, such as a bitten soldier.
    params: {foe: thing}
    do: |
      apply engaged to foe
      let tile = first(path() where it != player.cell and not has_enemy(it) by distance(it, player))
      if tile != none then move(foe, tile)
