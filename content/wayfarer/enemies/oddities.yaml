enemies:
  ooze:
    extends: monster
    description: Splits in two when it dies, unless it is burning. Keep a sweep for the halves.
    stats: {health: 31, attack: 6, order: 2, experience_reward: 5, gold_reward: 6}
    effects:
      lingers: modify stays_down when self is not burning to false
      split: on death when self is not burning do for half in 1..2 do call_in(droplet)

  droplet:
    extends: monster
    description: Half an ooze.
    stats: {health: 8, attack: 4, order: 2}

  puffball:
    extends: monster
    description: Swells twice, and bursts over both sides. Pop it early, or guard and let it help.
    stats: {health: 36, attack: 7, order: 1, experience_reward: 4, gold_reward: 5, keeps_time: true}
    actions: [swell, swell_again, burst]

  golem:
    extends: monster
    description: Small blows barely scratch it. Stop or mark it once, and it cracks.
    stats: {health: 42, attack: 10, defence: 5, order: 1, experience_reward: 5, gold_reward: 10}
    actions: [grind, lash_out, quake]
    effects:
      stone: modify defence at multiply to if self is cracked then 0 else round(value * self.might)
      crack: on status_applied when applied == staggered or applied == marked do apply cracked to self

  mimic:
    extends: monster
    description: It never shows its move, and one in three is a great bite. It leaves gear with {self.extra_affixes} affixes.
    stats: {health: 48, attack: 8, order: 4, extra_affixes: 2, experience_reward: 4, gold_reward: 10}
    actions: [play_dead, lash_out, chomp]
    effects:
      poker_face: modify is_readable to false
      treasure: on death do find_gear(self.extra_affixes)

actions:
  swell: {extends: wind_up, name: Swells}
  swell_again: {extends: swell}
  burst:
    extends: sweep
    name: Bursts
    description: Hits everyone on both sides for {percent(self.force)} of its attack, and dies.
    stats: {force: 300%}
    do: |
      for target in (fighters() - actor) where it is not building do strike(actor, target, actor.attack * action.force)
      kill(actor)
  grind: {extends: idling, name: Grinds}
  quake: {extends: sweep, stats: {force: 140%}}
  play_dead: {extends: idling, name: Plays dead}
  chomp: {extends: assault, stats: {force: 280%}}

statuses:
  cracked: {description: It has lost its defence., sprite: icon_defence}
