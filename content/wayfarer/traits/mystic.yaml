things:
  mystic_trait: {abstract: true, extends: trait, stats: {only_for: mystic}}

  thrall_keeper:
    extends: mystic_trait
    name: Thrall Keeper
    description: An enemy that is still tranced when the fight ends follows you as a soldier.
    stats: {school: craft}
    effects:
      keep: on battle_ended do for sleeper in world.hero_side where it is tranced do enlist(soldier)

  nightmare:
    extends: mystic_trait
    description: A tranced enemy strikes all of its old friends at once, for {percent(self.boost)} more.
    stats: {school: fury, boost: 100%}
    effects:
      rampage: |
        instead of attack of anyone when attacker is tranced do
          for old_friend in world.foe_side do strike(attacker, old_friend, attacker.attack * (1 + self.boost))
        end

  ley_walker:
    extends: mystic_trait
    name: Ley Walker
    description: You take {percent(self.cut)} less for each building near the fight, down to half.
    stats: {school: grit, cut: 5%}
    effects:
      shelter: modify damage_taken of holder at multiply to value * max(50%, 1 - self.cut * count(buildings_near(holder)))

  stonecaller:
    extends: mystic_trait
    description: As a fight begins, each building near it throws a stone for {percent(self.boost)} of your attack.
    stats: {school: fury, boost: 70%}
    effects:
      hail: |
        on battle_started do
          if any(buildings_near(holder)) then say "Your buildings throw stones."
          for thrower in buildings_near(holder) do emit wounded(pick(world.foe_side), holder, ceil(holder.attack * self.boost))
        end

  echo:
    extends: mystic_trait
    description: The skill that you open a fight with costs no PP.
    stats: {school: craft}
    effects:
      rebound: on acted of holder when chosen.pp > 0 and world.last_skill == none do regain_pp([chosen])

  mason:
    extends: mystic_trait
    description: +{self.health_bonus} health for each building of yours, and building one heals you by {self.healing}.
    stats: {school: grit, health_bonus: 3, healing: 10}
    effects:
      sturdy: modify max_health of holder to value + self.health_bonus * count(own_buildings())
      content: on built of anyone do heal(holder, self.healing)
