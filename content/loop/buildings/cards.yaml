# A card is a building that is still in the hand. Its effects sleep until it is placed.
actions:
  place:
    description: Builds a card on a tile.
    during: walk
    ends_choice: false
    params: {card: actor.hand, cell: cells()}
    requires:
      not_the_castle: {that: cell != first(path()), reason: Nothing can be built on the castle.}
      on_path: {that: card.site != on_path or cell.on_path, reason: "{card} goes on the path."}
      off_path: {that: card.site == on_path or not cell.on_path, reason: "{card} goes off the path."}
      beside_path:
        that: card.site != beside_path or any(neighbours(cell) where it.on_path)
        reason: "{card} goes right beside the path."
    do: |
      move(card, cell)
      emit built(card)

events:
  built:
    description: The player has placed a card.
    params: {building: thing}
    do: say "{building} is built."

stats:
  site: {description: Where its card may be placed., type: enum, options: [on_path, beside_path, off_path], default: off_path}
