# An enemy goes round its `actions` in order, and shows the next. A tactic extends one of these roles, which picks its icon.
actions:
  tactic:
    abstract: true
    from: owner

  assault:
    abstract: true
    extends: tactic
    description: Hits for {percent(self.force)} of its attack.
    stats: {force: 100%}
    do: strike(actor, aim_of(actor, action), actor.attack * action.force)

  sweep:
    abstract: true
    extends: assault
    description: Hits your whole side for {percent(self.force)} of its attack.
    do: for target in targets(actor) do strike(actor, target, actor.attack * action.force)

  wind_up: {abstract: true, extends: tactic, description: Gets ready for its next move.}
  idling: {abstract: true, extends: tactic, description: Does nothing.}
  defending: {abstract: true, extends: tactic}
  mending: {abstract: true, extends: tactic}
  boosting: {abstract: true, extends: tactic}
  hexing: {abstract: true, extends: tactic}
  summoning: {abstract: true, extends: tactic}
  fleeing: {abstract: true, extends: tactic}

  # It goes through the event `attack`, so an enemy from a mod of The Loop keeps its special move.
  lash_out:
    extends: assault
    name: Attack
    description: A plain blow.
    do: emit attack(actor, target_of(actor))

  # A kind has each action once, so a move that comes twice needs a second id.
  lash_out_again: {extends: lash_out}

patch:
  enemies.monster.actions: [lash_out]

values:
  mended_by:
    description: The health that an enemy's healing move gives.
    params: {foe: thing}
    base: if foe is boss then foe.healing else round(foe.healing * might_now())

  is_readable:
    description: Whether an enemy shows its next move.
    params: {foe: thing}
    type: flag
    base: true

tuning:
  most_foes: {value: 6, description: The size at which a side can summon no more.}

functions:
  next_move:
    description: What an enemy will do on its turn.
    params: {foe: thing}
    value: |
      let moves = actions_of(foe)
      nth(moves, foe.beat mod count(moves) + 1)

  move_of:
    description: The move that an attacker is making, or else the one that it shows. None for the hero's side.
    params: {attacker: thing}
    value: if attacker is not enemy then none else if acting(attacker) is tactic then acting(attacker) else next_move(attacker)

  is_heavy:
    description: Whether a move is a sweep, or a blow of at least twice its user's attack.
    params: {used: action}
    value: used is sweep or (used is assault and used.force >= 2)

  shows:
    description: Whether an enemy in a battle is about to make a move of this role.
    params: {foe: thing, role: tag}
    value: foe in world.foe_side and foe is not staggered and next_move(foe) is role

  act_out:
    description: An enemy makes the move that it showed, unless the start of its turn staggered it. Anyone else attacks.
    params: {fighter: thing}
    do: |
      if fighter is staggered then
        lose_move(fighter)
      else if fighter is enemy then
        let shown = next_move(fighter)
        fighter.beat += 1
        perform(fighter, intent_of(shown))
      else
        emit attack(fighter, target_of(fighter))
      end

  aim_of:
    description: Whom a move will strike. Soldiers take the blows first, unless it is aimed at the hero.
    params: {foe: thing, used: action}
    value: if used.is_aimed then player else target_of(foe)

  harm_of:
    description: The damage that an enemy's next move will deal to the one that it strikes.
    params: {foe: thing}
    value: |
      let used = next_move(foe)
      if used is not assault or foe is staggered or foe is stunned then 0
      else damage_of(foe, if used is sweep then player else aim_of(foe, used), foe.attack * used.force)

  harm_coming:
    description: The damage that all the enemies' next moves will deal.
    value: sum(world.foe_side giving harm_of(it))

  call_in:
    description: Brings a new enemy into the battle, if there is room. It pays nothing.
    params: {kind: kind}
    do: |
      if not any(world.foe_side) or count(world.foe_side) >= tuning.most_foes then stop
      let newcomer = create(kind)
      apply summoned to newcomer
      join_foes(newcomer)

  leave_battle:
    description: An enemy runs off, and pays nothing.
    params: {foe: thing}
    do: |
      say "{foe} runs off."
      destroy(foe)

statuses:
  summoned:
    effects:
      no_gold: modify gold_reward to 0
      no_experience: modify experience_reward to 0

stats:
  beat: {description: How many moves it has made or lost., stored: true}
  keeps_time: {description: It always starts with its first move., type: flag}
  force: {description: The share of its user's attack that a move hits for., min: 0}
  is_aimed: {description: "The move goes for the hero, past any soldiers.", type: flag}
