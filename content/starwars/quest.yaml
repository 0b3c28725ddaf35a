# What to do next. The window tells the player, and the `sensible` bot does it.
functions:
  errand:
    description: The thing that the player should go to next, on any board.
    value: |
      let artoo = first(every(r2d2))
      let sabre = first(every(lightsabre) where it.cell.board == player.cell.board)
      if player.force != trained and any(every(ben)) then first(every(ben))
      else if artoo != none and artoo.health == 0 and held(player) is not droid_parts then spares()
      else if sabre != none and held(player) == none then sabre
      else first((every(r2d2) + every(leia) where it.leader != player) + every(mon_mothma) + every(vader))

  spares:
    description: The nearest source of droid parts. With none left, only the duel can win.
    value: |
      let sources = every(droid_parts) + (every(droid) where it.health == 0 and it is not r2d2)
      first((sources by steps_apart(player, it)) + every(vader))

  waypoint:
    description: The errand if it is on this board, and else the ship.
    value: |
      let target = errand()
      if target == none or target.cell.board == player.cell.board then target
      else first(every(falcon) where it.cell.board == player.cell.board)

  meeting_place:
    description: Where to head for a thing. Someone on patrol is never caught from behind, so aim a step ahead.
    params: {target: thing}
    value: |
      let ahead = step_end(target, next_leg(target))
      if ahead == none or target.health == 0 or target.cell == player.cell then target.cell else ahead

  advice:
    description: What to do next and where, in words.
    value: |
      let target = errand()
      if player.thrall != none then "Press a direction to send the {player.thrall} that way."
      else if waypoint() == none then "There is nobody left to seek here."
      else if waypoint() == target then "{task(target)} {target}: {whereabouts(target)}."
      else "{task(target)} Fly to {target.cell.board}. The Falcon: {whereabouts(waypoint())}."

  task:
    description: What the player wants with an errand.
    params: {target: thing}
    value: |
      if target is ben then "Ask Ben to train you."
      else if target is lightsabre then "Take a lightsabre."
      else if target is r2d2 then (if target.health > 0 then "Take R2-D2 along." else "Repair R2-D2.")
      else if target is droid then "R2-D2 needs parts. Take another droid apart."
      else if target is droid_parts then "Take the parts for R2-D2."
      else if target is leia then "Free Leia, and keep away from Vader."
      else if target is mon_mothma then "Bring Leia and R2-D2 to Mon Mothma."
      else "Only Vader's death can win this now."

  whereabouts:
    description: The way to a thing, in words.
    params: {target: thing}
    value: |
      let steps = steps_apart(player, meeting_place(target))
      let way = compass(direction_to(player, meeting_place(target)))
      if target.cell == player.cell then "here, in the menu"
      else if steps == 0 then "on his way here, so wait"
      else if steps == 1 then "1 step {way}"
      else "{steps} steps, head {way}"

  compass:
    description: A direction in words.
    params: {way: direction}
    value: |
      let side = if way in [right, up_right, down_right] then "east" else "west"
      if way == up then "north"
      else if way == down then "south"
      else if way in [up_left, up_right] then "north-{side}"
      else if way in [down_left, down_right] then "south-{side}"
      else side
