# The game behind the snapshots of JSON output. It fills every list that a command prints.
# Its ids appear there as keys, so it may only gain entries.
game: {player: runner, world: realm, main: day, map: lane}
maps:
  lane: {legend: {R: runner, w: wolf}, rows: R.w}
stats:
  health: {description: At 0 it dies., maximum: max_health, vital: true, min: 0}
  coins: {description: Earned by work., stored: true}
  day: {description: The days that have passed., stored: true}
tuning: {danger: 50%, bite: 5, days: 3}
things:
  realm: {stats: {day: 0}}
  runner:
    stats: {health: 10, coins: 0}
    containers: {worn: {capacity: 1, active: true}, sack: {capacity: 9}}
enemies:
  wolf: {stats: {health: 5}}
  cub: {extends: wolf}
items:
  berry: {loot: {finds: 60%}}
  cloak: {}
statuses:
  tired: {}
  rested: {}
loot:
  finds: {roll: each}
  treasure: {roll: each}
events:
  bitten:
    description: A bite lands.
    params: {victim: thing, biter: thing, amount: number}
    do: |
      victim.health -= amount
      blame(victim, biter)
procedures:
  day:
    steps:
      choose: {choose: turn}
      dress: if not any(player.worn) then put(create(cloak), player.worn)
      count: world.day += 1
      search: for find in draw(finds) do put(create(find), player.sack)
      risk: if chance(tuning.danger) then emit bitten(player, first(every(wolf)), tuning.bite)
      finish: if world.day >= tuning.days then win()
actions:
  work:
    during: turn
    do: |
      actor.coins += 2
      apply tired to actor for 9
  rest: {during: turn}
bots:
  sensible: {rules: {work: {action: work}}}
modes:
  usual: {}
  calm: {patch: {tuning.danger: 10%}}
metrics:
  day: {type: clock, value: world.day}
  health: {type: gauge, value: player.health, better: higher}
  wounds: {type: sum, event: bitten, value: amount, by: biter, using: player.worn, better: lower}
  income: {type: gains, stat: coins}
balance:
  winnable: {description: Some games are won., bot: sensible, min: 1%, max: 100%, runs: 20}
