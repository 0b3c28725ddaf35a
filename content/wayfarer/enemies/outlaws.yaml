enemies:
  shieldbearer:
    extends: monster
    description: Covers its friends. Stop it, or cut it down first.
    stats: {health: 26, attack: 8, order: 5, experience_reward: 3, gold_reward: 8}
    actions: [raise_shield, lash_out]

  witch:
    extends: monster
    description: Frail, but she undoes your work.
    stats: {health: 18, attack: 7, order: 3, healing: 14, experience_reward: 3, gold_reward: 6}
    actions: [brew, lash_out]

actions:
  raise_shield:
    extends: defending
    name: Covers
    description: Its friends take {percent(covered.damage_factor)} of each blow for two rounds, while it stands.
    do: apply covered to allies(actor) - actor for 3

  brew:
    extends: mending
    name: Heals
    description: Heals every enemy.
    do: for patient in allies(actor) do heal(patient, round(actor.healing * might_now()))

statuses:
  covered:
    extends: fleeting
    description: Takes {percent(self.damage_factor)} of each blow, while a shieldbearer stands.
    clock: round_ended
    stats: {damage_factor: 40%}
    effects:
      shelter: modify damage_taken at multiply to value * status.damage_factor
      drop: on death of anyone when victim is shieldbearer do remove covered from self
