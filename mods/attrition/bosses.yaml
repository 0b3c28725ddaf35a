patch:
  enemies.boss.effects.come_once: on created do world.bosses_met += self.kind

  enemies.doggie:
    description: >-
      A boss. Each hit on the hero has a {percent(self.stun_chance)} chance to stun for {self.stun_turns} rounds.
    stats: {health: 150, attack: 25, gold_reward: 100, experience_reward: 2000, stun_chance: 20%, stun_turns: 10}
    effects:
      stun: on hit when target == player and chance(self.stun_chance) do apply stunned to target for self.stun_turns
  procedures.end_of_lap.steps.doggie: |
    if world.lap >= tuning.doggie_lap and doggie not in world.bosses_met then summon(doggie)

  # A stun that each new hit renewed would hardly ever end.
  statuses.stunned: {description: Cannot attack., stacking: keep}

  enemies.elan_muske.stats.experience_reward: 4000
  statuses.levelling.effects.hold_back_elan: |
    modify ready_for_elan when self.experience < tuning.elan_needs_experience or elan_muske in world.bosses_met to false

  enemies.elan_muske.effects.plan_return: {remove: true}
  tuning: {remove: [doggie_every, elan_returns_after, elan_needs_level]}

tuning:
  doggie_lap: 20
  elan_needs_experience: 10000

stats:
  bosses_met: {description: Every boss that has come so far., type: list of kind, stored: true}
