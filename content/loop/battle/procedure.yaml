procedures:
  battle:
    description: From the first blow to the loot.
    steps:
      muster_allies: |
        join_allies(player)
        for fighter in towers_in_range() + player.party do join_allies(fighter)
      muster_foes: for fighter in foes_in_reach() do join_foes(fighter)
      begin: |
        say "Battle with: {world.foe_side}."
        emit battle_started()
      rounds: {repeat: tuning.round_limit, while: any(world.foe_side), call: battle_round}
      stalemate: if any(world.foe_side) then call_off_battle()
      finish: emit battle_ended()
      loot: if any(world.slain) then pay_loot()
      clear: |
        world.hero_side = []
        world.slain = []
        world.skills_used = []
        world.round = 0
        world.arrivals = 0

  battle_round:
    description: Everyone who is in the battle as the round begins takes a turn.
    steps:
      count: world.round += 1
      turns:
        each: fighter in turn_order()
        while: any(world.foe_side)
        when: fighter in fighters()
        call: take_turn(fighter)
      finish: if any(world.foe_side) then emit round_ended()

  take_turn:
    description: The hero picks a skill. Everyone else attacks.
    params: {fighter: thing}
    steps:
      hero: {when: fighter == player, emit: turn(fighter), choose: battle}
      others:
        when: fighter != player
        emit: turn(fighter)
        do: if any(targets(fighter)) then emit attack(fighter, target_of(fighter))

tuning:
  round_limit: {value: 500, description: A battle is called off after this many rounds.}

events:
  battle_started: {description: Both sides have gathered.}
  battle_ended: {description: "The battle is over, and the loot not yet paid."}
  battle_called_off: {description: A battle has reached the limit on rounds.}
  round_ended:
    description: >-
      Everyone has had a turn, and the battle goes on. Every thing hears this, in the battle or not, so ask
      `self in fighters()`. An enemy leaves a battle alive by `world.foe_side -= self`.
  turn:
    description: A fighter's turn begins. Replacing it costs the fighter the turn.
    params: {fighter: thing}

functions:
  aggressors:
    description: The enemies near enough to start a battle.
    value: every(enemy) where distance(it, player) <= it.battle_radius

  foes_in_reach:
    description: The enemies that would take part in a battle here.
    value: every(enemy) where distance(it, player) <= max(it.battle_radius, it.support_radius)

  call_off_battle:
    description: Ends a battle that nobody can win.
    do: |
      say "The battle drags on until the enemies slink away."
      emit battle_called_off()
      for foe in world.foe_side do destroy(foe)
      for fighter in world.hero_side where it is tranced do dismiss_tranced(fighter)
      world.slain = []

stats:
  round: {description: The round of the battle; 0 outside one., stored: true}
