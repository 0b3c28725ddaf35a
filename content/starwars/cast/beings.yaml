# The whole cast shares one section, because `extends` stays within a section.
things:
  being:
    abstract: true
    layer: 2
    stats: {health: 100, team: neutral}
    containers:
      hand: {capacity: 1, accepts: item}
    effects:
      equip: on created when self.gear != none do put(create(self.gear), self.hand)
      follow: instead of turn when self.leader != none do self.plan = follow()
      let_go: on acted when chosen is not control do self.thrall = none

  person:
    abstract: true
    extends: being
    stats: {force: absent}
    actions: [talk, control, attack]
    effects:
      die: |
        on death do
          say "{self} is dead."
          for load in self.hand do move(load, self)
        end
