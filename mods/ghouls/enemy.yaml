enemies:
  ghoul:
    extends: monster
    description: Its bite may poison ({percent(self.poison_chance)}).
    stats:
      health: 30
      attack: 7
      order: 4
      battle_radius: 2
      support_radius: 3
      move_chance: 60%
      experience_reward: 4
      gold_reward: 10..14
      drops: zombie_drops
      poison_chance: 40%
      poison_turns: 3
    effects:
      bite: on hit when chance(self.poison_chance) do apply poisoned to target for self.poison_turns

statuses:
  poisoned:
    description: Loses {self.damage} health each turn, through any armour.
    clock: turn
    stats: {damage: 2}
    effects:
      ache: |
        on turn do
          say "Poison costs {self} {status.damage} health."
          emit wounded(self, none, status.damage)
        end
      recover: on battle_ended do remove poisoned from self

stats:
  poison_chance: {description: Its chance to poison with a bite., type: chance}
  poison_turns: {description: How many of the victim's turns its poison lasts., min: 0}
