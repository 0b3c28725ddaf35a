# In the order of play. Each map but `classic` is in the file of its name, with its twist.
chapters:
  orchard:
    name: 1. The Orchard Road
    map: orchard
    sprite: village
    story: >-
      One morning the road out of the orchard led back into it, and so did every other. Someone has bent the world
      into rings. You have your aunt's sword, the plans for a tower, and nowhere to go but round.
    ending: The ring snaps, and the road runs on downhill. In the mud lies a coin with a dog's face on it.
    score: {value: player.gold, unit: gold}

  fen:
    name: 2. The Drowned Parish
    map: fen
    sprite: belfry
    story: >-
      The next ring has cut through a churchyard, and its tenants are up and walking. The bell still tolls for each
      one that you lay to rest, and the sound does you good. The pits will not wait until you are ready.
    ending: The bell falls silent. The sexton saw a man in a fine coat buy up the roads, and ride for the pass.
    score: &fewest_laps {value: world.lap, unit: laps, best: least}

  frostmere:
    name: 3. Frostmere Pass
    map: frostmere
    sprite: ice_spire
    story: >-
      No merchant climbs this high, so you will live on what you find. Every lap the wind heaps new drifts on the
      road, and the cold in them cuts through any armour. Only a campfire clears them. Last until the thaw.
    ending: Water runs under the ice. Below lies the king's highway, and across it a toll gate.
    score: {value: player.experience, unit: experience}

  classic:
    name: 4. The Long Road
    map: classic
    sprite: castle
    story: >-
      The sign on the gate reads: "This ring belongs to Elan Muske. Passage on his terms only. Beware of the dog."
      It will be a long walk. Sell what you do not wear, and be ready by the twentieth lap.
    ending: The gate checks the terms, twice, and swings open. Paw prints lead away south, into the sand.
    score: *fewest_laps

  dunes:
    name: 5. The Barking Dunes
    map: dunes
    sprite: kennel
    story: >-
      So there was more than one dog. Muske breeds them here, a coin in every collar, and the kennel door is on a
      timer. The pups steal potions, and the big ones hunt whoever walks alone. Keep soldiers or a tower by you.
    ending: The last collar has an address on it. On the horizon, something tall is venting steam.
    score: {value: player.gold, unit: gold}

  launch_pad:
    name: 6. The Launch Pad
    map: launch_pad
    sprite: moon_rocket
    story: >-
      He wound up the roads of the world like a spring, to throw one rocket at the moon. Its test firings burn what you
      build, and vampires work the night shift. When the countdown ends, he will come down to see to you himself.
    ending: >-
      The rocket topples, the coin is worth nothing, and everywhere the roads uncoil. You pick a straight one, and
      walk home.
    score: {value: player.experience, unit: experience}

  endless:
    name: The Endless Ring
    map: endless
    sprite: rift
    open: true
    seeded: true
    story: >-
      One ring never came undone, and it is never the same shape twice. Nobody wins here: each lap the enemies are
      stronger and the rift digs in deeper. Give a friend your seed, and see who lasts longer.
    score: {value: world.lap, unit: laps}
