patch:
  enemies.zombie:
    description: Slow. Its bite turns a soldier into another zombie.
    stats: {health: 20, attack: 9, experience_reward: 2, gold_reward: 4, crit_chance: 0%}
    actions: [shamble, lash_out, infect]
    effects:
      infectious: modify crit_chance when acting(self) is infect to 100%

actions:
  shamble: {extends: idling, name: Shambles}
  infect:
    extends: assault
    description: Hits for {percent(self.force)} of its attack. A soldier that it hits becomes a zombie.
    stats: {force: 150%}
