patch:
  enemies.zombie:
    description: Slow. Its bite turns a soldier into another zombie.
    tags: [undead]
    stats: {health: 23, attack: 7, experience_reward: 4, gold_reward: 5, crit_chance: 0%}
    actions: [shamble, lash_out, infect]
    effects:
      infectious: modify crit_chance when acting(self) is infect to 100%

  enemies.vampire:
    description: Heals itself by what it drains from you. Guard, and it goes hungry. It takes more in firelight.
    tags: [undead]
    stats: {health: 52, attack: 9, crit_chance: 0%, damage_factor: 140%, experience_reward: 9, gold_reward: 12}
    actions: [lash_out, drain]
    effects:
      shun_fire: modify damage_taken at multiply when in_firelight(player) to value * self.damage_factor
      feed: on hit when acting(self) is drain do heal(self, amount)

enemies:
  skeleton:
    extends: monster
    description: Falls to a heap, and gets up once more while others stand. Kill it last, or burn it.
    tags: [undead]
    stats: {health: 28, attack: 8, order: 4, experience_reward: 4, gold_reward: 4}
    effects:
      collapse: |
        on death when self is not burning and self is not summoned and any(world.foe_side where it.health > 0) do
          call_in(bone_pile)
        end

  bone_pile:
    extends: monster
    name: Bone Pile
    description: It will be a skeleton again, unless it is scattered first.
    tags: [undead]
    stats: {health: 7, order: 1}
    actions: [rattle, reassemble]

  wraith:
    extends: monster
    description: Takes {percent(self.damage_factor)} of any blow but a skill that costs PP. Save some for it.
    tags: [undead]
    stats: {health: 34, attack: 10, order: 5, damage_factor: 40%, experience_reward: 9, gold_reward: 6}
    effects:
      ghostly: modify damage_taken at multiply when not is_skill_blow(attacker) to value * self.damage_factor

actions:
  shamble: {extends: idling, name: Shambles}
  infect:
    extends: assault
    description: Hits for {percent(self.force)} of its attack. A soldier that it hits becomes a zombie.
    stats: {force: 150%}
  drain: {extends: assault, name: Drains, description: Heals itself by the damage that it deals to you., stats: {force: 140%, is_aimed: true}}
  rattle: {extends: wind_up, name: Rattles}
  reassemble:
    extends: summoning
    name: Gets up
    description: Becomes a skeleton again.
    do: |
      call_in(skeleton)
      destroy(actor)

functions:
  is_skill_blow:
    description: Whether an attacker is using a skill that costs PP.
    params: {attacker: thing}
    value: acting(attacker) != none and acting(attacker).pp > 0
