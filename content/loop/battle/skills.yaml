# What every skill shares. The tables themselves are beside their weapons, in items/weapons.yaml.
skills:
  blow:
    abstract: true
    during: battle
    from: owner
    description: Attack +{self.bonus}
    stats: {accuracy: 100%}
    params: {target: targets(actor)}
    requires:
      pp: {that: action.pp == 0 or pp_left(action) > 0, reason: It has no PP left in this battle.}
    label: "{action}"
    summary: "{skill_damage(actor, action, target)} damage, {skill_odds(action)}"
    do: use_skill(actor, action, [target])

  bare_handed:
    abstract: true
    extends: blow
    when: not any(actor.weapon)
    sprite: fist

  slap: {extends: bare_handed, stats: {bonus: 1}}
  punch: {extends: bare_handed, stats: {bonus: 3, accuracy: 70%}}

events:
  skill_landed:
    description: A skill takes effect on one target.
    params: {user: thing, used: action, target: thing}
    do: if used is not harmless then strike(user, target, skill_power(user, used, target))

  skill_missed:
    description: A skill failed its accuracy roll.
    params: {user: thing, used: action}
    do: say "{user}'s {used} misses."

functions:
  use_skill:
    description: Spends the skill's PP, and rolls its accuracy once for all the targets.
    params: {user: thing, used: action, struck: list of thing}
    do: |
      world.skills_used += used
      if chance(used.accuracy) then
        for target in struck do emit skill_landed(user, used, target)
      else
        emit skill_missed(user, used)
      end

  pp_left:
    description: How many more times a skill with PP can be used in this battle.
    params: {used: action}
    value: used.pp - count(world.skills_used where it == used)

  skill_power:
    description: The user's attack plus the skill's bonus against this target.
    params: {user: thing, used: action, target: thing}
    value: user.attack + (if target is used.prey then used.prey_bonus else used.bonus)

  skill_damage:
    description: What the skill would cost this target.
    params: {user: thing, used: action, target: thing}
    value: damage_of(user, target, skill_power(user, used, target))

  skill_odds:
    description: A skill's accuracy and PP, for its button.
    params: {used: action}
    value: |
      if used.pp == 0 then percent(used.accuracy)
      else "{percent(used.accuracy)}, PP {pp_left(used)}/{used.pp}"

stats:
  bonus: {description: Added to the user's attack.}
  accuracy: {description: Its chance to land., type: chance, shown: true}
  pp: {name: PP, description: Its uses in one battle; 0 for no limit., min: 0, shown: true}
  prey: {description: What it is made for., type: tag}
  prey_bonus: {description: Its bonus against its prey.}
  skills_used: {description: Every use of a skill in this battle., type: list of action, stored: true}
