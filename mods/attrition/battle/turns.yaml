# There is no skill menu: the hero attacks like everyone else.
patch:
  skills.blow.during: {remove: true}
  procedures.take_turn:
    description: A fighter attacks.
    steps:
      hero: {remove: true}
      others:
        when: {remove: true}
        do: if any(targets(fighter)) then emit attack(fighter, aim(fighter))

  enemies.monster.effects.draw_blows: modify target_rank to self.health

  # No shipped weapon has skills here, but another mod's may.
  allies.hero.actions: []
  allies.hero.effects.use_best_skill: |
    instead of attack when any(ready_skills()) do
      let used = first(ready_skills() by -it.accuracy * skill_worth(it, target))
      use_skill(self, used, if used is sweeping then targets(self) else [target])
    end

functions:
  aim:
    description: Whom a fighter attacks. The hero's side breaks ties at random.
    params: {fighter: thing}
    value: |
      let usual = target_of(fighter)
      if fighter is enemy then usual else pick(targets(fighter) where target_rank(it) == target_rank(usual))

  ready_skills:
    description: The damaging skills that the hero could use now.
    value: actions_of(player) where it is blow and it is not harmless and (it.pp == 0 or pp_left(it) > 0)
