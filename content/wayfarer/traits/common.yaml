things:
  second_wind:
    extends: trait
    name: Second Wind
    description: Winning a fight of two or more lairs gives each skill one PP back.
    stats: {school: grit}
    effects:
      breathe: on fight_won of holder when lair_count >= 2 do regain_pp(world.skills_used)

  momentum:
    extends: trait
    description: The first time that you kill in a fight, you act again.
    stats: {school: fury}
    effects:
      press_on: on death of anyone when killer == holder and count(world.slain) == 1 do world.goes += 1

  deep_draught:
    extends: trait
    name: Deep Draught
    description: Drinking a flask does not cost your turn, and it heals {percent(self.boost)} more.
    stats: {school: grit, boost: 20%}
    effects:
      gulp: on acted of holder when chosen is use_potion do world.goes += 1
      dregs: modify flask_healing of holder at multiply to value * (1 + self.boost)

  outnumbered:
    extends: trait
    description: +{percent(self.boost)} damage for each enemy beyond the first.
    stats: {school: fury, boost: 12%}
    effects:
      defy: modify edge of holder to value + self.boost * max(0, count(world.foe_side) - 1)

  ambusher:
    extends: trait
    description: Your blows in the first round deal {percent(self.boost)} more.
    stats: {school: fury, boost: 60%}
    effects:
      pounce: modify edge of holder when world.round == 1 to value + self.boost

  versatile:
    extends: trait
    description: +{percent(self.boost)} damage with any skill but the one that you used last.
    stats: {school: craft, boost: 30%}
    effects:
      vary: modify blow_power of holder at multiply when world.last_skill != none and used != world.last_skill to value * (1 + self.boost)

  firewalker:
    extends: trait
    description: In a campfire's light, your blows set enemies burning for {percent(self.boost)} of your attack a turn.
    stats: {school: fury, boost: 60%}
    effects:
      kindle: on hit of holder when in_firelight(holder) do set_alight(target, holder.attack * self.boost)

  diamond_hands:
    extends: trait
    name: Diamond Hands
    description: You get {self.uses} DoggieCoin. +{percent(self.boost)} damage for each that you hold.
    stats: {school: craft, boost: 6%, uses: 2}
    effects:
      airdrop: on stowed when container == player.traits do player.coins += self.uses
      hold: modify edge of holder to value + self.boost * holder.coins

  bloodthirst:
    extends: trait
    description: Each enemy that you kill heals {percent(self.boost)} of your health.
    stats: {school: grit, boost: 6%}
    effects:
      drink: on death of anyone when killer == holder do heal(holder, ceil(holder.max_health * self.boost))

  scavenger:
    extends: trait
    description: Gear drops {self.grade} grade higher, and scraps for twice as much.
    stats: {school: grit, grade: 1}
    effects:
      eye: modify grade_found of holder to value + self.grade
      haggle: modify scrap_price of anyone at multiply to 2 * value

  saboteur:
    extends: trait
    description: Bribes cost half. Each plot that you foil adds {self.attack_bonus} to your attack for good.
    stats: {school: craft, attack_bonus: 1, cut: 50%}
    effects:
      haggle: modify bribe at multiply to round(value * (1 - self.cut))
      note: on plot_foiled of anyone do self.tally += 1
      pride: modify attack of holder to value + self.attack_bonus * self.tally

  architect:
    extends: trait
    description: You choose from one more card or trait. +{percent(self.boost)} damage for each combination that stands.
    stats: {school: craft, boost: 10%}
    effects:
      plans: modify options_a_choice to value + 1
      pride: modify edge of holder to value + self.boost * count(every(combination))

stats:
  tally: {description: What a trait has counted so far., stored: true}
