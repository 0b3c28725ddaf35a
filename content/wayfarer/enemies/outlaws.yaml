enemies:
  shieldbearer:
    extends: monster
    description: Covers its friends. Stop it, or cut it down first.
    stats: {health: 36, attack: 8, order: 5, experience_reward: 3, gold_reward: 9}
    actions: [raise_shield, lash_out]

  witch:
    extends: monster
    description: Frail, but she undoes your work.
    stats: {health: 25, attack: 7, order: 3, healing: 14, experience_reward: 3, gold_reward: 6}
    actions: [brew, lash_out]

  thief:
    extends: monster
    description: Picks your pocket twice and runs. Catch him, and he pays it back twice over.
    stats: {health: 36, attack: 6, order: 3, gold: 0, experience_reward: 2, gold_reward: 8, keeps_time: true}
    actions: [pick_pocket, pick_pocket_again, run_off]
    effects:
      restitution: on death do emit earned(player, 2 * self.gold, 0)

  archer:
    extends: monster
    description: Picks you out for the others, and shoots past your soldiers.
    stats: {health: 18, attack: 7, order: 5, experience_reward: 3, gold_reward: 4}
    actions: [take_aim, loose_arrow]

  drummer:
    extends: monster
    description: Never strikes, but the others hit harder with every beat. The longer he lives, the worse it gets.
    stats: {health: 28, attack: 4, order: 1, experience_reward: 4, gold_reward: 8}
    actions: [beat_drum]

actions:
  pick_pocket:
    extends: assault
    name: Steals
    description: Hits, and takes as much gold as his attack.
    stats: {is_aimed: true}
    do: |
      strike(actor, player, actor.attack)
      let taken = min(player.gold, actor.attack)
      player.gold -= taken
      actor.gold += taken

  pick_pocket_again: {extends: pick_pocket}
  run_off: {extends: fleeing, name: Flees, description: Leaves with what he stole., do: leave_battle(actor)}
  take_aim: {extends: hexing, name: Aims, description: You take more from every blow for a round., do: apply doomed to player for 2}
  loose_arrow: {extends: assault, name: Shoots, description: Shoots past your soldiers., stats: {force: 130%, is_aimed: true}}
  beat_drum: {extends: boosting, name: Drums, description: The others gain attack., do: apply frenzied to allies(actor) - actor}

  raise_shield:
    extends: defending
    name: Covers
    description: Its friends take {percent(covered.damage_factor)} of each blow for two rounds, while it stands.
    do: apply covered to allies(actor) - actor for 3

  brew:
    extends: mending
    name: Heals
    description: Heals every enemy.
    do: for patient in allies(actor) do heal(patient, mended_by(actor))

statuses:
  covered:
    extends: fleeting
    description: Takes {percent(self.damage_factor)} of each blow, while a shieldbearer stands.
    clock: round_ended
    stats: {damage_factor: 40%}
    effects:
      shelter: modify damage_taken at multiply when any((allies(self) - self) where it is shieldbearer) to value * status.damage_factor
      drop: on death of anyone when not any((allies(self) - self - victim) where it is shieldbearer) do remove covered from self

  doomed:
    extends: fleeting
    description: Takes {percent(self.damage_factor - 1)} more from every blow.
    clock: turn
    stats: {damage_factor: 140%}
    effects:
      exposed: modify damage_taken at multiply to value * status.damage_factor
