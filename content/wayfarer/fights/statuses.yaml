statuses:
  fleeting:
    abstract: true
    effects:
      wear_off: on battle_ended do remove status from self

  guarded:
    extends: fleeting
    description: Its side takes {percent(self.damage_factor)} of each blow.
    clock: turn
    stats: {damage_factor: 30%}
    effects:
      block: modify damage_taken of anyone at multiply when target in allies(self) to value * status.damage_factor

  staggered:
    extends: fleeting
    description: Loses the move that it shows.
    effects:
      reel: |
        instead of turn do
          if self is burning then scorch(self)
          lose_move(self)
        end

  marked:
    extends: fleeting
    description: Takes {percent(self.damage_factor - 1)} more damage, and your soldiers and towers go for it.
    clock: round_ended
    stats: {damage_factor: 150%}
    effects:
      exposed: modify damage_taken at multiply to value * status.damage_factor
      hunted: modify target_rank to -1

  burning:
    extends: fleeting
    description: Loses {self.damage} health at the start of its turn. What dies burning stays dead.
    clock: turn
    stats: {damage: 3}
    effects:
      scorch: on turn do scorch(self)
    at_end: if self.health <= 0 then apply burning to self

  frenzied:
    extends: fleeting
    description: +{percent(self.boost)} attack, each time.
    stacking: separate
    stats: {boost: 20%}
    effects:
      rage: modify attack at multiply to round(value * (1 + status.boost))

  wary:
    description: Cannot be stopped in mid-move, or tranced.

  elite:
    description: It has {percent(self.damage_factor - 1)} more health and attack, and pays twice as much.
    stats: {damage_factor: 140%}
    effects:
      health: modify max_health at multiply to ceil(value * status.damage_factor)
      attack: modify attack at multiply to round(value * status.damage_factor)
      gold: modify gold_reward to 2 * least(value)..2 * greatest(value)
      experience: modify experience_reward at multiply to 2 * value
      fill: on status_applied when applied == status do self.health = self.max_health

tuning:
  burn_turns: {value: 2, description: The turns that a burn lasts.}

functions:
  lose_move:
    description: A staggered enemy passes on to its next move.
    params: {foe: thing}
    do: |
      say "{foe} reels, and loses its move."
      foe.beat += 1
      remove staggered from foe

  scorch:
    description: A burning enemy takes its damage for the turn.
    params: {foe: thing}
    do: |
      say "{foe} burns for {as_applied(foe, burning.damage)}."
      emit wounded(foe, player, as_applied(foe, burning.damage))

  set_alight:
    description: Makes an enemy burn for so much a turn.
    params: {foe: thing, heat: number}
    do: apply burning to foe for tuning.burn_turns with damage = max(ceil(heat), if foe is burning then as_applied(foe, burning.damage) else 0)
