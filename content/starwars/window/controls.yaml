window:
  stat_icons: {health: icon_health}
  recap:
    sum: damage_taken
    lines:
      standing: {when: player.health > 0, icon: icon_health, text: "Luke had {player.health} health left."}
      training:
        icon: icon_force
        text: '{if player.force == trained then "Ben had trained him." else "He never trained with Ben."}'
      weapon:
        icon: icon_attack
        text: '{if armed(player) then "He carried a {held(player)}." else "He had no weapon that he could use."}'
      company: {when: any(followers(player)), icon: r2d2, text: "With him: {followers(player)}."}
      vader: {when: any(every(vader)), icon: vader, text: "Vader lives, with {first(every(vader)).health} health."}
  cast: [luke, leia, r2d2, c3po, stormtrooper, vader]
  won: >-
    {if world.vaders_slain > 0 then "Vader has fallen, and the Empire has lost its fist."
    else "Leia is home, and R2-D2 has delivered the plans. The fleet sails at dawn."}
  lost: "{epitaph()}"

# During a mind trick, the same keys say where its target goes.
keys:
  north: {name: North, press: [Up, W, Num_8], action: [send up, go up]}
  south: {name: South, press: [Down, S, Num_2], action: [send down, go down]}
  west: {name: West, press: [Left, A, Num_4], action: [send left, go left]}
  east: {name: East, press: [Right, D, Num_6], action: [send right, go right]}
  north_west: {name: North-west, press: [Q, Num_7], action: [send up_left, go up_left]}
  north_east: {name: North-east, press: [E, Num_9], action: [send up_right, go up_right]}
  south_west: {name: South-west, press: [Z, Num_1], action: [send down_left, go down_left]}
  south_east: {name: South-east, press: [C, Num_3], action: [send down_right, go down_right]}
  wait: {name: Wait, press: [Space, X, Num_5], action: [release, wait]}

tooltips:
  blow: {first: true, when: it is person and it.health > 0, text: "A blow deals {blow_damage(it)}."}
  carries: {when: it is being and held(it) != none, text: "Carries: {held(it)}"}
  follows: {when: it.leader != none, text: "Follows {it.leader}."}
  immobile: {when: it is droid and it.health == 0, text: "Immobile: repair it with parts, or take it apart."}
  too_soon:
    first: true
    when: it is lightsabre and player.force != trained
    text: Useless to you until Ben has trained you.

functions:
  epitaph:
    description: How the game was lost, in words.
    value: |
      if world.defeat == luke_turned then "Luke kneels to Vader. The dark side has a new pupil."
      else if world.defeat == leia_died then "Leia is dead, and the rebels have nobody to rally to."
      else if world.defeat == r2d2_dismantled then "R2-D2 is in pieces, and the plans are gone with him."
      else "Luke has fallen, a long way from supper."
