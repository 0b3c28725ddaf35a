# Elan's own. They come with his plots, and on his home ground.
enemies:
  enforcer:
    extends: monster
    description: Cannot be stopped or tranced. Guard against his truncheon, or be quick.
    stats: {health: 42, attack: 7, order: 4, experience_reward: 3, gold_reward: 6}
    statuses: [wary]
    actions: [lash_out, truncheon]

  drone:
    extends: monster
    description: Builds a copy of itself every third turn. Do not leave it for last.
    stats: {health: 14, attack: 4, order: 5, experience_reward: 1, gold_reward: 2}
    actions: [lash_out, lash_out_again, replicate]

actions:
  truncheon: {extends: assault, stats: {force: 200%}}
  replicate: {extends: summoning, name: Copies, description: Another drone joins the fight., do: call_in(drone)}
