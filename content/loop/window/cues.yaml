cues:
  swing: {event: hit, at: attacker, motion: lunge}
  wound:
    event: wounded
    at: victim
    motion: flash
    text: -{amount}
    colour: "#e2574c"
    sound: :resources:sounds/hit3.wav
  miss: {event: skill_missed, at: user, motion: lunge, text: Miss, colour: "#aeb0c2"}
  heal: {event: healed, at: patient, text: "+{amount}", colour: "#93c25a", sound: ":resources:sounds/upgrade1.wav"}
  gold:
    event: earned
    when: gold > 0
    at: earner
    text: +{gold} gold
    colour: "#f4c04a"
    sound: :resources:sounds/coin1.wav
  level:
    event: levelled_up
    at: climber
    motion: hop
    banner: Level {climber.level + 1}
    text: Level up!
    colour: "#5fa8d8"
    sound: :resources:sounds/upgrade4.wav
  boss_entrance:
    event: boss_summoned
    at: arrival
    banner: "{arrival}"
    text: A boss is on the road.
    entrance: true
    colour: "#e2574c"
    sound: :resources:sounds/explosion1.wav
  rare_find:
    event: rare_found
    at: item
    banner: "{item}"
    text: A rare find!
    colour: "#cf8fdc"
    sound: :resources:sounds/secret2.wav
  build: {event: built, at: building, motion: hop, sound: ":resources:sounds/rockHit2.wav"}
  trade: {event: acted, when: chosen is trade, sound: ":resources:sounds/coin5.wav"}
  lap: {event: lap_ended, name: Pause after each lap, pause: offer, autosave: true}
  battle: {event: battle_started, name: Pause when a battle starts, pause: offer}
  new_gear:
    event: created
    name: Pause on new gear
    when: thing is gear and any(world.slain)
    pause: offer
  low_health:
    event: wounded
    name: Pause on low health
    when: victim == player and player.health - amount < player.max_health * tuning.low_health
    pause: offer
