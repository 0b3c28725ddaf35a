game:
  player: luke
  world: galaxy
  main: tick
  map: tatooine

things:
  galaxy:
    description: What belongs to the whole game. Scripts call it `world`.

procedures:
  tick:
    description: Everyone on the player's board takes one action. Blows land first, and moves come last.
    steps:
      choose: {choose: turn}
      plan: for other in locals() where it != player and it.plan == none do emit turn(other)
      # One step for all blows: deaths settle after it, so the dying still hit back.
      blows: carry_out(planners() where it.plan is blow)
      judge_blows: judge()
      deeds: carry_out(planners() where it.plan is not movement)
      moves: carry_out(planners() where it.plan is not follow)
      followers: carry_out(planners())
      judge: judge()

events:
  turn:
    description: Someone decides what to do. Of their `instead of turn` effects, the first that applies sets the plan.
    params: {planner: thing}

actions:
  wait:
    description: Lets a turn pass.
    during: turn

stats:
  plan: {description: What it will do in this tick., type: intent, stored: true}

functions:
  locals:
    description: Everyone on the player's board who can act. The other boards stand still.
    value: every(being) where it.cell.board == player.cell.board and it.health > 0

  planners:
    description: Everyone who has yet to act in this tick.
    value: every(being) where it.plan != none

  carry_out:
    description: Each does what they planned, if it is still allowed.
    params: {doers: list of thing}
    do: |
      for doer in doers do
        let intent = doer.plan
        doer.plan = none
        perform(doer, intent)
      end
