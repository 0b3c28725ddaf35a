# A tranced enemy keeps its own health and attack. If the rest fall before it wakes, it falls with them.
patch:
  tuning.trance_rounds: 2
  functions.can_trance.value: |
    target in world.foe_side and target is not boss and target is not wary and target.health > 0
    and count(world.foe_side where it.health > 0) > 1
  skills.trance:
    description: It fights for you for {tuning.trance_rounds} more rounds, and takes the blows. Never the last enemy, or a boss.
    sprite: tranced
    stats: {accuracy: 100%, pp: 2}
    summary: "{trance_note(target)}"
    do: |
      use_skill(actor, action, [target])
      trance(target)
  allies.tranced_soldier:
    looks:
      host: {when: self.host != none, name: "Tranced {self.host.kind}"}
    effects:
      own_attack: modify attack at floor when self.host != none to self.host.attack
      own_health: modify max_health at floor when self.host != none to self.host.max_health
      arrive: on status_applied when applied == tranced do self.health = self.host.health
      share_wounds: on wounded when self.health > 0 do self.host.health = self.health

functions:
  trance_note:
    description: What Trance would do to an enemy, or why it cannot.
    params: {foe: thing}
    value: |
      if can_trance(foe) then "It fights for you"
      else if foe is boss then "Not on a boss"
      else if foe is wary then "It is too wary"
      else "Not on the last enemy"
