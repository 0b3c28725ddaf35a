# PP is for a whole lap. A skill's tags give it a role: the events below are what the role does.
patch:
  skills.blow:
    extends: fighting
    requires:
      pp: {reason: It has no PP left. PP comes back at the castle.}
    summary: "{skill_damage(actor, action, target)} damage{skill_odds(action)}"
  functions.skill_odds:
    description: A skill's accuracy and PP where they matter, for the end of its button.
    value: |
      let aim = if used.accuracy < 100% then ", {percent(used.accuracy)}" else ""
      if used.pp == 0 then aim else "{aim}, PP {pp_left(used)}/{used.pp}"
  stats.pp.description: Its uses in one lap; 0 for no limit.
  stats.accuracy.shown: false
  allies.hero.actions: []

skills:
  fighting: {abstract: true}

  interrupt:
    abstract: true
    extends: blow
    description: Hits, and the target loses the move that it shows.
    summary: "Stops its move, {skill_damage(actor, action, target)} damage{skill_odds(action)}"
    do: |
      use_skill(actor, action, [target])
      apply staggered to target

  wide_blow:
    abstract: true
    extends: blow
    description: Hits every enemy.
    tags: [sweeping]
    summary: "{skill_damage(actor, action, target)} to all{skill_odds(action)}"
    do: use_skill(actor, action, targets(actor))

  guard_skill:
    abstract: true
    extends: blow
    description: Hits, and your side takes {percent(guarded.damage_factor)} of each blow until your next turn.
    summary: "Blocks {percent(1 - guarded.damage_factor)}, {skill_damage(actor, action, target)} damage{skill_odds(action)}"
    do: |
      use_skill(actor, action, [target])
      apply guarded to actor for 1

functions:
  regain_pp:
    description: Gives back one use of each of these skills.
    params: {refreshed: list of action}
    do: |
      for used in distinct(refreshed) do
        let spent = world.skills_used where it == used
        world.skills_used = (world.skills_used where it != used) + take(spent, count(spent) - 1)
      end
