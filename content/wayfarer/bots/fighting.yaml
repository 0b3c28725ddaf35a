# A move's worth is the health that it saves. Enemies are best killed in order of menace for each blow that they take,
# so a blow saved on one spares a round of that one and of all that come after it.
tuning:
  bot_pp_worth: {value: 7, description: "The health that a PP should save, on the first lap, while a hard fight lies ahead."}

functions:
  move_worth:
    description: The health that a skill saves, used on this target.
    params: {used: action, target: thing}
    value: |
      let struck = if used is sweeping then world.foe_side else [target]
      let damage = if used is harmless then 0 else used.accuracy * sum(struck giving blow_worth(it, skill_damage(player, used, it)))
      damage + role_worth(used, target)

  role_worth:
    description: What a skill saves beside its damage.
    params: {used: action, target: thing}
    value: |
      let dies = used is not harmless and skill_damage(player, used, target) >= target.health
      if used is interrupt then (if dies then 0 else threat_of(target))
      else if used is guard_skill then (1 - guarded.damage_factor) * (harm_coming() - (if dies then harm_of(target) else 0))
      else 0

  blow_worth:
    description: The health that so much damage to an enemy saves.
    params: {foe: thing, damage: number}
    value: |
      let saved = blows_for(foe.health) - blows_for(max(0, foe.health - damage))
      saved * menace_behind(foe) + (if damage >= foe.health then threat_of(foe) - menace(foe) / 2 else 0)

  blows_for:
    description: The rounds that so much health takes, between the exact figure and the whole one.
    params: {health: number}
    value: (health / side_force() + ceil(health / side_force())) / 2

  side_force:
    description: The damage of the hero's side in a round of plain blows.
    value: max(1, player.attack + plain_skill().bonus + sum(world.hero_side - player giving it.attack))

  menace_behind:
    description: The menace of an enemy and of all that should be killed after it.
    params: {foe: thing}
    value: sum(world.foe_side where urgency(it) <= urgency(foe) giving menace(it))

  urgency:
    description: An enemy's menace for each round that it takes to kill.
    params: {foe: thing}
    value: menace(foe) / blows_for(max(1, foe.health))

  menace:
    description: The harm that an enemy does in an average round.
    params: {foe: thing}
    value: max(1, foe.attack * sum(actions_of(foe) giving weight_of(it)) / count(actions_of(foe)) - player.defence / 2)

  weight_of:
    description: The harm of a move, as a share of its user's attack.
    params: {used: action}
    value: if used is assault then used.force else if used is wind_up or used is idling then 0 else 150%

  threat_of:
    description: The harm of an enemy's next move.
    params: {foe: thing}
    value: |
      if foe is staggered then 0
      else if next_move(foe) is assault then harm_of(foe) else foe.attack * weight_of(next_move(foe))

  pp_worth:
    description: What a use of a skill would save if it were kept.
    params: {used: action}
    value: |
      let later = hard_fights_ahead() + (if any(world.foe_side where it is boss and blows_for(it.health) > 4) then 1 else 0)
      if used.pp == 0 then 0 else tuning.bot_pp_worth * might_now() * min(2, 1.5 * later / pp_left(used)) + 0.1

  hard_fights_ahead:
    description: The fights of this lap that will open the screen. A boss counts as three.
    value: sum(fight_tiles() - player.cell giving (if it == boss_tile() then 3 else if count(foes_at(it)) > 2 then 1 else 0))

  must_drink:
    description: Whether the next round could kill, and a flask would help.
    value: player.health <= 1.3 * harm_coming() + 3 and player.health < player.max_health * (1 - tuning.flask_share / 2)

  should_drink_now:
    description: Whether the fight on the next tile calls for a flask first.
    value: |
      let next = along(player, 1)
      player.health <= player.max_health * (1 - tuning.flask_share) and choosing(walk) and any(foes_at(next))
      and (next == boss_tile() or player.health < 1.2 * toll_at(next))
