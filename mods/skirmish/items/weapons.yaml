# Nobody picks a skill. What is worn adds the bonus of its first skill to the hero's attack, and never misses.
patch:
  skills.blow.during: {remove: true}
  skills.blow.from: anyone  # or tooltips would list every skill as its weapon's
  allies.hero.effects.bare_hands: modify attack when not any(self.weapon) to value + slap.bonus
  items.gear.effects.wield: modify attack of holder when first_skill(self) != none to value + first_skill(self).bonus
  items.gear.effects.hunt: |
    modify damage_dealt of holder when first_skill(self) != none and target is first_skill(self).prey
    to value + first_skill(self).prey_bonus - first_skill(self).bonus
  items.sword.description: The best of the plain weapons against most foes.
  # Their other skills are out of reach, so the first takes over what the stake and Anduril are for.
  skills.stab.stats: {prey: vampire, prey_bonus: 9}
  skills.swing.stats: {prey: boss, prey_bonus: 30}

functions:
  first_skill:
    description: The first skill of an item, or none.
    params: {item: thing}
    value: first(actions_of(item) where it is blow)

tooltips:
  skill_bonus:
    when: it is gear and first_skill(it) != none
    text: "Attack: {first_skill(it).bonus}"
  prey_bonus:
    when: it is gear and first_skill(it) != none and first_skill(it).prey != none
    text: "Attack when the main enemy is a {first_skill(it).prey}: {first_skill(it).prey_bonus}"
