enemies:
  monster:
    abstract: true
    layer: 4
    containers:
      bag: {accepts: item, active: true}
    effects:
      climb_out: on entered do self.waded = 0

  roamer: {abstract: true, extends: monster}

  wanderer:
    abstract: true
    extends: roamer
    effects:
      wander: on roam do if feared() then flee(self) else step(self, pick(open_ways(self)))

events:
  roam:
    description: It is the turn of an enemy that extends `roamer`. Its own effects move it.
    params: {mover: thing}

functions:
  flee:
    description: Takes the step that leads furthest from the player, if any leads away.
    params: {runner: thing}
    do: |
      let ways = open_ways(runner) where distance(step_end(runner, it), player) > distance(runner, player)
      step(runner, first(ways by -distance(step_end(runner, it), player)))
