cues:
  push: {event: pushed, sound: ":resources:sounds/rockHit2.wav"}
  collect:
    event: collected
    at: finder
    text: "{item}"
    colour: "#f4c04a"
    sound: :resources:sounds/coin1.wav
  unlock: {event: unlocked, at: lock, motion: flash, sound: ":resources:sounds/secret2.wav"}
  drink: {event: used, when: item is not bomb, at: user, motion: hop, sound: ":resources:sounds/upgrade1.wav"}
  blast: {event: exploded, at: charge, sprite: explosion, sound: ":resources:sounds/explosion2.wav"}
  fight: {event: met, at: player, motion: flash, sound: ":resources:sounds/hit3.wav"}
  smash: {event: smashed, at: target, sprite: explosion, sound: ":resources:sounds/hit2.wav"}
  build:
    event: built
    at: builder
    motion: hop
    text: "{item}"
    colour: "#5fa8d8"
    sound: :resources:sounds/upgrade4.wav
  ally:
    event: won_over
    at: recruit
    motion: hop
    text: Ally
    colour: "#93c25a"
    sound: :resources:sounds/coin5.wav
