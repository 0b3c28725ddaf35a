patch:
  window.timer.seconds: 0.3
  window.cast: [knight, captain, mystic, boar, witch, skeleton, doggie, elan_muske]
  window.autopilot.safe: {remove: true}
  window.caption: lap {world.lap + 1}, {player}, level {player.level}
  keys.leave_shop: {set: {name: Walk on from the castle, press: Space, action: walk_on}}
  cues.new_gear: {remove: true}
  cues.trade.when: chosen is trading
  cues.lap: {remove: [name, pause]}
  cues.battle: {remove: true}
  cues.level: {remove: [text, banner]}

keys:
  fill_flask: {name: Fill a flask, press: F, action: fill_flask}
  buy_card: {name: Draft again, press: D, action: buy_card}
  buy_coin: {name: Buy a DoggieCoin, press: B, action: buy_coin}
  sell_coin: {name: Sell a DoggieCoin, press: S, action: sell_coin}
  go_home: {name: Go home, press: G, action: go_home}

cues:
  clash: {event: battle_started, when: world.fight_is_easy, at: player, hold: 1}
  combination: {event: combined, at: building, banner: "{building}", text: A combination!, colour: "#f4c04a"}
  boss: {event: boss_arrived, at: arrival, banner: "{arrival}", text: "{arrival.boast}", entrance: true, colour: "#e2574c"}
  phase: {event: phase_began, at: changed, banner: "{changed}", text: "{changed.boast}", colour: "#e2574c"}
  plot: {event: plot_struck, at: scheme, banner: "{scheme}", text: Elan's plot strikes., colour: "#cf8fdc"}
  foiled: {event: plot_foiled, at: scheme, banner: "{scheme}", text: Foiled!, colour: "#93c25a"}
  achievement: {event: achieved, at: deed, banner: "{deed}", text: An achievement!, colour: "#f4c04a", sound: ":resources:sounds/secret4.wav"}
  ruin: {event: razed, at: ruin, motion: flash, text: Gone!, colour: "#e0822e", sound: ":resources:sounds/explosion2.wav"}
  mastery: {event: mastered, at: art, banner: "{art}", text: Mastered!, colour: "#5fa8d8", sound: ":resources:sounds/upgrade5.wav"}
