cues:
  swing: {event: hit, at: attacker, motion: lunge}
  shot: {event: hit, when: held(attacker) is blaster, sound: ":resources:sounds/laser2.wav"}
  wound: {event: wounded, at: victim, motion: flash, text: "-{amount}", colour: "#e2574c"}
  pain: {event: wounded, when: victim.cell == player.cell, sound: ":resources:sounds/hit3.wav"}
  miss: {event: missed, at: attacker, motion: lunge, text: Miss, colour: "#aeb0c2"}
  heal: {event: healed, at: patient, text: "+{amount}", colour: "#93c25a"}
  lesson:
    event: taught
    at: pupil
    motion: hop
    text: Trained!
    colour: "#5fa8d8"
    sound: :resources:sounds/upgrade4.wav
  trick: {event: swayed, at: dupe, sprite: icon_force, sound: ":resources:sounds/secret2.wav"}
  speech: {event: spoke, at: speaker, motion: hop}
  backup: {event: reinforced, at: recruit, motion: hop, text: Backup!, colour: "#f4c04a"}
  flight: {event: landed, at: pilot, motion: hop, sound: ":resources:sounds/phaseJump1.wav"}
  pick_up: {event: acted, when: chooser == player and chosen is pick_up, sound: ":resources:sounds/coin1.wav"}
