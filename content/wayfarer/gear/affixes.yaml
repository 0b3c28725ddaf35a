# An affix is a status on a piece of gear, so its effects are `of holder`. Its potency is rolled when the piece drops.
statuses:
  keen:
    extends: affix
    description: +{self.potency}% damage to an unhurt enemy.
    stats: {potency: 25, potency_roll: 25..45}
    effects:
      edge: modify edge of holder when target.health == target.max_health to value + status.potency / 100

  leeching:
    extends: affix
    description: Each enemy that you kill heals you by {self.potency}.
    stats: {potency: 2, potency_roll: 2..4}
    effects:
      drain: on death of anyone when killer == holder do heal(holder, status.potency)

  thorny:
    extends: affix
    description: An enemy that hits you takes {self.potency}% of its own attack.
    stats: {potency: 30, potency_roll: 30..60}
    effects:
      prick: |
        on wounded of holder when source in world.foe_side do
          emit wounded(source, holder, ceil(source.attack * status.potency / 100))
        end

  gilded:
    extends: affix
    description: Fights pay {self.potency}% more gold.
    stats: {potency: 15, potency_roll: 15..30}
    effects:
      profit: modify gold_won of holder at multiply to value * (1 + status.potency / 100)

  smouldering:
    extends: affix
    description: Your blows set enemies burning, for {self.potency}% of your attack a turn.
    stats: {potency: 12, potency_roll: 12..22}
    effects:
      kindle: on hit of holder do set_alight(target, holder.attack * status.potency / 100)

  stalwart:
    extends: affix
    description: In the first round of a fight you take {self.potency}% less.
    stats: {potency: 30, potency_roll: 30..50}
    effects:
      brace: modify damage_taken of holder at multiply when world.round == 1 to value * (1 - status.potency / 100)

  tireless:
    extends: affix
    description: "{self.potency}% chance that a skill costs no PP."
    stats: {potency: 15, potency_roll: 15..30}
    effects:
      spare: on acted of holder when chosen.pp > 0 and chance(status.potency / 100) do regain_pp([chosen])

  commanding:
    extends: affix
    description: Your soldiers and towers deal {self.potency}% more.
    stats: {potency: 20, potency_roll: 20..40}
    effects:
      inspire: |
        modify damage_dealt of anyone at multiply when attacker != holder and attacker in world.hero_side
        to value * (1 + status.potency / 100)

  dreaming:
    extends: affix
    description: "{self.potency}% chance to trance with each blow."
    stats: {potency: 5, potency_roll: 5..10}
    effects:
      lull: on hit of holder when can_trance(target) and chance(status.potency / 100) do trance(target)

  cleaving:
    extends: affix
    description: A blow that kills carries on into the next enemy, for {self.potency}%.
    stats: {potency: 40, potency_roll: 40..70}
    effects:
      carry_on: |
        on hit of holder when target.health <= 0 do
          for next in take(world.foe_side where it.health > 0, 1) do emit wounded(next, holder, ceil(amount * status.potency / 100))
        end

  hunting:
    extends: affix
    description: +{self.potency}% damage to bosses and elites.
    stats: {potency: 15, potency_roll: 15..30}
    effects:
      big_game: modify edge of holder when target is boss or target is elite to value + status.potency / 100

  cursed:
    extends: affix
    description: You deal {self.potency}% more, and take {self.potency}% more.
    stats: {potency: 25, potency_roll: 25..40}
    effects:
      gift: modify edge of holder to value + status.potency / 100
      price: modify damage_taken of holder at multiply to value * (1 + status.potency / 100)

  warding:
    extends: affix
    description: Heavy blows and sweeps deal {self.potency}% less to you.
    stats: {potency: 15, potency_roll: 15..30}
    effects:
      ward: modify damage_taken of holder at multiply when is_heavy(move_of(attacker)) to value * (1 - status.potency / 100)

  brewing:
    extends: affix
    description: "{self.potency}% chance that a hard fight fills a flask."
    stats: {potency: 20, potency_roll: 20..35}
    effects:
      distil: on fight_won of holder when not world.fight_is_easy and chance(status.potency / 100) do gain_flask()
