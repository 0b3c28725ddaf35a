patch:
  items.rare.stats.rare_chance: 0%
  enemies.slug.stats: {trophy: tree_stump, trophy_chance: 1%}
  enemies.zombie.stats: {trophy: anduril, trophy_chance: 3%}
  enemies.vampire.stats: {trophy: the_one_ring, trophy_chance: 8%}
  enemies.doggie.stats: {trophy: anduril, trophy_chance: 30%}
  enemies.elan_muske.stats: {trophy: the_one_ring, trophy_chance: 50%}
  allies.hero.effects.take_trophy: |
    on looted do
      let claim = loot_claim_on(defeated)
      let prize = if claim == none then defeated.trophy else claim.claimed_trophy
      if prize not in world.rares then stop
      if chance(if claim == none then defeated.trophy_chance else claim.claimed_trophy_chance) then find_rare(prize)
    end
  things.loot_claim.effects.note_trophy: |
    on loot_claimed do
      self.claimed_trophy = victim.trophy
      self.claimed_trophy_chance = victim.trophy_chance
    end

  buildings.trap.description: >-
    Goes on the path. Deals {self.damage} to the first enemy that steps on it. Its kills pay gold and experience only.
  buildings.trap.stats.damage: 12  # enough for a slug
  # Traps on one tile spring together, and the later ones must not kill the same enemy again.
  buildings.trap.effects.pay_once: instead of wounded of anyone when source == self and victim.health <= 0 do stop
  buildings.trap.effects.bounty: |
    on wounded of anyone when source == self and victim.health <= 0 do
      let gold = roll(victim.gold_reward)
      say "{victim} leaves {gold} gold."
      emit earned(player, gold, victim.experience_reward)
    end

stats:
  trophy: {description: "The rare item that it may drop, on a map that lists it.", type: kind}
  trophy_chance: {description: Its chance to drop that rare item., type: chance}
  claimed_trophy: {description: The trophy of a fallen enemy., type: kind, stored: true}
  claimed_trophy_chance: {description: The trophy_chance of a fallen enemy., type: chance, stored: true}

tooltips:
  trophy:
    when: it.trophy in world.rares
    text: "Rare drop: {it.trophy} {percent(it.trophy_chance)}"
