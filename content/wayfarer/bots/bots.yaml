patch:
  bots.autopilot.rules:
    set:
      fight: {action: blow, when: target == target_of(actor), score: "skill_damage(actor, action, target)"}
  bots.sensible.rules:
    set:
      go_on: {action: [tick, walk_on]}
  bots.novice.rules: {set: {}}
  bots.hoarder: {remove: true}
