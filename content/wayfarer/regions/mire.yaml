maps:
  mire_ring:
    extends: wayfarer_ring
    name: The Sexton's Mire
    description: The fallen rise again, unless a skill or fire kills them.
    art: {ground: fen_ground, path: fen_path, scenery: fen_scenery, backdrop: mire_backdrop}
    stats: {region: mire_country}

things:
  mire_country:
    extends: region
    name: Restless Dead
    sprite: region_mire
    description: A lair's enemy rises once with {percent(self.cut)} health, unless a skill with PP or fire kills it.
    stats: {guardian: sexton, local_lair: bone_yard, last_lap: 9, first_might: 70%, growth: 30%, rest_share: 70%, cut: 35%}
    effects:
      warn: modify stays_down of anyone when would_rise(foe) to false
      last_rites: on skill_landed of anyone when used.pp > 0 and target.health <= 0 do target.is_at_rest = true
      rise: |
        instead of death of anyone when would_rise(victim) and victim in world.foe_side and killer != none do
          say "{victim} rises again!"
          apply risen to victim
          victim.health = ceil(victim.max_health * self.cut)
        end

enemies:
  sexton:
    extends: boss
    name: The Sexton
    description: Digs up skeletons, and rings a bell that you should not hear unguarded.
    tags: [undead]
    stats:
      health: 1900
      attack: 50
      order: 3
      next_phase: risen_sexton
      phase_below: 40%
      boast: '"Room for one more."'
    actions: [dig_up, lash_out, haul_rope, knell]

  risen_sexton:
    extends: sexton
    name: The Late Sexton
    description: Takes {percent(self.damage_factor)} of any blow but a skill that costs PP.
    stats:
      next_phase: {remove: true}
      damage_factor: 60%
      boast: He gets up. Everyone here does.
    actions: [drain, haul_rope, knell]
    effects:
      ghostly: modify damage_taken at multiply when not is_skill_blow(attacker) to value * self.damage_factor
      feed: on hit when acting(self) is drain do heal(self, amount)

actions:
  dig_up: {extends: summoning, name: Digs, description: A skeleton joins the fight., do: call_in(skeleton)}
  haul_rope: {extends: wind_up, name: Hauls the rope}
  knell: {extends: sweep, stats: {force: 220%}}

statuses:
  risen: {description: "It has risen once, and will not again."}

functions:
  would_rise:
    description: Whether the mire would raise an enemy that fell now.
    params: {foe: thing}
    value: foe.home != none and foe is not risen and foe is not burning and not foe.is_at_rest

stats:
  is_at_rest: {description: "A skill killed it, so it does not rise.", type: flag, stored: true}
