things:
  captain_trait: {abstract: true, extends: trait, stats: {only_for: captain}}

  drillmaster:
    extends: captain_trait
    description: A soldier gains {self.attack_bonus} attack for each hard fight that it survives.
    stats: {school: craft, attack_bonus: 2}
    effects:
      drill: on fight_won of holder when not world.fight_is_easy do for survivor in holder.party do survivor.tally += 1
      seasoned: modify attack of anyone when subject is soldier to value + self.attack_bonus * subject.tally

  full_company:
    extends: captain_trait
    name: Full Company
    description: Your side takes {percent(self.cut)} less for each soldier in it.
    stats: {school: grit, cut: 7%}
    effects:
      shield_wall: |
        modify damage_taken of anyone at multiply when target in world.hero_side
        to value * (1 - self.cut * count(holder.party))

  martyrs:
    extends: captain_trait
    description: A soldier that falls strikes its killer for {percent(self.boost)} of its health.
    stats: {school: fury, boost: 70%}
    effects:
      last_blow: |
        on death of anyone when victim is soldier and killer in world.foe_side do
          emit wounded(killer, victim, ceil(victim.max_health * self.boost))
        end

  field_medic:
    extends: captain_trait
    name: Field Medic
    description: Guarding heals your whole side by {percent(self.boost)}.
    stats: {school: grit, boost: 20%}
    effects:
      patch_up: |
        on acted of holder when chosen is guard_skill do
          for patient in holder.party + holder do heal(patient, ceil(patient.max_health * self.boost))
        end

  bounty_hunter:
    extends: captain_trait
    name: Bounty Hunter
    description: The toughest enemy starts marked, and so takes more. A marked one pays {self.fee} gold as it falls, and the mark jumps on.
    stats: {school: fury, fee: 4}
    effects:
      post: on battle_started do apply marked to take(world.foe_side by -it.health, 1) for tuning.mark_rounds
      collect: |
        on death of anyone when victim is marked do
          emit earned(holder, self.fee, 0)
          apply marked to take(world.foe_side where it.health > 0 by it.health, 1) for tuning.mark_rounds
        end

  press_gang:
    extends: captain_trait
    name: Press Gang
    description: After a fight of two or more lairs, a soldier joins you.
    stats: {school: craft}
    effects:
      recruit: on fight_won of holder when lair_count >= 2 do enlist(soldier)
