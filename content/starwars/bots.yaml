bots:
  sensible:
    description: Follows the advice on the screen, steers round enemies, and fights only those whom it can fell at once.
    rules:
      finish: {action: attack, when: self is hostile and self.health <= blow_damage(actor)}
      fly: {action: fly, when: errand() != none and destination == errand().cell.board}
      errand: {action: [train, own, repair, pick_up], when: self == errand()}
      salvage: {action: dismantle, when: self == errand() and self is not r2d2}
      free_hand: {action: leave, when: errand() is droid_parts and errand().cell == actor.cell}
      duel: {action: attack, when: self is vader and self == errand()}
      drink: {action: drink, when: "not any(here_with(actor, hostile))"}
      walk:
        action: go
        when: waypoint() != none and meeting_place(waypoint()) != actor.cell
        score: |
          let cell = beside(actor, direction)
          0 - distance(cell, meeting_place(waypoint())) - danger(cell)
      idle: {action: wait}

# In steps of detour.
tuning:
  bot_fears_vader: 4
  bot_fears_others: 0.5

functions:
  danger:
    description: How much the bot dislikes a cell that enemies could step into.
    params: {cell: cell}
    value: |
      let near = every(hostile) where steps_apart(it, cell) <= 1 and it != errand()
      sum(near giving (if it is vader then tuning.bot_fears_vader else tuning.bot_fears_others))
