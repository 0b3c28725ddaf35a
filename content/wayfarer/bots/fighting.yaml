# A move's worth is the health that it saves. Enemies are best killed in order of menace for each blow that they take,
# so a blow saved on one spares a round of that one and of all that come after it.
tuning:
  bot_pp_worth: {value: 5, description: "The health that a PP should save, on the first lap, while a hard fight lies ahead."}

functions:
  move_worth:
    description: The health that a skill saves, used on this target.
    params: {used: action, target: thing}
    value: |
      if used is trance then trance_worth(target)
      else sum(struck_by(used, target) giving hit_worth(used, it)) + harm_spared(used, target) * dread()

  struck_by:
    description: The enemies that a skill hits.
    params: {used: action, target: thing}
    value: if used is sweeping then world.foe_side else [target]

  hit_worth:
    description: What a skill's damage to one enemy saves, with what a mark will add.
    params: {used: action, foe: thing}
    value: |
      let damage = if used is harmless then 0 else used.accuracy * skill_damage(player, used, foe)
      let extra = if used is marking_skill and foe is not marked then mark_damage(foe.health - damage) else 0
      let rises = if used.pp == 0 and not stays_down(foe) and damage >= foe.health then menace(foe) else 0
      let pricks = if shows(foe, bristle) then foe.attack else 0
      (blows_for(foe.health) - blows_for(max(0, foe.health - damage)) + extra / side_force()) * menace_behind(foe) - rises - pricks

  mark_damage:
    description: The damage that a mark will add on an enemy with so much health left.
    params: {health: number}
    value: (1 - 1 / marked.damage_factor) * max(0, min(health, (tuning.mark_rounds - 0.5) * marked.damage_factor * side_force()))

  harm_spared:
    description: The harm of this round that a skill prevents, by killing, stopping or guarding.
    params: {used: action, target: thing}
    value: |
      let killed = struck_by(used, target) where used is not harmless and skill_damage(player, used, it) >= it.health
      let stopped = if used is interrupting then (struck_by(used, target) - killed) where it is not wary else []
      let guarded_off = if used is guard_skill then (1 - guarded.damage_factor) * sum(world.foe_side - killed giving blow_of(it)) else 0
      sum(killed giving threat_of(it) - menace(it) / 2) + sum(stopped giving threat_of(it)) + guarded_off * guard_bonus()

  guard_bonus:
    description: What traits make a guard worth.
    value: 1 + count(player.traits where it is bulwark or it is riposte or it is field_medic) / 2

  trance_worth:
    description: The enemy stops striking, strikes for the hero, takes blows, and falls with the rest if they are quick to.
    params: {foe: thing}
    value: |
      let others = world.foe_side - foe
      let rounds = min(1 + tuning.trance_rounds, 1 + sum(others giving it.health) / (side_force() + foe.attack))
      let help = rounds * foe.attack / side_force() * sum(others giving menace(it)) / 2
      let finish = if rounds <= tuning.trance_rounds then blows_for(foe.health) * menace(foe) else 0
      threat_of(foe) + (rounds - 1) * menace(foe) + help + min(foe.health, rounds * sum(others giving menace(it))) + finish

  dread:
    description: Health counts for more when this round could kill.
    value: if harm_to_hero() >= player.health then 5 else 1

  blows_for:
    description: The rounds that so much health takes, between the exact figure and the whole one.
    params: {health: number}
    value: |
      let rounds = health / side_force()
      (rounds + ceil(rounds)) / 2

  side_force:
    description: The damage of the hero's side in a round of plain blows.
    value: max(1, player.attack + plain_skill().bonus + sum(world.hero_side - player giving it.attack))

  menace_behind:
    description: The menace of an enemy and of all that should be killed after it.
    params: {foe: thing}
    value: |
      let own = urgency(foe)
      sum(world.foe_side where urgency(it) <= own giving menace(it))

  urgency:
    description: An enemy's menace for each round that it takes to kill. One that gets up again is best left for last.
    params: {foe: thing}
    value: menace(foe) / blows_for(max(1, foe.health)) / (if foe is skeleton and foe is not summoned then 2 else 1)

  menace:
    description: The harm that an enemy does in an average round.
    params: {foe: thing}
    value: |
      let attack = if foe is bone_pile then skeleton.attack * foe.might / 3 else foe.attack
      max(1, attack * pace_of(foe.kind) - player.defence / 2)

  threat_of:
    description: The harm of an enemy's next move, as far as it can be seen.
    params: {foe: thing}
    value: |
      if foe is staggered then 0
      else if not is_readable(foe) then menace(foe)
      else if next_move(foe) is assault then blow_of(foe) * move_weight(next_move(foe)) else foe.attack * move_weight(next_move(foe))

  blow_of:
    description: The damage of an enemy's next move to the whole side, as far as it can be seen.
    params: {foe: thing}
    value: |
      if not is_readable(foe) then menace(foe)
      else harm_of(foe) * (if next_move(foe) is sweep then 1 + count(player.party) / 2 else 1)

  harm_to_hero:
    description: The damage of this round that will get past the soldiers.
    value: |
      let direct = sum(world.foe_side where next_move(it) is sweep or next_move(it).is_aimed giving harm_of(it))
      direct + max(0, harm_coming() - direct - sum((world.hero_side - player) where it is ally giving it.health))

  pp_worth:
    description: What a use of a skill would save if it were kept.
    params: {used: action}
    value: |
      let long_boss = any(world.foe_side where it is boss and it.health > 5 * side_force())
      let later = hard_fights_ahead() + (if long_boss and (used is interrupting or used is guard_skill) then 4 else 0)
      if used.pp == 0 then 0 else tuning.bot_pp_worth * might_now() * min(4, 1.5 * later / pp_left(used)) + 0.1

  hard_fights_ahead:
    description: The fights of this lap that will open the screen. A boss counts as three.
    value: sum(fight_tiles() - player.cell giving (if it == boss_tile() then 3 else if count(foes_at(it)) > 1 then 1 else 0))

  must_drink:
    description: Whether to drink, because this round would kill, or because it is a quiet one and the next might.
    value: |
      let is_quiet = harm_to_hero() < flask_healing(player) / 2
      let is_long = sum(world.foe_side giving it.health) > 2 * side_force()
      player.health <= harm_to_hero() + (if is_quiet and is_long then 2 * next_danger() else 0)
      and player.health < player.max_health - flask_healing(player) / 2 and best_saving() < flask_healing(player)

  next_danger:
    description: What the bot fears of the round after this one.
    value: sum(world.foe_side giving menace(it)) * (if any(player.party) then 50% else 100%)

  best_saving:
    description: The most harm that a skill could prevent in this round.
    value: |
      let ready = actions_of(player) where it is blow and (it.pp == 0 or (pp_left(it) > 0 and can_use_pp(player)))
      greatest(ready giving most_spared_by(it))

  most_spared_by:
    description: The harm that a skill prevents, on its best target.
    params: {used: action}
    value: greatest(world.foe_side giving harm_spared(used, it))

  should_drink_now:
    description: Whether the fight on the next tile calls for a flask first.
    value: |
      let next = along(player, 1)
      player.health <= player.max_health - flask_healing(player) and choosing(walk) and any(foes_at(next))
      and (next == boss_tile() or player.health < 1.2 * toll_at(next))
