enemies:
  boss:
    abstract: true
    extends: monster
    looks:
      large: {size: 2}
    effects:
      tally: on death do world.bosses_slain += self.kind

  doggie:
    extends: boss
    description: A boss. Each hit has a {percent(self.stun_chance)} chance to stun your whole side.
    stats:
      health: 230
      attack: 46
      order: 1
      battle_radius: 2
      support_radius: 2
      move_chance: 10%
      experience_reward: 50
      gold_reward: 50..100
      drops: doggie_drops
      stun_chance: 10%
      stun_turns: 1
    effects:
      stun: on hit when chance(self.stun_chance) do apply stunned to foes(self) for self.stun_turns

  elan_muske:
    extends: boss
    name: Elan Muske
    description: A boss. On {percent(self.heal_chance)} of his turns he heals himself or an ally by {self.healing}.
    stats:
      health: 300
      attack: 54
      order: 1
      battle_radius: 2
      support_radius: 2
      move_chance: 80%
      experience_reward: 100
      gold_reward: 150..250
      drops: elan_drops
      heal_chance: 20%
      healing: 10
    effects:
      heal: |
        instead of attack when any(hurt(allies(self))) and chance(self.heal_chance) do
          let patient = if self.health < self.max_health then self else most_hurt(allies(self))
          say "{self} heals {patient}."
          heal(patient, self.healing)
        end
      hype_coin: on created do world.coin_price += roll(tuning.coin_hype)
      crash_coin: on death do world.coin_price = floor(world.coin_price * tuning.coin_crash)
      plan_return: on death do world.elan_due = world.lap + tuning.elan_returns_after

statuses:
  stunned:
    description: Loses its next turn.
    clock: turn
    stacking: longest
    effects:
      lose_turn: instead of turn do say "{self} is stunned."
      wear_off: on battle_ended do remove stunned from self

tuning:
  doggie_every: {value: 20, description: Doggie comes on the laps that are a multiple of this.}
  elan_returns_after: {value: 15, description: The laps from Elan Muske's defeat to his return.}

values:
  ready_for_elan:
    description: Whether the hero is worth Elan Muske's time. Levels hold him back until the hero is strong enough.
    params: {challenger: thing}
    type: flag
    base: true

events:
  boss_summoned:
    description: A boss has come onto the path.
    params: {arrival: thing}
    do: say "{arrival.kind} has come!"

functions:
  summon:
    description: Brings a boss onto the path, away from the hero.
    params: {kind: kind}
    do: for arrival in spawn_on(kind, 1, far_tiles()) do emit boss_summoned(arrival)

  elan_is_due:
    description: Whether Elan Muske comes this lap. The first lap that he may is things.realm.stats.elan_due.
    value: world.lap >= world.elan_due and ready_for_elan(player) and not any(every(elan_muske))

stats:
  stun_chance: {description: Its chance to stun with a hit., type: chance}
  stun_turns: {description: How many turns its stun costs., min: 0}
  heal_chance: {description: Its chance to heal instead of attacking., type: chance}
  elan_due: {description: The first lap on which Elan Muske may come., stored: true}
  bosses_slain: {description: Every boss killed so far., type: list of kind, stored: true}
