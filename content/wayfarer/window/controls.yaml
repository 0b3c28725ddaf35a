patch:
  window.timer.seconds: 0.3
  window.autopilot.safe: {remove: true}
  window.caption: lap {world.lap + 1}, {player}, level {player.level}
  keys.leave_shop: {set: {name: Walk on from the castle, press: Space, action: walk_on}}
  cues.new_gear: {remove: true}
  cues.trade.when: chosen is trading
  cues.lap: {remove: [name, pause]}
  cues.battle: {remove: true}
  cues.level: {remove: [text]}

cues:
  clash: {event: battle_started, when: world.fight_is_easy, at: player, hold: 1}
  combination: {event: combined, at: building, banner: "{building}", text: A combination!, colour: "#f4c04a"}
  boss: {event: boss_arrived, at: arrival, banner: "{arrival}", entrance: true, colour: "#e2574c"}
  phase: {event: phase_began, at: changed, banner: "{changed}", colour: "#e2574c"}
  plot: {event: plot_struck, at: scheme, banner: "{scheme}", text: Elan's plot strikes., colour: "#cf8fdc"}
