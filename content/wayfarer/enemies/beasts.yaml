patch:
  enemies.slug:
    description: Crawls onto the road unasked, and pays next to nothing. Its slime weakens your next blow.
    stats: {attack: 4, gold_reward: 2}
    effects:
      slime: on hit when target == player do apply slimed to target for 2

enemies:
  boar:
    extends: monster
    description: Paws the ground, then charges. Stop it, or guard.
    stats: {health: 45, attack: 8, order: 4, experience_reward: 6, gold_reward: 8}
    actions: [paw_the_ground, charge]

  wolf:
    extends: monster
    description: +{percent(self.boost)} attack for each other wolf. Thin the pack.
    stats: {health: 20, attack: 5, order: 5, boost: 30%, experience_reward: 3, gold_reward: 4}
    effects:
      pack: |
        modify attack at multiply when self in world.foe_side
        to round(value * (1 + self.boost * count((world.foe_side - self) where it is wolf)))

  hedgehog:
    extends: monster
    description: Every other turn it bristles. Hit it then, and it pricks you and barely feels it.
    stats: {health: 17, attack: 5, order: 2, damage_factor: 25%, experience_reward: 1, gold_reward: 2}
    actions: [bristle, lash_out]
    effects:
      curl: modify damage_taken at multiply when shows(self, bristle) to value * self.damage_factor
      warn: modify is_safe_to_strike when shows(self, bristle) to false
      prick: |
        on hit of anyone when attacker == player and target == self and shows(self, bristle) do
          say "{player} is pricked for {self.attack}."
          emit wounded(player, self, self.attack)
        end

  spider:
    extends: monster
    description: Its web costs you your skills for a turn, so spend them before it spins.
    stats: {health: 34, attack: 8, order: 5, experience_reward: 5, gold_reward: 6}
    actions: [spin_web, lash_out, lash_out_again]

actions:
  paw_the_ground: {extends: wind_up, name: Paws}
  charge: {extends: assault, stats: {force: 300%}}
  bristle: {extends: defending, name: Bristles, sprite: curled, description: "Until then, blows glance off it and hurt you."}
  spin_web:
    extends: hexing
    name: Spins
    description: On your next turn you can use no PP.
    do: apply webbed to player for 2

statuses:
  slimed:
    extends: fleeting
    description: Deals {percent(self.cut)} less this turn.
    clock: turn
    stats: {cut: 20%}
    effects:
      slip: modify edge to value - status.cut

  webbed:
    extends: fleeting
    description: Can use no PP this turn.
    clock: turn
    effects:
      tangle: modify can_use_pp to false
